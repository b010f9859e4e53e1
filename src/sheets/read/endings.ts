// A row's status where its own cell is empty or unclear: by a day of completion, a resolution, a tick, or a board's list.
import { type ItemType, isOpen, type Status, WORKFLOW } from "../../register/items/workflow.ts";
import { ENDED, ENDED_BESIDE_DUE } from "../vocabulary/headers.ts";
import { readStatus, readYesOrNo, statusFor } from "./choices.ts";
import { readDate } from "./dates.ts";
import { columnsHeaded } from "./formats.ts";
import { columnFor, type Mapping } from "./mapping.ts";
import type { Column, Line, Table } from "./table.ts";

export function endingReader(
  table: Table,
  mapping: Mapping,
): (line: Line, type: ItemType) => Status | undefined {
  const { tool } = table;
  const hasStatus = columnFor(mapping, "status") !== undefined;
  const kept = mapping.flatMap(({ use, column }) => (use === "keep" ? column : []));
  const usual = columnFor(mapping, "due") && !hasStatus ? `${ENDED}, ${ENDED_BESIDE_DUE}` : ENDED;
  const closed = columnsHeaded(kept, tool?.ended?.closed);
  const [stage] = columnsHeaded(kept, tool?.stage);
  // A status's category is surer than a resolution, which reopening can leave behind.
  const done = columnsHeaded(kept, tool?.ended?.done ?? (stage || table.exported ? "" : usual));

  return ({ cells }, type) => {
    const isSet = ({ index }: Column) => isMark(cells[index] ?? "");
    const { finished, open } = WORKFLOW[type];
    if (done.some(isSet)) return finished;
    const staged = stage && statusFor(type, cells[stage.index] ?? "")?.status;
    if (staged && !isOpen(staged)) return staged;
    if (closed.some(isSet)) return "closed";
    // A card that has been moved back must reopen its item.
    return staged ?? (tool && !hasStatus ? open[0] : undefined);
  };
}

/** A workbook stores 100% as 1. */
function isMark(cell: string): boolean {
  const isOver = /^(?:done|resolved|closed)$/.test(readStatus(cell) ?? "") || readYesOrNo(cell) === "yes";
  return isOver || /^(?:1|100(?:\.0+)? ?%?)$/.test(cell) || !!readDate(cell, "dmy");
}
