import { z } from "zod";
import { count } from "../../base/text.ts";
import { type Effect, say } from "../../bot/effects.ts";
import { command, defineButton } from "../../bot/feature.ts";
import { inProject, moveTurn, type ProjectTurn } from "../../bot/turn.ts";
import { isInternal } from "../../register/audience.ts";
import { today } from "../../register/calendar.ts";
import { ItemFilter } from "../../register/filter.ts";
import { requireManagerRole } from "../../register/permissions.ts";
import { asExternal } from "../../register/scope.ts";
import { notice } from "../../reply/reply.ts";
import { searchItems } from "../../search/search.ts";
import { exportFile, FORMATS, type Format, MEDIA_TYPES } from "../../sheets/export/export-file.ts";
import { giveFile } from "../give-file.ts";

export const exportCommand = command(
  /export(?: (?:the )?register| all| everything)?(?: (?:as |to )?(xlsx|excel|csv|json))?( for (?:the )?client)?/,
  {
    example: "export",
    does: 'the register as a spreadsheet; add "csv", or "for the client"',
    roles: ["manager"],
  },
  async (asked, typed, forClient) => {
    const turn = inProject(asked);
    await requireManagerRole(turn.db, turn.scope, "export the whole register");
    const format = FORMATS.find((one) => one === typed?.toLowerCase()) ?? "xlsx";
    return giveExport(forClient ? moveTurn(turn, asExternal(turn.scope)) : turn, format);
  },
);

/** The whole of a capped list. It holds only what the presser could read there anyway. */
export const exportList = defineButton(
  "export-list",
  z.object({ filter: ItemFilter }),
  async (pressed, { filter }) => {
    const turn = inProject(pressed);
    const { items } = await searchItems(turn, filter);
    return giveExport(
      turn,
      "xlsx",
      items.map(({ id }) => id),
    );
  },
);

async function giveExport(turn: ProjectTurn, format: Format, itemIds?: string[]): Promise<Effect[]> {
  const { scope } = turn;
  const { bytes, items } = await exportFile(turn.db, scope, format, itemIds);
  if (items === 0) return [say(turn, notice("There is nothing to export."))];
  const shared = !isInternal(scope);
  return giveFile(turn, {
    kind: "file",
    name: `${scope.project.key}-${shared ? "shared" : "register"}-${today(scope)}.${format}`,
    mediaType: MEDIA_TYPES[format],
    base64: bytes.toString("base64"),
    summary: `${scope.project.name}: ${count(items, shared ? "shared item" : "item")}${shared ? "" : ", for the team only"}`,
  });
}
