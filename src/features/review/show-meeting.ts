import { capitalize, count } from "../../base/text.ts";
import { newToken } from "../../base/token.ts";
import { type Block, type Card, card, heading, note, text } from "../../cards/reply.ts";
import { isInternal } from "../../register/access/audience.ts";
import { asExternal, scheduleScope } from "../../register/access/scope.ts";
import { notesOf } from "../../register/items/details.ts";
import { type Item, itemsByIds } from "../../register/items/items.ts";
import { isOpen } from "../../register/items/workflow.ts";
import { leaversWithItems } from "../../register/people/team.ts";
import { type Meeting, storeMeeting } from "../../register/projects/meetings.ts";
import type { Db } from "../../storage/database.ts";
import type { Context } from "../../toolkit/context.ts";
import { type Effect, redraw } from "../../toolkit/effects.ts";
import { handOverOffer } from "../../toolkit/items/hand-over-offer.ts";
import { describeNote, itemFields } from "../../toolkit/items/item-card.ts";
import { refSpan } from "../../toolkit/items/list.ts";
import { shortTitle } from "../../toolkit/items/wording.ts";
import type { Linker } from "../../toolkit/page-links.ts";
import { concernsOf, leaversOn, type Viewpoint } from "../../toolkit/reports/attention.ts";
import { decisionButtons } from "./buttons.ts";
import { minuteWords, type Outcome, outcomesOf } from "./minutes.ts";

/** A meeting reads at a glance, and its one message cannot be split. */
const TEXT_CHARS = 400;
const TITLE_CHARS = 60;

type Onlookers = Viewpoint & Linker;

export interface Showing {
  projectKey: string;
  /** The first card is posted; every later one replaces it. */
  first?: boolean;
  warning?: string;
  /** Which open items are not on the agenda, and why. */
  leftOut?: string;
}

/** Stores how a locked meeting stands and draws that, passing over items that were closed or hidden meanwhile. */
export async function showMeeting(
  context: Context,
  db: Db,
  meeting: Meeting,
  showing: Showing,
): Promise<Effect> {
  const inside = await scheduleScope(db, showing.projectKey, context.clock());
  const scope = isInternal(meeting) ? inside : asExternal(inside);
  const onlookers = { ...context, scope };
  const items = await itemsByIds(db, scope, meeting.agenda);
  const ahead = items.filter(
    ({ id, status }) => isOpen(status) && meeting.agenda.indexOf(id) >= meeting.position,
  );
  const item = meeting.ended ? undefined : ahead[0];
  const position = item ? meeting.agenda.indexOf(item.id) : meeting.position;
  const shown = { ...meeting, position, ended: !item, cardId: newToken() };
  await storeMeeting(db, shown);

  const outcomes = await outcomesOf(db, scope, items, meeting.minutes);
  const unreached = ahead.filter((one) => !outcomes.some((outcome) => outcome.item === one)).length;
  const drawn = item
    ? await stepCard(db, onlookers, shown, { ...showing, item, items, outcomes })
    : summaryCard(onlookers, outcomes, unreached + meeting.beyond);
  const origin = { place: meeting.place, scope, cardId: showing.first ? undefined : meeting.cardId };
  return redraw(origin, drawn, { cardId: shown.cardId, ifWithheld: "The review cannot go on here." });
}

async function stepCard(
  db: Db,
  onlookers: Onlookers,
  meeting: Meeting,
  { item, items, outcomes, warning, leftOut }: Showing & { item: Item; items: Item[]; outcomes: Outcome[] },
): Promise<Card> {
  const { scope, limits } = onlookers;
  // An item that ended elsewhere before its turn leaves the count, so that the count never jumps.
  const isMinuted = ({ id }: Item) => meeting.minutes.some(({ itemId }) => itemId === id);
  const dropped = outcomes
    .filter((one) => one.kind === "elsewhere" && !isMinuted(one.item))
    .map((one) => one.item);
  const counted = items.filter((one) => !dropped.includes(one));
  const title = `${scope.project.name} review: ${counted.indexOf(item) + 1} of ${counted.length}`;
  const why = Object.values(concernsOf(onlookers)(item)).filter(Boolean).join(" · ");
  const [latest] = await notesOf(db, scope, [item.id], 1);
  const last = meeting.minutes.at(-1);
  const lastItem = items.find(({ id }) => id === last?.itemId);
  return card(
    `${title}, ${item.ref}`,
    heading(title),
    warning !== undefined && text({ bold: warning }),
    text(refSpan(onlookers, item.ref), " ", { bold: shortTitle(item) }, why && `\n${capitalize(why)}`),
    ...itemFields({ scope, limits: { ...limits, detailChars: TEXT_CHARS } }, item),
    latest && note(`Latest note, ${describeNote(latest, scope, TEXT_CHARS)}`),
    ...leaversOn(item, await leaversWithItems(db, scope)).map((leaver) => handOverOffer(leaver)),
    ...decisionButtons(scope, { meetingId: meeting.id, position: meeting.position }, item),
    leftOut !== undefined && note(leftOut),
    last && lastItem && note(`Last: ${lastItem.ref} ${minuteWords(last)}`),
    dropped.length > 0 && note(`Closed elsewhere: ${dropped.map(({ ref }) => ref).join(", ")}`),
  );
}

function summaryCard(onlookers: Onlookers, outcomes: Outcome[], left: number): Card {
  const title = `${onlookers.scope.project.name} review: summary`;
  const of = (wanted: Outcome["kind"]) => outcomes.filter(({ kind }) => kind === wanted);
  const saved = of("saved").flatMap(({ item, words }) => [
    "\n",
    refSpan(onlookers, item.ref),
    ` ${shortTitle(item, TITLE_CHARS)}: ${words}`,
  ]);
  const listed = (label: string, kind: Outcome["kind"]): Block | false => {
    const refs = of(kind).map(({ item }) => item.ref);
    return refs.length > 0 && text({ bold: `${label} (${refs.length})` }, `\n${refs.join(", ")}`);
  };
  return card(
    title,
    heading(title),
    saved.length > 0
      ? text({ bold: `Changed (${of("saved").length})` }, ...saved)
      : text("No item was changed."),
    listed("Changed, then undone", "undone"),
    listed("Closed elsewhere", "elsewhere"),
    listed("No change", "unchanged"),
    listed("Skipped", "skipped"),
    left > 0 && note(`${count(left, "item was", "items were")} not reached. Say "review" to go on.`),
  );
}
