import { keysOf } from "../../base/records.ts";
import { TARGETS, type Target } from "../columns.ts";
import { FILLER, HEADERS, NAME_HEADERS } from "../vocabulary/headers.ts";
import { KINDS, type Kind } from "../vocabulary/values.ts";
import { lexicon, phrases, words } from "../vocabulary/words.ts";

/** What a header may mean. The lower the rank, the better the fit. */
export interface Meaning {
  target: Target;
  rank: number;
}

/** Ranks within a vocabulary list stay below 100. Each looser way of matching adds to them. */
const RANK = { kind: 100, name: 110, description: 120, alternative: 200, opening: 400 };
const LONGEST_HEADER = 200;

const KIND_OF = lexicon(KINDS);
const FILLER_WORDS = new Set(phrases(FILLER));
const QRI_WORDS = new Set([...KIND_OF].filter(([, kind]) => kind !== "action").map(([word]) => word));
const MEANINGS = meaningsByPhrase();

function meaningsByPhrase(): Map<string, Meaning[]> {
  const table = new Map<string, Meaning[]>();
  function add(target: Target, list: string[], base: number): void {
    for (const [position, phrase] of list.entries()) {
      const rank = base + (base ? position / 1000 : position);
      table.set(phrase, [...(table.get(phrase) ?? []), { target, rank }]);
    }
  }
  for (const target of TARGETS) {
    const listed = phrases(HEADERS[target]);
    add(target, listed.includes(words(target)) ? listed : [words(target), ...listed], 0);
  }
  add(
    "title",
    [...KIND_OF.keys()].filter((word) => QRI_WORDS.has(word)),
    RANK.kind,
  );
  add("title", phrases(NAME_HEADERS), RANK.name);
  add("title", ["description", ...phrases(HEADERS.description), "action"], RANK.description);
  return table;
}

export function meaningsOf(header: string): Meaning[] {
  if (!header || header.length > LONGEST_HEADER) return [];
  const bare = header
    .replace(/^custom field \((.*)\)$/i, "$1")
    .replace(/[([][^)\]]*[)\]]?/g, " ")
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}(?:\p{Ll}|D$))/gu, " ");
  const whole = bare.includes("/") ? (MEANINGS.get(words(bare)) ?? []) : lookUp(bare);
  if (whole.length > 0) return whole;
  // "Comment/Question", or a name with instructions on the next line.
  const parts = bare.includes("\n") ? bare.split("\n", 1) : bare.split("/");
  const named = parts.flatMap(lookUp);
  // Of "Comments/Resolution", the more specific half says what the column is for.
  const specific = named.filter(({ target }) => target !== "notes");
  const alternatives = specific.length > 0 ? specific : named;
  // "Impact on the project". These are scales, whose values will show whether the guess was right.
  const [first = ""] = words(bare).split(" ");
  const opening = lookUp(first.length > 3 ? first : "").filter(isScale);
  return [...worse(alternatives, RANK.alternative), ...worse(opening, RANK.opening)];
}

function lookUp(text: string): Meaning[] {
  const all = words(text).split(" ");
  const essential = all.filter((word) => !FILLER_WORDS.has(word) && !/^\d+$/.test(word));
  const specific = essential.filter((word) => !QRI_WORDS.has(word));
  // German joins the kind on: "Risikobeschreibung".
  const unjoined = all.map((word) => word.replace(/^(risiko|risico|risk|problem)(?=.)/, ""));
  // Filler counts against a bare kind: "Risk level" is no title.
  const forms = [all, essential.length > specific.length ? specific : essential, unjoined];
  return forms.map((form) => MEANINGS.get(form.join(" "))).find(Boolean) ?? [];
}

function isScale({ target }: Meaning): boolean {
  return target === "likelihood" || target === "impact";
}

function worse(meanings: Meaning[], by: number): Meaning[] {
  return meanings.map(({ target, rank }) => ({ target, rank: rank + by }));
}

/** How many different things a row names, if it were a header. Nothing counts without a title. */
export function headerScore(row: readonly string[]): number {
  const named = row.map(meaningsOf).filter((meanings) => meanings.length > 0);
  if (!named.some((meanings) => meanings.some(({ target }) => target === "title"))) return 0;
  return new Set(named.map((meanings) => meanings[0]?.target)).size;
}

/** The one kind of record that a sheet's name, a caption or a header speaks of. */
export function kindNamedIn(text: string): Kind | undefined {
  const all = words(text.replace(/\(.*\)/s, ""));
  const parts = [all, ...all.split(" ")];
  const named = keysOf(KINDS).filter((kind) => parts.some((part) => KIND_OF.get(part) === kind));
  // "Risks and actions" is a sheet of risks.
  const kinds = named.length > 1 ? named.filter((kind) => kind !== "action") : named;
  return kinds.length === 1 ? kinds[0] : undefined;
}
