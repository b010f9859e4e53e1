import { capitalize } from "../../base/text.ts";
import type { Choice } from "../../cards/form.ts";
import { type Html, html } from "../../cards/html.ts";
import { isInternal, sees } from "../../register/access/audience.ts";
import type { Scope } from "../../register/access/scope.ts";
import type { Named } from "../../register/items/fields.ts";
import { type ItemFilter, SORTS, STATUS_FILTERS } from "../../register/items/filter.ts";
import { typesInUse } from "../../register/items/items.ts";
import { ownField } from "../../register/items/project-fields.ts";
import { parseRef } from "../../register/items/refs.ts";
import { findChoice, readChoice } from "../../register/items/words.ts";
import { type ItemType, PRIORITIES, statusesOf, TYPES, usualStatus } from "../../register/items/workflow.ts";
import type { Lookup } from "../../register/lookup.ts";
import { ownFields } from "../../register/method/own-fields.ts";
import { CONDITIONS } from "../../register/operations/conditions.ts";
import { resolveFilter } from "../../register/operations/filter-request.ts";
import { parseFilter } from "../../register/operations/written-filter.ts";
import { listTeam } from "../../register/people/people.ts";
import { listSections } from "../../register/projects/sections.ts";
import { wordChoice } from "../../toolkit/forms/inputs.ts";
import { filterQuery, handleOf } from "../../toolkit/page-links.ts";

/** The types, people and sections that this scope may filter by. */
export interface Nameable {
  types: ItemType[];
  people: Named[];
  sections: Named[];
}

const MENUS = ["type", "status", "owner", "assignee", "involving", "section", "visibility", "sort"];
/** Any other part of an address opens "More filters". The last three are the table's view. */
const ALWAYS_IN_SIGHT = ["text", "type", "status", "owner", "sort", "order", "group", "columns"];

const OWN_HINTS = { text: "contains", number: "over 100", date: "next month" };

export async function nameable({ db, scope }: Pick<Lookup, "db" | "scope">): Promise<Nameable> {
  const [types, team, sections] = await Promise.all([
    typesInUse(db, scope),
    listTeam(db, scope),
    listSections(db, scope),
  ]);
  const others = team.filter(({ id }) => id !== scope.person?.id);
  return { types, people: scope.person ? [scope.person, ...others] : others, sections };
}

/** The reverse of `filterQuery`. Names and dates in words work too. */
export async function readFilter(lookup: Omit<Lookup, "aliases">, known: Nameable, query: URLSearchParams) {
  const named = [...known.people, ...known.sections];
  const aliases = Object.fromEntries(named.map((one) => [handleOf(one), one.id]));
  const { priority: _, or: __, fields: ___, ...words } = Object.fromEntries(query);
  const fields = Object.fromEntries(
    ownFields(lookup.scope).map((field) => [field.name, query.getAll(ownField(field).key)]),
  );
  // A ref means that item, though the form starts at open ones.
  const anyStatus = parseRef(words.text ?? "") && { status: "any" };
  const asker = { ...lookup, aliases };
  const status = usualStatus(findChoice(words.type ?? "", TYPES));
  const filter = await resolveFilter(
    asker,
    await parseFilter(asker, { status, ...words, ...anyStatus, fields }),
  );
  // Here each priority has its own box, so "high" does not bring in critical.
  const ticked = query.getAll("priority").map((word) => readChoice("priority", word, PRIORITIES));
  return { ...filter, priority: ticked.length > 0 ? ticked : undefined };
}

/** What the form shows: the address as typed, but with "me" or "Risks" as the menus spell them. */
export function formQuery(filter: ItemFilter, query: URLSearchParams): URLSearchParams {
  const shown = new URLSearchParams([...query].filter(([name, value]) => name !== "page" && value.trim()));
  const read = filterQuery(filter);
  for (const name of MENUS) {
    const value = read.get(name);
    // "Risk, issue" and "untriaged" are more than the one choice that the filter keeps under that name.
    const saysMore = name === "status" && shown.has(name) && (value === "any" || filter.untriaged);
    if (value && !saysMore) shown.set(name, value);
  }
  return shown;
}

