// The conditions in a question that are about time.
import { isAhead, isDay, isMoment, isMonth, isPoint, plainPeriod } from "./lexicon/periods.ts";
import type { Line, Term } from "./line.ts";
import { has, isA } from "./token.ts";

const LENGTH = "span|field:week|field:month";
const spanOf = ({ kind, value }: Term) =>
  kind === "span" ? value.replace(/^(?:a )?few/, "3") : `a ${value}`;

/** "Not touched in 3 weeks", "no update since May", or simply "stale". */
export function takeIdleness(line: Line): void {
  const [first, , , last] =
    line.find("not|nobody who|person? event:changed") ??
    line.find("not type:change") ??
    line.find("stale") ??
    [];
  const isOfChanges = isA(first, "not") && first && isA(line.beside(first, 1), "type:change");
  if (!first || (isOfChanges && !line.find("not type:change span|period|bound"))) return;
  line.take("not|nobody who|person? event:changed") ?? line.take("not type:change") ?? line.take("stale");
  line.takeAll("stale");
  // What has "gone longest without an update" need not be stale, nor the oldest.
  const isOfItems = !line.any("who|field|span|period|count");
  const isMost = isA(line.beside(first, -1), "most");
  if (isOfItems && (line.take("most duration") ?? (isMost && line.take("most")))) {
    line.filter.sort = "idle";
    return;
  }
  const [, span] =
    line.take(`bound:over|bound:at_least? ${line.find("by|each field") ? "span" : LENGTH} upwards?`) ?? [];
  const periods = line
    .all("period")
    .filter(
      (period) =>
        !isA(line.beside(period, -1), "event|as_of") || isA(line.beside(period, -1), "event:changed"),
    );
  const [period] = span ? [] : periods;
  line.place(period, last);
  const words = period && plainPeriod(period.value);
  const counted =
    /^(?:the )?(?:last|past|previous) (\S+ .+)|^(?:the |this )?past (\w+)$|^(?:the )?last (fortnight)$/.exec(
      words ?? "",
    );
  if (span) line.add("changed", `not in ${spanOf(span)}`);
  else if (counted)
    line.add("changed", `not in ${(counted[1] ?? `a ${counted[2] ?? counted[3]}`).replace(/^few/, "3")}`);
  // What has not changed since July may have changed in July.
  else if (words?.startsWith("since ") && isMonth(words.slice("since ".length)))
    line.add("changed", words.replace("since", "by"));
  else if (words && !/^(?:recent|lately)/.test(words))
    line.add("changed", `before ${words.replace(/^(?:since|after|before) /, "")}`);
  else line.add("stale", "true");
  if (!line.filter.stale) line.add("status", "open");
}

/** "More than 10 days late", "open for over a month", "due within 3 days". */
export function takeLengths(line: Line): void {
  const pattern = "by? bound? aged? span|period upwards|downwards? aged|measure:days_overdue?";
  for (const term of line.all("span|period")) {
    const bound = [line.beside(term, -1), line.beside(term, -2)].find(
      (one, at) => isA(one, "bound") && (at === 0 || isA(line.beside(term, -1), "aged")),
    );
    if (term.kind === "period" && !(bound && term.value.endsWith(" ago"))) continue;
    const near = [-3, -2, -1, 1, 2].map((steps) => line.beside(term, steps));
    const span = spanOf({ ...term, kind: "span" }).replace(/ ago$/, "");
    const isWithin =
      isA(bound, "bound:under|bound:at_most") ||
      isA(near[3], "downwards") ||
      /\b(?:within|in)$/.test(term.lead);
    const isAged = near.some((one) => isA(one, "aged"));
    const [event] = isAged ? [] : line.all("event");
    if (line.any("overdue|measure:days_overdue") && !isAged && !event) {
      if (isWithin) line.add("due", `from ${span} ago to yesterday`);
      else line.add("due", `${isA(bound, "bound:over") ? "before" : "by"} ${span} ago`);

      line.takeAll("overdue");
      line.add("status", "open");
    } else if (isA(event, "event:due") && isWithin) {
      line.add("due", `next ${span}`);
      line.place(event);
    } else if (!isA(event, "event:due") && (event || isAged || bound || /\bfor$/.test(term.lead))) {
      line.add(event ? dateOf(line, event) : "raised", `${isWithin ? "last" : "older than"} ${span}`);
      line.place(event);
      if ((!event && !line.any("type:decision|type:lesson")) || (isA(event, "event:changed") && !isWithin))
        line.add("status", "open");
      if (!event) line.takeAll("role:holder");
    } else continue;
    line.place(
      term,
      ...near.filter((one) => isA(one, pattern.replace(/\?|span\|period /g, "").replaceAll(" ", "|"))),
    );
  }
}

const DECIDED = "event:decided|status:approved|status:rejected";
const ENDED =
  "event:closed|event:resolved|event:answered|status:implemented|status:occurred|status:confirmed|status:disproved|status:met|status:reached|status:missed";
