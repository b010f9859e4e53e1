import { capitalize, count } from "../../base/text.ts";
import { newToken } from "../../base/token.ts";
import type { Context } from "../../bot/context.ts";
import { type Effect, redraw } from "../../bot/effects.ts";
import type { Db } from "../../db/database.ts";
import { isInternal } from "../../register/audience.ts";
import { notesOf } from "../../register/details.ts";
import { type Item, itemsByIds } from "../../register/items.ts";
import { type Meeting, type Minute, storeMeeting } from "../../register/meetings.ts";
import { asExternal, scheduleScope } from "../../register/scope.ts";
import { leaversWithItems } from "../../register/team.ts";
import { isOpen } from "../../register/workflow.ts";
import { type Block, type Card, card, heading, note, text } from "../../reply/reply.ts";
import { describeNote, itemFields } from "../items/item-card.ts";
import { refSpan } from "../items/list.ts";
import { shortTitle } from "../items/wording.ts";
import type { Linker } from "../page-links.ts";
import { handOverOffer } from "../setup/hand-over.ts";
import { concernsOf, leaversOn, type Viewpoint } from "./attention.ts";
import { decisionButtons } from "./buttons.ts";

/** A meeting reads at a glance, and its one message cannot be split. */
const TEXT_CHARS = 400;
const TITLE_CHARS = 60;

type Onlookers = Viewpoint & Linker;

export interface Showing {
  projectKey: string;
  /** The first card is posted; every later one replaces it. */
  first?: boolean;
  warning?: string;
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

  const drawn = item
    ? await stepCard(db, onlookers, shown, { item, items, warning: showing.warning })
    : summaryCard(onlookers, shown, items, ahead.length);
  const origin = { place: meeting.place, scope, cardId: showing.first ? undefined : meeting.cardId };
  return redraw(origin, drawn, { cardId: shown.cardId, ifWithheld: "The review cannot go on here." });
}

async function stepCard(
  db: Db,
  onlookers: Onlookers,
  meeting: Meeting,
  { item, items, warning }: { item: Item; items: Item[]; warning?: string },
): Promise<Card> {
  const { scope, limits } = onlookers;
  const title = `${scope.project.name} review: ${meeting.position + 1} of ${meeting.agenda.length}`;
  const why = Object.values(concernsOf(onlookers)(item)).filter(Boolean).join(" · ");
  const [latest] = await notesOf(db, scope, [item.id], 1);
  const [last] = minuteLines(meeting.minutes.slice(-1), items);
  return card(
    `${title}, ${item.ref}`,
    heading(title),
    warning !== undefined && text({ bold: warning }),
    text(refSpan(onlookers, item.ref), " ", { bold: shortTitle(item) }, why && `\n${capitalize(why)}`),
    ...itemFields({ scope, limits: { ...limits, detailChars: TEXT_CHARS } }, item),
    latest && note(`Latest note, ${describeNote(latest, scope, TEXT_CHARS)}`),
    ...leaversOn(item, await leaversWithItems(db, scope)).map(handOverOffer),
    ...decisionButtons(scope, { meetingId: meeting.id, position: meeting.position }, item),
    last && note(`Last: ${last.item.ref} ${last.words}`),
  );
}

function summaryCard(
  onlookers: Onlookers,
  { minutes, beyond }: Meeting,
  items: Item[],
  unreached: number,
): Card {
  const title = `${onlookers.scope.project.name} review: summary`;
  const of = (wanted: Minute["kind"]) =>
    minuteLines(
      minutes.filter(({ kind }) => kind === wanted),
      items,
    );
  const saved = of("saved").flatMap(({ item, words }) => [
    "\n",
    refSpan(onlookers, item.ref),
    ` ${shortTitle(item, TITLE_CHARS)}: ${words}`,
  ]);
  const listed = (label: string, kind: Minute["kind"]): Block | false => {
    const refs = of(kind).map(({ item }) => item.ref);
    return refs.length > 0 && text({ bold: `${label} (${refs.length})` }, `\n${refs.join(", ")}`);
  };
  const left = unreached + beyond;
  return card(
    title,
    heading(title),
    saved.length > 0
      ? text({ bold: `Changed (${of("saved").length})` }, ...saved)
      : text("No item was changed."),
    listed("No change", "unchanged"),
    listed("Skipped", "skipped"),
    left > 0 && note(`${count(left, "item was", "items were")} not reached. Say "review" to go on.`),
  );
}

function minuteLines(minutes: Minute[], items: Item[]): { item: Item; words: string }[] {
  return minutes.flatMap(({ itemId, kind, what, by }) => {
    const item = items.find(({ id }) => id === itemId);
    const done = { saved: what, unchanged: "no change", skipped: "skipped" }[kind];
    return item ? [{ item, words: `${done} (${by})` }] : [];
  });
}
