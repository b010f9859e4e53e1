import { isRefusal, Refusal } from "../base/errors.ts";
import { respell } from "../base/spelling.ts";
import { fold } from "../base/text.ts";
import type { Scope } from "../register/access/scope.ts";
import { resolveDay } from "../register/dates/dates.ts";
import { type FieldName, fieldsFor } from "../register/items/fields.ts";
import { parseRef, refsIn } from "../register/items/refs.ts";
import { matchNames } from "../register/lookup.ts";
import { splitEstimate } from "../register/method/amounts.ts";
import { findOwnField, ownFields } from "../register/method/own-fields.ts";
import type { Axis, Scale } from "../register/method/scale.ts";
import type { Typed } from "../register/proposals/requests.ts";
import type { Target } from "./descriptions.ts";
import { moneyFrom, priorityFrom, stepNamed } from "./entries/values.ts";
import type { Role } from "./labels.ts";
import { isNegated } from "./negation.ts";
import type { Parts } from "./parts.ts";
import { asksToShare, mayWantPrivacy, wantsPrivacy } from "./sharing.ts";
import { cardInView, type Situation } from "./situation.ts";
import { findTargets } from "./targets.ts";
import { fieldsIn, numbersIn, readPriority, readVisibility, strategiesIn } from "./vocabulary.ts";
import { plainForm } from "./words.ts";

export type Fields = Typed;

const LINK_ROLES = {
  link: "links",
  parent: "belongsTo",
  blocks: "blocks",
  blocked_by: "blockedBy",
  duplicate: "duplicates",
  unlink: "unlink",
} as const satisfies Partial<Record<Role, keyof Typed>>;

const DELAYS = /\b(?:postpone|delay|defer|reschedule|extend)\b/;
const SOONER = /\b(?:forwards?|earlier|sooner|pull|bring|brought|advance)\b/;

/** The values that a clause gives an item. One that cannot be used is passed on, to be refused with the reason. */
export async function readFields(situation: Situation, parts: Parts, now: Target): Promise<Fields> {
  const open = fieldsFor(now.type, situation.scope.role === "client" ? "external" : "internal");
  const mayTry = (name: FieldName) => open.includes(name) || parts.kind === "set_fields";
  const read = <T>(name: FieldName & Role, reader: (typed: string) => T | undefined) =>
    mayTry(name) ? parts.value(name, reader) : undefined;
  const person = (typed: string) => {
    const [name, ...others] = parts.people(typed);
    // Of two people, the one who has it already is the one who gives it up.
    const isHolder = [now.owner, now.assignee].some(
      (one) => one && matchNames(name ?? "", [one], (held) => [held.name]).length > 0,
    );
    const isOneOfTwo = parts.spans("owner").length === 2 || parts.spans("assignee").length === 2;
    return others.length === 0 && !(isHolder && isOneOfTwo) ? name : undefined;
  };
  // "Postpone it to May" is about the month, though May is on the team.
  if (DELAYS.test(parts.filler) && !parts.has("due"))
    for (const role of ["owner", "assignee"] as const) parts.recast(role, "due");

  // What a change "adds" is its days, and no date.
  const adds = open.includes("days") && /\badds?\b/.test(parts.filler);
  const days = adds ? parts.value("due", (typed) => /^(\d+) (?:\w+ )?days?$/i.exec(typed)?.[1]) : undefined;
  if (days) parts.recast("due", "value");

  const fields: Fields = {
    days,
    owner: read("owner", person),
    assignee: read("assignee", person),
    // "The board has agreed to accept it" names no field of a risk.
    decider: open.includes("decider") || !parts.has("strategy") ? read("decider", person) : undefined,
    due:
      read("due", (typed) => readDue(situation, parts, typed, now)) ??
      (parts.kind === "set_fields" ? read("due", (typed) => typed) : undefined),
    priority: read(
      "priority",
      (typed) => readPriority(withoutRejected(typed), now.priority) ?? priorityFrom(typed),
    ),
    section: read(
      "section",
      (typed) => sectionNamed(parts, typed) ?? (/^[a-z]{1,3}$/.test(typed) ? undefined : typed),
    ),
    strategy: read("strategy", (typed) => strategiesIn(typed)[0]),
    visibility: parts.value("visibility", (typed) => readReaders(parts, typed)),
    description: parts.text("description"),
    party: mayTry("party") ? parts.text("party") : undefined,
    cost: (mayTry("cost") ? readEstimate(parts) : undefined) ?? read("cost", readCost),
    ...(mayTry("likelihood") && readScores(situation.scope.method.scale, parts, now)),
    fields: readOwnFields(situation, parts),
    ...(await readLinks(situation, parts)),
  };
  // On a card, "not Ravi but Gus" puts Gus where Ravi stands.
  const waiting = cardInView(situation)?.changes.find(
    (change) => change.kind === "update" && change.ref === now.ref,
  );
  const wasAssigned =
    waiting?.kind === "update"
      ? waiting.after.assignee && !waiting.after.owner
      : now.assignee && !parseRef(now.ref);
  if (fields.owner && wasAssigned && !/\bown/.test(parts.filler))
    Object.assign(fields, { assignee: fields.owner, owner: undefined });
  const nobody = (["owner", "assignee"] as const).filter((name) => fields[name] === "nobody");
  const clear = [...nobody, ...readCleared(situation, parts, now)];
  const given = Object.entries(fields).filter(
    ([name, value]) => value !== undefined && !clear.includes(name),
  );
  return { ...Object.fromEntries(given), ...(clear.length > 0 && { clear }) };
}

