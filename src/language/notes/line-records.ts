// The records in one line, given what the headings above it say.
import type { ItemType } from "../../register/items/workflow.ts";
import { merged } from "../entries/runs.ts";
import { nameAtStart } from "../entries/subject.ts";
import { wordCount } from "../sentences.ts";
import { plainForm } from "../words.ts";
import { claimsIn } from "./claims/claims.ts";
import { doerOf, ownerNamed, teammateIn, teammateStarting } from "./claims/doers.ts";
import { type Informed, sentencesIn } from "./claims/hunches.ts";
import { isOrder } from "./claims/tasks.ts";
import type { Found } from "./found.ts";
import { headingWithin } from "./headings.ts";
import { labelsIn, NOTHING } from "./labels.ts";
import type { Line } from "./outline.ts";
import { isFinishedRow, readRow } from "./rows.ts";
import { byWording, type Place, type Worded } from "./wording.ts";

/** No order starts so. */
const STATEMENT = /^(?:the|an?|this|these|our|some|we|it|they|there)\b/i;
/** "Added Tess to the list" tells of work that is over. */
const REPORTED =
  /^[^\w@]*\p{L}{2,}[^e\s]ed (?:the|an?|on|in|with|to|up|\p{Lu}\S+) |^(?:\S+ ){1,6}ha(?:s|ve) been \w+ed\b/u;
/** A pointer, or when the next meeting is. */
const NO_RECORD =
  /^(?:(?:goal|context|background):|see(?::| above| below| also)|as above|(?:next|follow[ -]?up) meeting(?:$|:| -| is| will be| on))/i;
/** Who came, and who had which part in the meeting. */
const CAST =
  /^(?:\w+[/ ])?(?:present|absent|attendees|apologies|chair|scribe|facilitator|minutes|note[- ]?taker|(?:prepared|taken) by) ?:/i;
const FINISHED =
  /[([]\s*(?:[Dd]one|DONE|[Cc]ompleted?|[Cc]losed|[Ss]olved)\s*[)\]]|(?:[-:] |^)(?:[Dd]one|[Cc]ompleted?)[.!]?$|\b[Aa]ction closed\b|(?:^|[-:>] )DONE\b|✅/;

export function isFinished({ ticked, cells, text }: Line): boolean {
  return !!ticked || (!!cells && isFinishedRow(cells)) || FINISHED.test(plainForm(text));
}

export function recordsIn(setting: Informed, line: Line, place: Place): Found[] {
  const { holds, given } = place;
  const row =
    line.cells && readRow({ ...setting, type: holds === "records" ? given.type : undefined }, line.cells);
  const text = row?.text ?? line.text;
  if (isFinished(line) || NOTHING.test(text.replace(/@\S+/g, ""))) return [];
  const record = (some: Worded): Found => ({
    ...{ line, text, details: [], speaker: line.speaker, aside: row?.aside, ...some },
    given: merged([given, row?.given ?? {}, some.given ?? {}, { type: some.type }]),
  });

  const labelled = labelsIn(setting, text);
  if (labelled.length > 0) return labelled.map((one) => record({ ...one, certainty: "marked" }));
  if (line.form === "heading")
    return byWording(setting, line, text, { given: {} }).filter(isAssigned).map(record);
  const type = row?.given.type ?? (holds === "records" ? given.type : undefined);
  const within = type || line.cells || place.isWithin ? undefined : headingWithin(setting, text);
  if (within && teammateStarting(setting, text.slice(within.end)) !== text.slice(within.end)) {
    const rest: Line = { ...line, form: "bullet", text: text.slice(within.end) };
    const inner = { ...place, ...within, isWithin: true, given: merged([given, within.given]) };
    return recordsIn(setting, rest, inner).map((one) => ({ ...one, line }));
  }
  const isStray =
    NO_RECORD.test(text) ||
    (line.form === "prose" && (type === "question" ? !text.includes("?") : text.endsWith(":")));
  if (type && !isStray)
    return listed(setting, line, text, type, row?.given.type ? [] : place.also).map(record);
  const isName = holds === "people" ? wordCount(text) <= 4 : teammateStarting(setting, text) === text;
  if (isName || (CAST.test(text) && wordCount(text) <= 5)) return [];
  // Some teams tick off an agenda's points.
  const said = text.replace(/^\S+: /, "");
  const isPoint = holds === "agenda" && !isOrder(said) && !teammateIn(setting, said);
  if (line.ticked === false && wordCount(text) > 1 && !isPoint)
    return [record({ type: "action", certainty: "marked" })];

  return byWording(setting, line, text, place)
    .filter(({ certainty }) => certainty === "plain" || !["agenda", "people", "past"].includes(holds ?? ""))
    .map(record);
}

/** A line whose type is given. In "The gate sticks. Lex will oil the hinge", the second sentence is the action. */
function listed(
  setting: Informed,
  line: Line,
  text: string,
  first: ItemType,
  also: ItemType[] = [],
): Worded[] {
  const all = byWording(setting, line, text, { given: {} });
  const [opening = ""] = sentencesIn(text);
  const type = typeAmong(setting, text, all, first, also);
  const worded = all.filter((one) => one.type === type);
  const plain = worded.filter(({ certainty }) => certainty === "plain");
  if (plain.length > 1 && !line.cells) return plain.map((one) => ({ ...one, claim: undefined }));
  const [best] = plain;
  if (
    NOTHING.test(opening) ||
    (type === "action" && !best && REPORTED.test(text) && !teammateStarting(setting, text))
  )
    return all;
  const isLater = best && !best.claim?.signs.includes("vague") && STATEMENT.test(text) && worded[0] === best;
  // "Tess finds a venue" is hers, though it has no "will".
  const name = type === "action" ? (teammateIn(setting, text) ?? strangerIn(setting, text)) : undefined;
  const doer = all.find(
    (one) => one.given?.owner && one.type === "action" && (isLater || one.sentence === opening),
  );
  return [
    {
      type,
      given: name || !["action", "decision"].includes(type) ? ownerNamed(setting, name) : (doer?.given ?? {}),
      certainty: "marked",
      sentence: isLater ? best.sentence : undefined,
    },
  ];
}

/** Under "Risks and issues" a line's wording chooses. Among resolutions, a task that someone is given is an action. */
function typeAmong(
  setting: Informed,
  text: string,
  worded: Worded[],
  first: ItemType,
  also: ItemType[],
): ItemType {
  if (first !== "decision") return also.find((type) => type === worded[0]?.type) ?? first;
  const named = nameAtStart(setting, text);
  const isGiven =
    worded.some(({ given }) => given?.owner) || (named?.people.length && isOrder(text.slice(named.end)));
  return isGiven && also.includes("action") ? "action" : first;
}

function strangerIn(setting: Informed, text: string): string | undefined {
  // "Acme: please send the drawings" is said to someone, whoever that is.
  const named = nameAtStart(setting, text);
  if (named && !named.isGroup && /^please\b/i.test(text.slice(named.end))) return named.name;
  // "Xavier to oil the lock" needs no well-known verb here.
  const [, before = "", task = ""] = /^(\S+(?: \S+)?) (?:to|will) (.*)/.exec(text) ?? [];
  const { sign, name } = doerOf(setting, before);
  if (sign === "stranger" && name === before && isOrder(task)) return name;
  return claimsIn(setting, text).find(({ signs }) => signs.includes("stranger"))?.doer;
}

/** A heading is a record only if it gives someone a task. */
const isAssigned = ({ certainty, given }: Partial<Found>) => certainty === "plain" && !!given?.owner;
