import { z } from "zod";
import { count } from "../../base/text.ts";
import { type Block, buttons, card, note, type Span, text } from "../../cards/reply.ts";
import { backAt } from "../../register/access/scope.ts";
import { startOfDay } from "../../register/dates/calendar.ts";
import { historyOf, type ItemEvent } from "../../register/items/details.ts";
import { ItemFilter } from "../../register/items/filter.ts";
import type { Item } from "../../register/items/items.ts";
import { narrowings } from "../../register/search/facets.ts";
import { inReadingOrder } from "../../register/search/reading-order.ts";
import { type Found, searchItems } from "../../register/search/search.ts";
import { exportListButton } from "../buttons.ts";
import { type Effect, remember, say } from "../effects.ts";
import { defineButton } from "../feature.ts";
import { type Linker, recordUrl, registerUrl } from "../page-links.ts";
import { inProject, type ProjectTurn } from "../turn.ts";
import { describeEvent, openItem } from "./item-card.ts";
import { describeFilter } from "./list-heading.ts";
import { priorityMark, shortTitle, showGist } from "./wording.ts";

const EVENTS_IN_A_ROW = 3;

export const listButton = defineButton("list", z.object({ filter: ItemFilter }), (turn, { filter }) =>
  searchAndShow(inProject(turn), filter),
);

/** `counts` is for "how many?", to which "10 of 36" would be a confusing answer. */
export async function searchAndShow(
  turn: ProjectTurn,
  filter: ItemFilter,
  counts = false,
): Promise<Effect[]> {
  return showList(
    turn,
    filter,
    await searchItems(turn, inReadingOrder(filter), turn.limits.listRows),
    counts,
  );
}

/** A list never pages. When it is capped it offers ways to narrow it, and the whole as a file or page. */
export async function showList(
  turn: ProjectTurn,
  filter: ItemFilter,
  found: Found,
  counts = false,
): Promise<Effect[]> {
  const items = found.items.slice(0, turn.limits.listRows);
  const since = filter.changedSince && startOfDay(filter.changedSince, turn.scope);
  const events = since
    ? await historyOf(turn.db, turn.scope, { itemIds: items.map(({ id }) => id), since })
    : [];
  const then = filter.asOf
    ? { ...turn, scope: backAt(turn.scope, startOfDay(filter.asOf, turn.scope)) }
    : turn;
  const what = describeFilter(filter, turn.scope);
  const howMany = tally(items.length, found, counts);
  const summary = `${what}: ${howMany}`;
  const list = card(
    summary,
    text({ bold: what }, `: ${howMany}`),
    ...items.flatMap((item, index) => [
      itemRow(then, item, `${index + 1}. `),
      whatChanged(turn, item, events),
    ]),
    ...(found.total > items.length ? await waysToTheRest(turn, filter, found) : []),
    found.notice !== undefined && note(found.notice),
    turn.place.kind === "dm" && note(turn.scope.project.name),
  );
  return [
    say(turn, list),
    remember(
      summary,
      items.map(({ ref }) => ref),
      { filter },
    ),
  ];
}

export function itemRow(linker: Linker, item: Item, prefix = ""): Block {
  const gist = showGist(item, linker.scope);
  return {
    kind: "text",
    text: [
      prefix,
      refSpan(linker, item.ref),
      " ",
      { bold: shortTitle(item) },
      gist && `\n${priorityMark(item)}${gist}`,
    ],
    button: openItem.button("Open", { ref: item.ref }, { project: linker.scope.project.key }),
  };
}

export function refSpan(linker: Linker, ref: string): Span {
  const url = recordUrl(linker, ref);
  return url ? { label: ref, url } : { bold: ref };
}

function whatChanged({ scope }: ProjectTurn, item: Item, events: ItemEvent[]): Block | undefined {
  const lines = events.filter(({ itemId }) => itemId === item.id).map((event) => describeEvent(event, scope));
  const more = lines.length > EVENTS_IN_A_ROW ? [`and ${lines.length - EVENTS_IN_A_ROW} earlier`] : [];
  return lines.length > 0 ? note([...lines.slice(0, EVENTS_IN_A_ROW), ...more].join("\n")) : undefined;
}

function tally(shown: number, { total, by }: Found, counts: boolean): string {
  if (total === 0) return by === "filter" ? "none" : "no matches";
  const all = by === "filter" ? total.toLocaleString("en") : count(total, "closest match", "closest matches");
  const whole = by === "filter" ? `${all} in all` : all;
  if (shown === total) return whole;
  return counts ? `${whole}, ${shown} shown` : `${shown} of ${all}`;
}

/** The rest of a "top 3" is everything that it was chosen from. */
async function waysToTheRest(turn: ProjectTurn, { top: _top, ...filter }: ItemFilter, found: Found) {
  const facets = await narrowings(turn, filter, found);
  const url = registerUrl(turn, filter);
  return [
    facets.length > 0 && note("Narrow it down:"),
    buttons(
      ...facets.map((facet) =>
        listButton.button(`${facet.label} (${facet.count.toLocaleString("en")})`, { filter: facet.filter }),
      ),
    ),
    buttons(
      exportListButton.button(`All ${found.total.toLocaleString("en")} as a file`, { filter }),
      url !== undefined && { label: "Open the register", url },
    ),
  ];
}

/** A group for a filter, which leaves out the changes that are open only because they are yet to be built. */
export const NOT_APPROVED = { not: true, anyOf: [{ status: "approved" as const }] };