/** The network only points at the words. Whether they share is for `asksToShare` to say. */
function readReaders({ whole, message }: Parts, typed: string): "internal" | "shared" | undefined {
  if (asksToShare(whole) && !wantsPrivacy(message)) return "shared";
  const hides =
    !isNegated(typed) && readVisibility(typed) === "internal" && !isNegated(whole.split(typed)[0] ?? "");
  return hides || mayWantPrivacy(whole) ? "internal" : undefined;
}

/** "High, not critical" is high. */
function withoutRejected(typed: string): string {
  return typed.replace(/(?<=\w),? (?:not|rather than|instead of) .*$/i, "");
}

/** As `resolveSection` takes it, if it is one of the project's. */
export function sectionNamed({ names }: Parts, typed: string): string | undefined {
  const known = names.sections.flatMap((name) => fold(name).split(" "));
  const words = fold(typed)
    .replace(/^(?:the |section |clause |§ ?)+| (?:section|workstream|area|stream)$/g, "")
    .replace(/\p{L}+/gu, (word) => respell(word, known));
  return matchNames(words, names.sections, (name) => [name]).length > 0 ? words : undefined;
}

function readDue(situation: Situation, parts: Parts, tagged: string, now: Target): string | undefined {
  const typed = tagged.replace(/^(?:with|in by|now(?= )) | (?:the|on|for|please|pls)$/gi, "");
  const shifts =
    /\b(?:day|week|month|fortnight)s?$/i.test(typed) && !/^(?:in|next|this|end|the end)\b/i.test(typed);
  const words = shifts && SOONER.test(parts.filler) && !SOONER.test(typed) ? `${typed} earlier` : typed;
  try {
    return resolveDay(situation, words, "future", now.due);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return isRefusal(error, "ambiguous") ? words : undefined;
  }
}

/** A range is one value, however many spans the network makes of it. */
function readEstimate(parts: Parts): string | undefined {
  const words = parts.spans("cost").flatMap((span) => span.words);
  const typed = plainForm(parts.message.slice(words[0]?.start ?? 0, words.at(-1)?.end ?? 0)).replace(
    /^[^\d\p{Sc}]+/u,
    "",
  );
  const amounts = Object.values(splitEstimate(typed) ?? {});
  if (amounts.length === 0 || !amounts.every((amount) => moneyFrom(amount, true))) return undefined;
  parts.take("cost");
  return typed;
}