const DATED = `event|${DECIDED}|${ENDED}`;

const isOnlyOfDecisions = ({ terms }: Line) =>
  has(terms, "type") && terms.every((term) => !isA(term, "type") || isA(term, "type:decision"));

/** The date that an event sets. One that names how an item ended also gives its status. */
function dateOf(line: Line, event: Term) {
  if (event.kind === "status" || isA(event, "event:resolved|event:answered"))
    line.add("status", event.value === "resolved" && !line.any("type:issue") ? "done" : event.value);
  if (isA(event, "event:decided") && !line.any("type")) line.add("type", "decision");
  // A decision ends by being taken.
  if (isA(event, DECIDED) || (isA(event, "event:closed") && isOnlyOfDecisions(line))) return "decided";
  return isA(event, ENDED)
    ? "closed"
    : isA(event, "event:due")
      ? "due"
      : isA(event, "event:changed")
        ? "changed"
        : "raised";
}

/** A period belongs to the event before it or, failing that, to the one after it. */
export function takePeriods(line: Line, isDuration: boolean): void {
  const events = line.all(DATED).filter((event) => !isA(line.beside(event, -1), "not"));
  const isThen = line.takeAll("as_of").length > 0;
  takeRestatedDay(line);
  for (const period of line.all("period")) {
    const at = line.terms.indexOf(period);
    // "Last month's issues" are those raised then, whatever is asked of them.
    const isOwn =
      line.beside(period, 1)?.lead === "'s" &&
      isA(line.beside(period, 1), "type|things") &&
      !line.any("type:decision|type:milestone") &&
      !isAhead(period.value);
    const event =
      events.findLast((one) => line.terms.indexOf(one) < at) ??
      (isOwn ? events.find((one) => isA(one, "event:raised|event:due")) : events[0]);
    const isSnapshot =
      isThen && isPoint(period.value) && (!event || /^as /.test(line.beside(period, -1)?.words ?? ""));
    // What "needs finishing before the pilot" is due by then.
    const isWanted =
      isA(event, ENDED) &&
      (isAhead(period.value) ||
        (line.says(/\b(?:needs?|must|ha(?:s|ve) to|got to|to be)\b(?! (?:a|the|to (?:know|see)))/) &&
          /^(?:by|before) /.test(period.value)));
    const name = isSnapshot
      ? "as_of"
      : isWanted
        ? "due"
        : event
          ? dateOf(line, event)
          : impliedDate(line, period, isDuration);
    if (!name) continue;
    line.place(period, isSnapshot ? undefined : event);
    const words = plainPeriod(period.value);
    if (name === "as_of" && words !== "today") line.filter.as_of = words;
    // What is "due by Friday" takes in what was due before, and what is "due on Friday" does not.
    else if (name === "due") line.add(name, isDay(words) && words !== "today" ? `on ${words}` : words);
    else if (name !== "as_of") line.add(name, words);
  }
}

/** "Before the pilot on 25 Oct" names one day twice. */
function takeRestatedDay(line: Line): void {
  const [first, second] = line.find("period period") ?? [];
  const [bound] = /^(?:before|by|until|since|after) /.exec(first?.value ?? "") ?? [];
  if (!bound || second?.lead !== "on") return;
  second.value = bound + second.value;
  line.place(first);
}

/** With no verb to go by, the question's subject and tense say which date is meant. */
function impliedDate(line: Line, { value, lead }: Term, isDuration: boolean) {
  const isPast =
    line.says(/\b(?:was|were|did|had|ago|owned|held|carried|stood)\b/) ||
    (/\bat$/.test(lead) && /\blast\b/.test(value));
  const isState = line.any("status:open|status:in_progress|overdue|stale|log|measure");
  if (isDuration) return "closed";
  const isStock =
    line.any("measure:exposure") ||
    (isPast && line.terms.some((term) => isA(term, "priority") && /\b(?:was|were)$/.test(term.lead)));
  if (isStock && isPoint(value) && !isAhead(value) && !/^this /.test(value) && !/\bfrom$/.test(lead))
    return "as_of";
  if (line.any("type:decision") && !isState) return "decided";
  if (isPoint(value) && !isAhead(value) && (isState ? isPast || isMoment(value) : isPast && isMoment(value)))
    return "as_of";
  if (line.any("type:milestone") || isAhead(value) || (/^(?:by|before|until) /.test(value) && !isPast))
    return "due";
  // What is on somebody's plate this week is what they must do in it.
  const isWorkload = line.any("person") && line.any("status:open") && !line.any("count|measure") && !isPast;
  if (/^(?:today|this )/.test(value) && (isWorkload || line.says(/\bneeds?\b/) || /\b(?:for|on)$/.test(lead)))
    return "due";
  if (value === "today" && line.any("count|measure|status|overdue")) return "as_of";
  return line.any("type|things|count|measure|each|by") && !line.any("overdue") ? "raised" : undefined;
}
