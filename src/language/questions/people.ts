// Who is named in a question, and in which role.
import type { ConditionName } from "../../register/operations/conditions.ts";
import { VERDICT } from "./lexicon/senses.ts";
import type { Line, Term } from "./line.ts";
import { isA } from "./token.ts";

const ROLES: [string, ConditionName][] = [
  ["role:owner|field:owner", "owner"],
  ["role:assignee|field:assignee", "assignee"],
  ["role:holder", "involving"],
  ["event:raised|field:raiser", "raiser"],
  ["event:decided|field:decider|status:approved|status:rejected|status:proposed", "decider"],
];
const THEIR_VERDICT = new RegExp(`(?:\\b(?:my|his|her)|'s) (?:${VERDICT})\\b`);
const roleOf = (term: Term | undefined) => ROLES.find(([concepts]) => isA(term, concepts))?.[1];

export function takePeople(line: Line, clients: string[]): void {
  let last: { role: ConditionName; isRuledOut: boolean } | undefined;
  for (const person of line.all("person")) {
    if (takeReader(line, person, clients)) continue;
    const before = line.beside(person, -1);
    // "Raised by Sam or Mei" gives both the same role.
    const joined = isA(before, "or|versus")
      ? line.beside(person, -2)
      : /^(?:and|&|)$/.test(person.lead) && before;
    const { role, cues } =
      last && isA(joined || undefined, "person") ? { role: last.role, cues: [] } : roleAt(line, person);
    const [not] = [person, ...cues]
      .map((term) => line.beside(term, -1))
      .filter((term) => isA(term, "not") && line.unplaced.some((one) => one === term));
    const isRuledOut = !!not || (!!last?.isRuledOut && isA(joined || undefined, "person"));
    if (!role) continue;
    const name = last && isA(joined || undefined, "person") ? role : meant(line, role, person);
    // The client as a whole decides nothing, but each of its people may.
    const values = name === "decider" && person.value === "client" ? clients : [person.value];
    if (values.length === 0) continue;
    for (const value of values) line.add(name, value, isRuledOut);
    // What waits for somebody to decide it has not been decided.
    if (name === "decider" && role === "involving" && !line.any("status|speed|duration|event"))
      line.add("status", "proposed");
    if (name === "involving" && !isRuledOut && isEitherWay(line, person)) {
      line.add("raiser", person.value);
      line.filter.or = ["raiser", "involving"];
    }
    // An event may have a period too, so it is left for that.
    line.place(person, not, ...cues.filter((cue) => !isA(cue, "event|status")));
    last = { role: name, isRuledOut };
  }
  // "Risks that Sam raised but does not own."
  const [who] = line.terms.filter((term) => isA(term, "person"));
  if (who && line.take("not role:owner")) line.add("owner", who.value, true);
  // "What are you waiting on from us?" is said to the bot, and "we" are the ones who wait.
  if (last || line.says(/\b(?:we|you)\b.* (?:waiting|awaiting)/)) line.takeAll("role:holder");
}

function roleAt(line: Line, person: Term): { role?: ConditionName; cues: Term[] } {
  const [twoBefore, before] = [-2, -1].map((steps) => line.beside(person, steps));
  // In "what Sam and Mei raised" the verb comes after both.
  const after = line.terms
    .slice(line.terms.indexOf(person) + 1)
    .find((term) => !isA(term, "person|or|versus"));
  const isPossessive =
    (after?.lead.startsWith("'s") && !(isA(after, "role") && /^\w+ing\b/.test(after.words))) ||
    /^(?:my|mine|his|her)$/.test(person.words);
  const isObject = /\b(?:for|with|on|of|to|against|under|from)(?: the| our)?$/.test(person.lead);
  if (before?.words === "by") {
    const verb = line.terms
      .slice(0, line.terms.indexOf(before))
      .findLast((term) => isA(term, "event|role|status"));
    const role = isA(verb, "event:changed") ? undefined : (roleOf(verb) ?? "involving");
    return { role, cues: verb && verb === twoBefore ? [verb, before] : [before] };
  }
  if (
    before &&
    isA(before, "role|field") &&
    roleOf(before) &&
    !isA(twoBefore, "by|each|not") &&
    !isPossessive
  )
    return { role: roleOf(before), cues: [before] };
  if (after && roleOf(after) && !isPossessive && !(isObject && isA(after, "event|status")))
    return { role: roleOf(after), cues: [after] };
  if (isA(after, "event:changed") && !isObject && !isPossessive) return { cues: [] };
  // "What have we asked Sam?"
  const hasAsker = isA(twoBefore, "person") || /\bwe\b/.test(before?.lead ?? "");
  if (/^ask/.test(before?.words ?? "") && hasAsker && !person.lead) return { role: "assignee", cues: [] };
  // "Which risks has raised Sam?"
  if (
    before?.words.startsWith("originat") ||
    (isA(before, "event:raised") && !person.lead && !isPossessive && !after)
  )
    return { role: "raiser", cues: [] };
  const isAwaited = line.any("role:holder|speed|duration|implies:question") || line.says(/\bneed|\bdue\b/);
  return { role: /\bfrom(?: the)?$/.test(person.lead) && !isAwaited ? "raiser" : "involving", cues: [] };
}

/** "Client questions" may be those that the client asked, or those put to it. */
function isEitherWay(line: Line, person: Term): boolean {
  const noun = line.beside(person, 1);
  return (
    person.value === "client" && isA(noun, "type:question|type:issue") && /^(?:'s)?$/.test(noun?.lead ?? "")
  );
}

/** Most items have an owner and no assignee, and those are on their owner's plate. A question is put to its assignee. */
function meant(line: Line, role: ConditionName, { value }: Term): ConditionName {
  const isAwaited =
    line.any("role:holder|status:proposed|status:pending") || line.says(/\b(?:are|is|still) with\b/);
  const isToDecide = line.any("type:change|type:decision|status:proposed") && !line.says(/'s |\bmy\b/);
  const isTheirVerdict = line.any("status:proposed") && line.says(THEIR_VERDICT);
  if (role === "involving" && ((isAwaited && isToDecide) || isTheirVerdict)) return "decider";
  if (value === "client") return role === "raiser" || role === "decider" ? role : "involving";
  return role === "assignee" && (value === "me" || !line.any("type:question")) ? "involving" : role;
}

/** "What can the client see?" is about what is shared. For anyone else it is left unplaced, and is never what they own. */
function takeReader(line: Line, person: Term, clients: string[]): boolean {
  const cue = [line.beside(person, -1)].find((term) => isA(term, "sees"));
  const isReader =
    cue ||
    (person.value !== "me" &&
      line.says(/\b(?:can|could|able to|allowed to)\b(?! (?:i|we|you)).{0,30} see\b/));
  const isClient =
    person.value === "client" || clients.some((name) => ` ${name} `.includes(` ${person.value} `));
  if (!isReader || !isClient) return !!isReader;
  const [not] = line.take("not") ?? [];
  line.add("visibility", not ? "internal" : "shared");
  line.place(person, cue);
  return true;
}
