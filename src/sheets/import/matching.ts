import { createHash } from "node:crypto";
import { inBatches } from "../../base/records.ts";
import { count, fold, storableJson } from "../../base/text.ts";
import type { Db } from "../../db/database.ts";
import { formatRef } from "../../register/refs.ts";
import type { Scope } from "../../register/scope.ts";
import type { ItemType } from "../../register/workflow.ts";
import { mapPaced } from "../pace.ts";
import type { Row } from "../read/rows.ts";
import { projectMark, type Revision, readRevision } from "../revision.ts";

/** A row, and the item that it speaks of. */
export interface Match {
  row: Row;
  fingerprint: string;
  /** The id that the row has in its file, or "". */
  rowId: string;
  title: string;
  revision?: Revision;
  /** Absent for a new item. */
  itemId?: string;
  /** The version that the row was written against, when that is known. */
  basis?: number;
  /** True when this very row has been imported before. */
  seen?: boolean;
}

interface Known {
  itemId: string;
  type: ItemType;
  number: number;
  fingerprint: string | null;
  /** Of the last row that updated the item from another file. It is stored after `fingerprint` and a space. */
  laterFingerprint: string | null;
  rowId: string | null;
  title: string | null;
  file: string | null;
  version: number | null;
}

/** Pairs rows with items, each item at most once: by ref, then by content, by id and title, and by id alone. */
export async function matchRows(db: Db, scope: Scope, rows: Row[], file: string, warnings: string[]) {
  const mark = projectMark(scope);
  const matches = await mapPaced(rows, (row) => describe(row, mark));
  const known = await db.$queryRaw<Known[]>`
    SELECT item.id::text AS "itemId", item.type::text, item.number,
      split_part(fingerprint, ' ', 1) AS fingerprint, split_part(fingerprint, ' ', 2) AS "laterFingerprint",
      row_id AS "rowId", imported_row.title, file, imported_row.version
    FROM item LEFT JOIN imported_row ON (imported_row.project_id, item_id) = (item.project_id, item.id)
    WHERE item.project_id = ${scope.project.id}::uuid ORDER BY item.type, item.number`;
  const taken = new Set<string>();

  async function pair(
    keyOfKnown: (one: Known) => unknown,
    keyOfRow: (match: Match) => unknown,
    byRef = false,
  ) {
    const waiting = new Map<unknown, Known[]>();
    for (const one of known.toReversed()) {
      const key = !taken.has(one.itemId) && keyOfKnown(one);
      if (key && !waiting.get(key)?.push(one)) waiting.set(key, [one]);
    }
    await mapPaced(matches, (match) => {
      const one = match.itemId ? undefined : waiting.get(keyOfRow(match))?.pop();
      if (!one) return;
      taken.add(one.itemId);
      match.itemId = one.itemId;
      match.seen = [one.fingerprint, one.laterFingerprint].includes(match.fingerprint);
      match.basis = byRef ? match.revision?.version : (one.version ?? undefined);
    });
  }

  await pair(
    ({ fingerprint }) => fingerprint,
    ({ fingerprint }) => fingerprint,
  );
  await pair(
    ({ laterFingerprint }) => laterFingerprint,
    ({ fingerprint }) => fingerprint,
  );
  await pair(formatRef, ({ row, revision }) => revision?.ours !== false && row.values.ref, true);
  await pair(
    (one) => one.title && `${one.type} ${one.rowId} ${one.title}`,
    (match) => `${match.row.type} ${match.rowId} ${match.title}`,
  );
  // Every register has a risk 1. An id alone counts only in a file that is evidently the same register.
  const files = new Set([
    file,
    ...known.flatMap((one) => (taken.has(one.itemId) && one.rowId && one.file) || []),
  ]);
  const idOf = (one: Known) => one.rowId && `${one.type} ${one.rowId}`;
  const rowIdOf = ({ row, rowId }: Match) => `${row.type} ${rowId}`;
  await pair((one) => (files.has(one.file ?? "") || isTrackerKey(one.rowId)) && idOf(one), rowIdOf);

  const elsewhere = new Set(known.filter(({ itemId }) => !taken.has(itemId)).map(idOf));
  const clashes = matches.filter((match) => !match.itemId && elsewhere.has(rowIdOf(match)));
  if (clashes.length > 0) {
    const amount = count(clashes.length, "row has", "rows have");
    warnings.push(`${amount} the id of an item from another file, but another title, and will be new.`);
  }
  return matches;
}

/** "PAY-104" names its project, so it is the same ticket in any file. "R-4" and "RISK-4" do not. */
function isTrackerKey(rowId: string | null): boolean {
  return /^(?!risk|rsk|iss|que|qry|rfi|raid)[a-z][a-z\d]{2,}-\d+$/.test(rowId ?? "");
}

function describe(row: Row, mark: string): Match {
  const { type, values, notes, extras } = row;
  const filled = (table: object) =>
    Object.entries(table)
      .filter(([, value]) => value !== null)
      .sort();
  const content = JSON.stringify([type, filled(values), notes, filled(extras)]);
  const fingerprint = createHash("sha256").update(content).digest("base64url").slice(0, 22);
  const rowId = fold(String(values.ref ?? values.source_ref ?? ""));
  return {
    row,
    fingerprint,
    rowId,
    title: fold(String(values.title)),
    revision: readRevision(mark, values.revision),
  };
}

/** Remembers which row each written item came from. */
export async function rememberRows(db: Db, scope: Scope, file: string, written: Match[]): Promise<void> {
  for (const batch of inBatches(written, 2000)) {
    const rows = batch.map(({ itemId, fingerprint, rowId, title }) => [itemId, fingerprint, rowId, title]);
    const withRef = batch.flatMap(({ row, itemId, fingerprint }) =>
      row.values.ref ? [[itemId, fingerprint]] : [],
    );
    // An update by ref must not make the item a stranger to the file that it first came from.
    const updatesByRef = batch.flatMap(({ revision, itemId }) => (revision?.ours && itemId) || []);
    await db.$executeRaw`
      INSERT INTO imported_row (project_id, item_id, fingerprint, row_id, title, file, version)
      SELECT ${scope.project.id}::uuid, (row->>0)::uuid, row->>1, row->>2, row->>3, ${file},
        (SELECT version FROM item WHERE id = (row->>0)::uuid)
      FROM jsonb_array_elements(${storableJson(rows)}::jsonb) AS row
      ON CONFLICT (project_id, item_id) DO UPDATE SET fingerprint = excluded.fingerprint,
        row_id = excluded.row_id, title = excluded.title, file = excluded.file, version = excluded.version
      WHERE excluded.row_id = imported_row.row_id AND excluded.item_id <> ALL(${updatesByRef}::uuid[])`;
    if (withRef.length === 0) continue;
    // A row that did not take the earlier one's place must still be known when it comes again.
    await db.$executeRaw`
      UPDATE imported_row SET fingerprint = split_part(fingerprint, ' ', 1) || ' ' || (row->>1)
      FROM jsonb_array_elements(${storableJson(withRef)}::jsonb) AS row
      WHERE project_id = ${scope.project.id}::uuid AND item_id = (row->>0)::uuid AND fingerprint <> row->>1`;
  }
}