export function filterForm(action: string, scope: Scope, known: Nameable, query: URLSearchParams): Html {
  const any = { label: "Any", value: "" };
  const people = [any, ...known.people.map(namedChoice)];
  const orNobody = [...people, wordChoice("nobody")];
  const types = TYPES.filter((type) => known.types.includes(type) || query.has("type", type));
  const offered = new Set(["any", "done", query.get("status"), ...types.flatMap(statusesOf)]);
  const statuses = STATUS_FILTERS.filter((status) => offered.has(status));
  const sorts = SORTS.filter(
    (sort) => !["score", "residual", "exposure"].includes(sort) || sees(scope, "likelihood"),
  );

  const drawn = new Set(["priority", ...MENUS]);
  function input(label: string, name: string, type: string, hint = ""): Html {
    drawn.add(name);
    return html`<label>${label}<input type="${type}" name="${name}" value="${query.get(name)}" placeholder="${hint}"></label>`;
  }
  function select(label: string, name: string, choices: Choice[]): Html {
    drawn.add(name);
    const chosen = query.get(name);
    const typed =
      chosen && !choices.some(({ value }) => value === chosen) ? [{ label: chosen, value: chosen }] : [];
    return html`<label>${label}<select name="${name}">${[...choices, ...typed].map((one) => option(one, chosen))}</select></label>`;
  }
  /** Conditions that have no box here, such as a heat map's likelihood, stay when the form is sent again. */
  const unboxed = () =>
    [...query]
      .filter(([name]) => !drawn.has(name) && name in CONDITIONS)
      .map(([name]) => input(capitalize(name), name, "text"));
  const own = ownFields(scope).map((field) =>
    field.kind === "choice"
      ? select(field.name, ownField(field).key, [
          any,
          ...field.choices.map((one) => ({ label: one, value: one })),
          { label: "Not set", value: "empty" },
        ])
      : input(field.name, ownField(field).key, "text", OWN_HINTS[field.kind]),
  );
  const isOpen = [...query.keys()].some(
    (name) => !ALWAYS_IN_SIGHT.includes(name) && (name in CONDITIONS || drawn.has(name)),
  );
  const boxes = PRIORITIES.map(
    (priority) => html`<label><input type="checkbox" name="priority" value="${priority}"
      ${query.has("priority", priority) && "checked"}> ${capitalize(priority)}</label>`,
  );

  return html`<form class="filters" action="${action}" role="search">
<div class="fields">
  ${input("Search", "text", "search")}
  ${select("Type", "type", [any, ...types.map(wordChoice)])}
  ${select("Status", "status", statuses.map(wordChoice))}
  ${select("Owner", "owner", orNobody)}
  ${select("Sort by", "sort", [{ label: "Default", value: "" }, ...sorts.map(wordChoice)])}
  <p><button>Show</button> <a href="${action}">Clear</a></p>
</div>
<details ${isOpen && "open"}><summary>More filters</summary>
<div class="fields">
  ${select("Assignee", "assignee", orNobody)}
  ${select("Owner or assignee", "involving", people)}
  ${known.sections.length > 0 && select("Section", "section", [any, ...known.sections.map(namedChoice)])}
  ${isInternal(scope) && select("Client sees", "visibility", [any, { label: "Yes: shared", value: "shared" }, { label: "No: internal", value: "internal" }])}
  ${input("Due by", "due", "text", "a day, or overdue")}
  ${input("Changed since", "changed_since", "text", "a day")}
  ${sees(scope, "likelihood") && scope.method.currency && input("Exposure", "exposure", "text", "over 10k")}
  ${own}
  ${unboxed()}
</div>
<fieldset><legend>Priority</legend>${boxes}</fieldset>
</details>
</form>`;
}

function option({ label, value }: Choice, chosen: string | null): Html {
  return html`<option value="${value}" ${value === chosen && "selected"}>${label}</option>`;
}

function namedChoice(named: Named): Choice {
  return { label: named.name, value: handleOf(named) };
}
