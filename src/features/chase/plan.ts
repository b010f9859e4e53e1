// Who will be asked about what, and who cannot be.
import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { groupBy } from "../../base/records.ts";
import { allOf, count } from "../../base/text.ts";
import { personScope, type Scope } from "../../register/access/scope.ts";
import { today } from "../../register/dates/calendar.ts";
import { openEscalations } from "../../register/items/escalations.ts";
import { Named } from "../../register/items/fields.ts";
import type { ItemFilter } from "../../register/items/filter.ts";
import { getItem, type Item, itemsByIds } from "../../register/items/items.ts";
import { isOpen, statusLabel } from "../../register/items/workflow.ts";
import type { Lookup } from "../../register/lookup.ts";
import { coveredToday } from "../../register/people/absences.ts";
import { teammates } from "../../register/people/people.ts";
import { accountToTell, mutedAmong } from "../../register/people/preferences.ts";
import type { Db } from "../../storage/database.ts";
import { NOT_APPROVED } from "../../toolkit/items/list.ts";
import { shortTitle } from "../../toolkit/items/wording.ts";
import { answerer } from "../../toolkit/reports/figures.ts";
import { type Ask, askedToday, holdersOf } from "./queries.ts";

const TITLE_CHARS = 60;

export const Plan = z.object({
  people: z.array(
    Named.extend({
      isClient: z.boolean(),
      items: z.array(
        z.object({
          itemId: z.string(),
          ref: z.string(),
          title: z.string(),
          escalationId: z.string().nullish(),
          /** The name of whoever is away, when this is asked of their cover. */
          covering: z.string().optional(),
        }),
      ),
    }),
  ),
  /** A sentence for each person or item that is left out. */
  leftOut: z.array(z.string()),
});
export type Plan = z.infer<typeof Plan>;

export interface Wanted {
  asks: Ask[];
  leftOut: string[];
}

/** Each item goes to the named people, or else to whoever it is escalated to, or else to whoever must act on it. */
export async function aboutItems({ db, scope }: Lookup, refs: string[], people: Named[]): Promise<Wanted> {
  const wanted: Wanted = { asks: [], leftOut: [] };
  const escalations = await openEscalations(db, scope);
  for (const typed of refs) {
    const item = await getItem(db, scope, typed);
    if (!isOpen(item.status))
      throw new Refusal(`${item.ref} is ${statusLabel(item.status)}, so there is nothing to chase.`);
    const waiting = escalations.filter((one) => one.item.id === item.id);
    const usual = waiting.length > 0 ? waiting.map(({ to }) => to) : [answerer(item) ?? []].flat();
    const asked = people.length > 0 ? people : usual;
    if (asked.length === 0) wanted.leftOut.push(`${item.ref} has no owner.`);
    for (const { id } of asked)
      wanted.asks.push({
        itemId: item.id,
        personId: id,
        escalationId: waiting.find(({ to }) => to.id === id)?.id,
      });
  }
  return wanted;
}

/** Whoever must act on what the filter finds, of the named people if there are any. Late escalations count as overdue. */
export async function aboutMatches(
  { db, scope, limits }: Lookup,
  filter: ItemFilter,
  people: Named[],
): Promise<Wanted> {
  const isWanted = (id: string | null) => people.length === 0 || people.some((person) => person.id === id);
  // An approved change has had its answer, so only a missed date is a reason to ask about it.
  const notApproved = filter.due === "overdue" ? [] : [NOT_APPROVED];
  const waiting = { ...filter, groups: [...(filter.groups ?? []), ...notApproved] };
  const holders = (await holdersOf(db, scope, waiting, limits.listRows)).filter(({ personId }) =>
    isWanted(personId),
  );
  const onlyOverdue =
    filter.due === "overdue" && Object.keys(filter).every((name) => name === "due" || name === "status");
  const late = (onlyOverdue ? await openEscalations(db, scope) : []).filter(
    ({ due, to }) => due !== null && due < today(scope) && isWanted(to.id),
  );
  const unowned = holders.find(({ personId }) => personId === null);
  const beyond = holders.reduce((sum, one) => sum + (one.personId ? one.total - one.itemIds.length : 0), 0);
  return {
    asks: [
      ...late.map(({ id, item, to }) => ({ itemId: item.id, personId: to.id, escalationId: id })),
      ...holders.flatMap(({ personId, itemIds }) =>
        personId ? itemIds.map((itemId) => ({ itemId, personId })) : [],
      ),
    ],
    leftOut: [
      ...(unowned ? [`${count(unowned.total, "item has", "items have")} no owner.`] : []),
      ...(beyond > 0
        ? [
            `Nobody is asked about more than ${limits.listRows} at once, which leaves ${count(beyond, "item")}.`,
          ]
        : []),
    ],
  };
}

