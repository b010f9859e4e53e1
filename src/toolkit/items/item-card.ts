import { z } from "zod";
import { capitalize, clip, count, oneLine } from "../../base/text.ts";
import {
  type Block,
  buttons,
  type Card,
  card,
  type Fact,
  note,
  type Span,
  text,
  titleBlock,
} from "../../cards/reply.ts";
import { isInternal } from "../../register/access/audience.ts";
import { typesToOffer } from "../../register/access/permissions.ts";
import { asExternal, personScope, type Scope, withMethod } from "../../register/access/scope.ts";
import { dayOf, formatDay, today } from "../../register/dates/calendar.ts";
import { daysBetween } from "../../register/dates/periods.ts";
import { type ItemDetails, type ItemEvent, itemDetails, type Note } from "../../register/items/details.ts";
import { evidenceOf } from "../../register/items/evidence.ts";
import { STEP_FIELDS, sameValue } from "../../register/items/fields.ts";
import { getItem, type Item, isOverdue } from "../../register/items/items.ts";
import { called, showField } from "../../register/items/kinds.ts";
import { isLateFor, type Link, meaningLabel } from "../../register/items/links.ts";
import { fieldChanges, fieldsOf, valueIn } from "../../register/items/project-fields.ts";
import { isLandmark, nameOf } from "../../register/items/record-types.ts";
import { isOpen, statusLabel } from "../../register/items/workflow.ts";
import { moneyAt, scaleByNumber } from "../../register/method/method.ts";
import { openButton } from "../buttons.ts";
import { type Effect, redraw, remember, say } from "../effects.ts";
import { defineButton } from "../feature.ts";
import { recordUrl } from "../page-links.ts";
import { inProject, type ProjectTurn } from "../turn.ts";
import { evidenceBlocks } from "./evidence.ts";
import { derivedFacts, fieldFacts } from "./facts.ts";
import { nextSteps } from "./next-steps.ts";
import { linkedFact, withLinks } from "./outside-links.ts";
import { ticketsBlock } from "./tickets.ts";
import { shortTitle, showActions, showLinkChanges } from "./wording.ts";

const FIRST_STEPS = 3;
const LATEST = 3;
/** For whoever asks about the history. Many more lines would not fit in a card. */
const LATEST_ASKED = 20;
const LINKS = 8;
const NOTE_CHARS = 500;

export const openItem = openButton.handle((turn, { ref }) => showRef(inProject(turn), ref));

export async function showRef(turn: ProjectTurn, ref: string): Promise<Effect[]> {
  return showItem(turn, await getItem(turn.db, turn.scope, ref));
}

/** Anyone who reads a card can open its menu, and it stays the card of whoever asked for it. */
export const moreButton = defineButton(
  "item-more",
  z.object({ ref: z.string(), askerId: z.string().optional() }),
  async (pressed, { ref, askerId }) => {
    const turn = inProject(pressed);
    const { db, scope } = turn;
    const own = askerId && (await personScope(db, askerId, scope.project.key, scope.now));
    const asker = own && (isInternal(scope) ? own : asExternal(own));
    return [redraw(turn, await itemCard(turn, await getItem(db, scope, ref), asker || scope, "all"))];
  },
);

export async function showItem(turn: ProjectTurn, item: Item, past = false): Promise<Effect[]> {
  const shown = await itemCard(turn, item, turn.scope, "likeliest", past ? LATEST_ASKED : LATEST);
  return [say(turn, shown), remember(shown.summary, [item.ref])];
}

async function itemCard(
  turn: ProjectTurn,
  item: Item,
  asker: Scope,
  which: "likeliest" | "all",
  latest = LATEST,
): Promise<Card> {
  const [details, offered] = await Promise.all([
    itemDetails(turn.db, turn.scope, item, latest),
    typesToOffer(turn.db, asker),
  ]);
  const summary = `${item.ref} ${shortTitle(item)}`;
  const url = recordUrl(turn, item.ref);
  const steps = [
    ...nextSteps({ scope: asker }, details, offered),
    ...(url ? [{ label: "Full record", url }] : []),
  ];
  // A menu of one would take the place of the button that it hides.
  const isCut = which === "likeliest" && steps.length > FIRST_STEPS + 1;
  const more = moreButton.button("More", { ref: item.ref, askerId: asker.person?.id });
  return card(
    summary,
    titleBlock(...withLinks(`${item.ref} ${item.title}`, turn.scope)),
    note(
      `${capitalize(nameOf(item.type))} in ${turn.scope.project.name} · ${whoSees(item)}${age(item, turn.scope)}`,
    ),
    ...itemFields(turn, item),
    ticketsBlock(item, turn.scope),
    ...evidenceBlocks(await evidenceOf(turn.db, turn.scope, [item.id]), turn.scope),
    ...itemPast(turn.scope, details, latest),
    buttons(...(isCut ? [...steps.slice(0, FIRST_STEPS), more] : steps)),
  );
}

function age({ status, createdAt }: Item, scope: Scope): string {
  const days = createdAt && isOpen(status) ? daysBetween(dayOf(createdAt, scope), today(scope)) : 0;
  return days > 0 ? ` · raised ${count(days, "day")} ago` : "";
}

function whoSees({ visibility }: Item): string {
  return visibility === "shared" ? "shared with the client" : "internal: the client cannot see it";
}