/** "£12k", "600 quid", "about 5 grand". */
function readCost(typed: string): string | undefined {
  const [amount] =
    /\p{Sc}? ?\d(?:[\d,.]*\d)?(?: ?(?:k|m|bn|grand|thousand|million)\b)?(?: (?:[A-Z]{3})\b)?/u.exec(typed) ??
    [];
  return amount?.replace(/ ?grand/, "k").trim();
}

function readScores(scale: Scale, parts: Parts, now: Target): Fields {
  const pair = (role: Role) =>
    numbersIn(parts.value(role, (typed) => (numbersIn(typed).length === 2 ? typed : undefined)) ?? "");
  const step = (role: Role, axis: Axis, was?: number | null) =>
    parts.value(role, (typed) => {
      const [number = stepNamed(scale, axis, typed)] = numbersIn(typed).slice(-1);
      const direction = /\b(?:up|higher)\b/i.test(typed) ? 1 : /\b(?:down|lower)\b/i.test(typed) ? -1 : 0;
      return direction && was && !/\bto\b/i.test(typed) ? was + direction * (number ?? 1) : number;
    });
  const [inherent, residual] = [pair("score"), pair("residual_score")];
  const likelihood = step("likelihood", "likelihood", now.likelihood) ?? inherent[0];
  const impact = step("impact", "impact", now.impact) ?? inherent[1];
  const forBoth =
    /\bboth\b/.test(parts.filler) && /impact/.test(parts.filler) && /likelihood|prob/.test(parts.filler);
  return {
    likelihood: likelihood ?? (forBoth ? impact : undefined),
    impact: impact ?? (forBoth ? likelihood : undefined),
    residualLikelihood: step("residual_likelihood", "likelihood", now.residualLikelihood) ?? residual[0],
    residualImpact: step("residual_impact", "impact", now.residualImpact) ?? residual[1],
  };
}

/** Each of the team's own fields that a clause names, with the value nearest to its name. */
export function readOwnFields({ scope }: Situation, parts: Parts): Record<string, string> | undefined {
  const values = parts.spans("value");
  const entries = parts.spans("field").flatMap((span, index) => {
    const [field, value] = [findOwnField(scope, span.text), values[index]];
    if (!field || !value) return [];
    parts.explain(span);
    parts.explain(value);
    return [[field.name, value.text] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

async function readLinks(situation: Situation, parts: Parts): Promise<Fields> {
  const links: Fields = {};
  for (const [role, name] of Object.entries(LINK_ROLES)) {
    const refs = [];
    const spans = parts.tagging.spans.filter((one) => one.role === role);
    // "It has to do with the encoding, so link it to AS-2" names one item twice.
    const byRef = /\b(?:and|both)\b/.test(parts.filler)
      ? []
      : spans.filter(({ text }) => refsIn(text).length > 0);
    for (const span of byRef.length > 0 ? byRef : spans) {
      const { targets, certainty } = await findTargets(situation, span.text);
      refs.push(...targets.map(({ ref }) => ref));
      parts.explain(span);
      parts.certainty *= certainty;
    }
    if (refs.length > 0) links[name] = refs;
  }
  return links;
}

function readCleared({ scope }: Situation, parts: Parts, now: Target): string[] {
  const { spans } = parts.tagging;
  return parts.spans("clear").flatMap((span) => {
    const named = fieldsNamed(scope, span.text);
    if (named.length > 0) parts.explain(span);
    // "It has no section, so put it in Payments" fills the field that it speaks of.
    const names = named.filter((name) => !spans.slice(spans.indexOf(span)).some(({ role }) => role === name));
    // "Unassign it" takes off the one name that it has.
    return names.map((name) => (name === "assignee" && !now.assignee ? "owner" : name));
  });
}

/** The fields, ours or the team's own, that words such as "no mitigation" are about. */
export function fieldsNamed(scope: Scope, typed: string): string[] {
  const own = ownFields(scope).filter(({ name }) => ` ${fold(typed)} `.includes(` ${fold(name)} `));
  if (own.length > 0) return own.map(({ name }) => name);
  const named = fieldsIn(typed);
  if (named.includes("residual")) return ["residualLikelihood", "residualImpact"];
  return named.flatMap((name) => (name === "score" ? ["likelihood", "impact"] : [name]));
}