/** What would be asked of someone who is away is asked of their cover. */
export async function toCovers(db: Db, scope: Scope, asks: Ask[]): Promise<Ask[]> {
  const passed: Ask[] = [];
  for (const [personId, theirs] of groupBy(asks, (one) => one.personId)) {
    const away = await coveredToday(db, scope, personId);
    const toCover = away && { personId: away.cover.id, covering: away.person.name };
    passed.push(...theirs.map((one) => ({ ...one, ...toCover })));
  }
  return passed;
}

/** Checked when the card is drawn, and again when it is approved. */
export async function planFor(
  db: Db,
  scope: Scope,
  { asks, leftOut }: Wanted,
  mostPeople: number,
): Promise<Plan> {
  const plan: Plan = { people: [], leftOut: [...leftOut] };
  const already = await askedToday(db, scope);
  const byPerson = [...groupBy(asks, ({ personId }) => personId)];
  for (const [personId, theirs] of byPerson.slice(0, mostPeople)) {
    const itemIds = [...new Set(theirs.map(({ itemId }) => itemId))];
    const items = (await itemsByIds(db, scope, itemIds)).filter(({ status }) => isOpen(status));
    const refs = (some: Item[]) => allOf(some.map(({ ref }) => ref));
    if (items.length === 0) continue;
    const reached = await reach(db, scope, personId, items);
    if ("why" in reached) {
      plan.leftOut.push(`${reached.why}: ${refs(items)}.`);
      continue;
    }

    const { person, own } = reached;
    const visible = new Set((await itemsByIds(db, own, itemIds)).map(({ id }) => id));
    const wasAsked = ({ id }: Item) => already.some((one) => one.itemId === id && one.personId === personId);
    const [hidden, repeated] = [items.filter(({ id }) => !visible.has(id)), items.filter(wasAsked)];
    if (hidden.length > 0) plan.leftOut.push(`${person.name} cannot see ${refs(hidden)}.`);
    if (repeated.length > 0)
      plan.leftOut.push(`${person.name} was already chased today about ${refs(repeated)}.`);
    const askAbout = ({ id }: Item) => theirs.find(({ itemId }) => itemId === id);
    const fresh = items
      .filter((item) => visible.has(item.id) && !wasAsked(item))
      .map((item) => ({
        itemId: item.id,
        ref: item.ref,
        title: shortTitle(item, TITLE_CHARS),
        escalationId: askAbout(item)?.escalationId,
        covering: askAbout(item)?.covering,
      }));
    if (fresh.length > 0) plan.people.push({ ...person, isClient: own.role === "client", items: fresh });
  }
  const rest = byPerson.length - mostPeople;
  if (rest > 0)
    plan.leftOut.push(`One chase asks ${mostPeople} people, which leaves ${count(rest, "other")}.`);
  return plan;
}

async function reach(
  db: Db,
  scope: Scope,
  id: string,
  [item]: Item[],
): Promise<{ person: Named; own: Scope } | { why: string }> {
  if (id === scope.person?.id)
    return { why: scope.covers.length > 0 ? "Yours, or yours to cover" : "Your own" };
  const [teammate] = await teammates(db, scope, [id]);
  const name =
    teammate?.name ?? [item?.assignee, item?.owner].find((one) => one?.id === id)?.name ?? "Someone";
  if (!teammate) return { why: `${name} has left the project` };
  if ((await mutedAmong(db, [id])).has(id)) return { why: `${name} has muted me` };
  const own = await personScope(db, id, scope.project.key, scope.now);
  if (!own || !(await accountToTell(db, id))) return { why: `${name} has no account that I can message` };
  return { person: { id, name }, own };
}
