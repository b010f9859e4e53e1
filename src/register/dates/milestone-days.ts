// A milestone's name or ref stands for its date: "before go-live", "since the last steerco".

import { isRefusal } from "../../base/errors.ts";
import { fold } from "../../base/text.ts";
import { raw } from "../../storage/database.ts";
import { BY_KEY } from "../../storage/statement-names.ts";
import { visibleItems } from "../access/audience.ts";
import { isLandmark, TYPES } from "../items/record-types.ts";
import { formatRef, parseRef } from "../items/refs.ts";
import type { ItemType } from "../items/workflow.ts";
import { aliasOf, type Lookup } from "../lookup.ts";
import { today } from "./calendar.ts";
import type { Calendar } from "./dates.ts";
import { type Landmark, landmarksNamed, whichLandmark } from "./landmarks.ts";

/** The calendar's own words come first, so most dates cost no query. */
export async function withMilestones<T>(
  lookup: Lookup,
  typed: string,
  read: (calendar: Calendar) => T,
): Promise<T> {
  try {
    return read(lookup);
  } catch (error) {
    const landmarks =
      isRefusal(error, "invalid") && /\p{L}/u.test(typed)
        ? (await milestonesOf(lookup)).filter(({ day }) => day)
        : [];
    if (landmarks.length === 0) throw error;
    return read({ ...lookup, landmarks });
  }
}

/** The milestones that this audience may see, earliest first. One with no date has an empty `day`. */
export async function milestonesOf({ db, scope }: Pick<Lookup, "db" | "scope">): Promise<Landmark[]> {
  const rows = await db.$queryRaw<{ type: ItemType; number: number; name: string; day: string }[]>`
    SELECT type, number, title AS name, coalesce(due::text, '') AS day FROM item
    WHERE ${visibleItems(scope)} AND type = ANY(${TYPES.filter(isLandmark)}::item_type[]) AND status NOT IN ('void', 'closed')
    ORDER BY due, number ${raw(BY_KEY)}`;
  return rows.map(({ type, number, ...row }) => ({ ...row, ref: formatRef({ type, number }) }));
}

/** The milestones that these words could name. */
export async function milestonesNamed(
  lookup: Pick<Lookup, "db" | "scope">,
  typed: string,
): Promise<Landmark[]> {
  return landmarksNamed(fold(typed), await milestonesOf(lookup), today(lookup.scope));
}

/** A ref as it was typed, or the ref of the milestone that the words name. */
export async function refOrMilestone(lookup: Lookup, typed: string): Promise<string> {
  if (parseRef(typed)) return typed;
  const found = await milestonesNamed(lookup, typed);
  const settled = found.find(({ ref, day }) => [ref, day].includes(aliasOf(lookup, typed) ?? "?"));
  if (settled || found.length <= 1) return (settled ?? found[0])?.ref ?? typed;
  throw whichLandmark(typed, found, ({ ref }) => ref);
}