export function itemFields({ scope, limits }: Pick<ProjectTurn, "scope" | "limits">, item: Item): Block[] {
  const filled = fieldsOf(scope, item.type).filter((field) => valueIn(item, field) !== null);
  const listed = filled.filter(({ key }) => key !== "title" && key !== "visibility");
  const facts: Fact[] = fieldFacts(listed, item, scope).map(({ field, label, value }) => ({
    label,
    value: field.key === "due" ? value + timeLeft(item, scope) : value,
  }));
  facts.push(...derivedFacts(item, scope));
  const actions = showActions(item);
  if (actions) facts.push({ label: "Progress", value: actions });
  const paragraphs = filled
    .filter(({ kind }) => kind === "paragraph")
    .map((field) =>
      text(
        { bold: field.label },
        ...withLinks(`\n${clip(String(valueIn(item, field)), limits.detailChars)}`, scope),
      ),
    );
  return [{ kind: "facts", facts: facts.map((fact) => linkedFact(fact, scope)) }, ...paragraphs];
}

/** How late an item is, or how far off a milestone. */
function timeLeft(item: Item, scope: Scope): string {
  const days = item.due && isOpen(item.status) ? daysBetween(today(scope), item.due) : 0;
  if (isOverdue(item, scope)) return `, overdue by ${count(-days, "day")}`;
  return days > 0 && isLandmark(item.type) ? `, in ${count(days, "day")}` : "";
}

function itemPast(
  scope: Scope,
  { item, notes, links, history }: ItemDetails,
  latest: number,
): (Block | false)[] {
  const lines = (label: string, rows: string[]): Span[] => [
    { bold: label },
    ...rows.map((row) => `\n${row}`),
  ];
  const more =
    links.length > LINKS ? [`and ${links.length - LINKS} more: say "all items linked to ${item.ref}"`] : [];
  const linked = [...links.slice(0, LINKS).map((link) => describeLink(link, item)), ...more];
  return [
    notes.length > 0 &&
      text(
        { bold: "Latest notes" },
        ...notes.slice(0, LATEST).flatMap((one) => withLinks(`\n${describeNote(one, scope)}`, scope)),
      ),
    links.length > 0 && text(...lines("Linked", linked)),
    history.length > 0 &&
      note(
        ...lines(
          history.length < latest || history.at(-1)?.kind === "created"
            ? "History"
            : `History (latest ${latest})`,
          history.map((event) => describeEvent(event, scope)),
        ),
      ),
    item.sourceUrl?.startsWith("https://") === true &&
      note({ label: "Where it was raised", url: item.sourceUrl }),
  ];
}

/** "Blocked by I-4 UAT is down (in progress)". */
function describeLink(link: Link, item: Item): string {
  const late =
    (link.meaning === "blocked_by" && isLateFor(link, item) && " ⚠️ due after this milestone") ||
    (link.meaning === "blocks" && isLateFor(item, link) && " ⚠️ this is due after it") ||
    "";
  return `${capitalize(meaningLabel(link.meaning))} ${link.ref} ${shortTitle(link)} (${statusLabel(link.status)})${late}`;
}

export function describeNote(
  { at, author, visibility, text }: Note,
  scope: Scope,
  length = NOTE_CHARS,
): string {
  const shared = isInternal(scope) && visibility === "shared" && "shared";
  return `${[formatDay(dayOf(at, scope), scope), author, shared].filter(Boolean).join(", ")}: ${clip(text, length)}`;
}

export function describeEvent(event: ItemEvent, scope: Scope): string {
  const when = [formatDay(dayOf(event.at, scope), scope), event.by].filter(Boolean).join(", ");
  return `${when}: ${describeChange(event, scope)}`;
}

export function describeChange(event: ItemEvent, scope: Scope): string {
  const { kind } = event;
  if (kind === "created" || kind === "reviewed") return kind === "created" ? "raised" : "reviewed, no change";
  const shorten = (value: string) => clip(oneLine(value), 60, "…");
  const changes = fieldChanges(event, event.fields, event.own).map(({ field, before, after }) => {
    const was = shorten(showField(field, before, showingAt(scope, event.at)));
    // A conversion ends one currency at the instant of its own event.
    const end = kind === "rescaled" ? new Date(event.at.getTime() + 1) : event.at;
    const now = shorten(showField(field, after, showingAt(scope, end)));
    // A text that is withheld from this audience has neither value.
    const isUnsaid = field.kind === "paragraph" || sameValue(before, after);
    return `${called(field)} ${isUnsaid ? "edited" : `${was} → ${now}`}`;
  });
  const parts = [...changes, showLinkChanges(event.links)].filter(Boolean);
  return (
    (parts.join("; ") || (event.noted ? "note added" : "notes, files or links changed")) +
    scaleOfItsTime(event, scope)
  );
}

/** A cost from before a conversion is shown in the currency that it was given in. */
function showingAt(scope: Scope, instant: Date): Scope {
  return withMethod(scope, { ...scope.method, currency: moneyAt(scope.method, instant).currency });
}

/** A score from before a change of scale is shown as it was given, and says so. */
function scaleOfItsTime({ kind, after, scale }: ItemEvent, { method }: Scope): string {
  const { size } = scaleByNumber(method, scale);
  if (kind === "rescaled" && after.cost !== undefined) return " (converted)";
  if (kind === "rescaled") {
    const was = scaleByNumber(method, scale - 1).size;
    return was === size ? " (the bands changed)" : ` (the scale went from 1-${was} to 1-${size})`;
  }
  const isScored = STEP_FIELDS.some((name) => after[name] !== undefined);
  return isScored && size !== method.scale.size ? ` (on the 1-${size} scale of the time)` : "";
}
