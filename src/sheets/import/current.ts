import { inBatches } from "../../base/records.ts";
import { oneLine } from "../../base/text.ts";
import type { Db } from "../../db/database.ts";
import { linksOf, notesOf } from "../../register/details.ts";
import { type Item, itemsByIds } from "../../register/items.ts";
import { asExternal, type Scope } from "../../register/scope.ts";

/** An item with what an import can add to. */
export interface Current {
  item: Item;
  noteTexts: Set<string>;
  linkedRefs: Set<string>;
  /** The version as an external audience counts it, if the item is shared. */
  sharedVersion?: number;
}

export async function loadCurrent(db: Db, scope: Scope, itemIds: string[]): Promise<Map<string, Current>> {
  const current = new Map<string, Current>();
  for (const ids of inBatches(itemIds, 2000)) {
    for (const item of await itemsByIds(db, scope, ids)) {
      current.set(item.id, { item, noteTexts: new Set(), linkedRefs: new Set() });
    }
    for (const { id, version } of await itemsByIds(db, asExternal(scope), ids)) {
      Object.assign(current.get(id) ?? {}, { sharedVersion: version });
    }
    for (const { itemId, text } of await notesOf(db, scope, ids))
      current.get(itemId)?.noteTexts.add(oneLine(text));
    for (const { itemId, ref } of await linksOf(db, scope, ids)) current.get(itemId)?.linkedRefs.add(ref);
  }
  return current;
}
