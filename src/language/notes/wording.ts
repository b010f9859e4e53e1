// The records in a line that nothing marks as one.
import type { ItemType } from "../../register/items/workflow.ts";
import { createRuns, merged } from "../entries/runs.ts";
import { nameAtStart } from "../entries/subject.ts";
import type { Setting } from "../entries/values.ts";
import { wordCount } from "../sentences.ts";
import { plainForm } from "../words.ts";
import { claimsIn } from "./claims/claims.ts";
import { ownerNamed, teammateStarting } from "./claims/doers.ts";
import { type Informed, sentencesIn } from "./claims/hunches.ts";
import { isProcedure, isVerdict } from "./claims/motions.ts";
import { type Claim, certaintyOf, heaviest, type Sign, signsOf } from "./claims/weights.ts";
import type { Found } from "./found.ts";
import type { Heading } from "./headings.ts";
import type { Line } from "./outline.ts";

export type Worded = Pick<Found, "type" | "certainty"> & Partial<Found>;

/** Where a line stands: under which heading, with which signs for that, and whether the heading is on the line itself. */
export type Place = Heading & { signs?: Sign[]; isWithin?: boolean };

/** A paragraph has a record for each sentence that plainly is one. A bullet has one, and the others are offered. */
export function byWording(outer: Informed, line: Line, text: string, under: Place): Worded[] {
  const named = nameAtStart(outer, text);
  const speaker = named?.people.length === 1 && !named.isHandle ? named.people[0] : line.speaker;
  const setting = { ...outer, speaker };
  const sentences = sentencesIn(text);
  const claims = sentences.flatMap((sentence, at) => {
    const claim = claimOf(setting, sentence, sentences[at + 1] ?? "", under, at > 0 ? "later" : line.form);
    return claim ? [{ ...claim, sentence }] : [];
  });
  const fielded = byFields(
    setting,
    text,
    claims.find((claim) => claim.sentence === sentences[0] && isWorded(claim))?.type,
  );
  // The fields that close a long paragraph are its last sentence's.
  const isOfLast =
    line.form === "prose" && sentences.length > 2 && claims.at(-1)?.sentence === sentences.at(-1);
  if (fielded && !isOfLast) return [{ type: fielded, certainty: "plain", speaker }];

  // "Do we need a van? Tess to confirm" is a question for her.
  const [asked = "", reply] = sentences;
  const answerer = asked.endsWith("?") && sentences.length === 2 ? ANSWERS.exec(reply ?? "")?.[1] : undefined;
  const { owner: assignee } = ownerNamed(setting, answerer);
  if (assignee) return [{ type: "question", certainty: "plain", speaker, given: { assignee } }];

  const plain = claims.filter((claim) => certaintyOf(claim, "minutes") === "plain");
  const best = heaviest(claims, "minutes");
  const isProse = line.form === "prose" || !!line.cells;
  const taken = plain.filter((claim) => isProse || claim === best);
  return claims.flatMap((claim) => {
    const { type, sentence, signs, doer } = claim;
    if (claim !== best && !isProse && !plain.includes(claim)) return [];
    const certainty = claim === best || isProse ? certaintyOf(claim, "minutes") : "doubtful";
    const apart = taken.filter((one) => one !== claim).map((one) => one.sentence);
    // In "@Tess the posters are late. Please ring the printer", both sentences are said to her.
    const addressed = type === "action" && named?.isHandle && isAsked(claim) ? named.name : undefined;
    // In "Tess: the van is booked. Will send the times" she speaks of herself.
    const self = signs.includes("unsaid") && /^will /i.test(sentence) ? speaker : undefined;
    // "Update the site (Tess) and tell the members".
    const noted = signs.includes("order")
      ? teammateStarting(setting, BRACKETED.exec(sentence)?.[1] ?? "")
      : undefined;
    const meant = signs.includes("they")
      ? teammateStarting(setting, text)
      : (doer ?? addressed ?? self ?? noted);
    const given = meant === "me" ? {} : ownerNamed(setting, meant);
    return certainty ? [{ type, sentence, speaker, certainty, given, claim, apart }] : [];
  });
}

const BRACKETED = /\((@?\p{L}+(?: \p{Lu}\p{L}*)?)\)/u;
const ANSWERS =
  /^(.{1,40}?) (?:to|will) (?:confirm|check|find out|advise|answer|decide|clarify)(?: (?:by|before) .{1,30})?\W*$/i;

const isAsked = ({ signs }: Claim) => signs.some((sign) => ["request", "order", "you"].includes(sign));

/** "Minutes: Tess" ends in a name, but nothing in its words is a task. */
function isWorded(claim: Claim): boolean {
  return claim.signs.includes("guessed")
    ? certaintyOf(claim, "minutes") === "plain"
    : claim.signs[0] !== "expected" || claim.signs.includes("owned");
}

function claimOf(
  setting: Informed,
  sentence: string,
  next: string,
  { holds, given, signs: placed = [] }: Place,
  place: Line["form"] | "later",
): Claim | undefined {
  const startsBullet = place === "bullet";
  const isName = teammateStarting(setting, sentence.slice(1)) === sentence.slice(1, -1);
  if (wordCount(sentence) < 2 || isName || isVerdict(sentence)) return undefined;
  const settled: Claim[] =
    isVerdict(next) && !isProcedure(sentence) ? [{ type: "decision", signs: ["settled"], start: 0 }] : [];
  // Under "Next week", "Tess: the posters" needs no verb.
  const doer = given.type === "action" ? nameAtStart(setting, sentence) : undefined;
  const isOwned = startsBullet && (doer ? doer.people.length > 0 : given.type === "action" && given.owner);
  const owned = holds === "likely" && isOwned && !/^\w+ed\b/.test(sentence.slice(doer?.end));
  const signs: Sign[] = ["expected", ...signsOf({ owned })];
  const expected: Claim[] = given.type && holds !== "records" ? [{ type: given.type, signs, start: 0 }] : [];
  const claims = claimsIn(setting, sentence, [...settled, ...expected]).map((claim) => {
    if (claim.signs.includes("expected")) return { ...claim, signs: [...claim.signs, ...placed] };
    const around = signsOf({
      expected: holds === "likely" && given.type === claim.type,
      past: holds === "past",
      later: place === "later",
      quoted: setting.speaker && !claim.signs.includes("speaker"),
      owned: claim.signs.includes("order") && !claim.doer && given.owner,
    });
    // An agenda is all orders, which the meeting itself carries out.
    const own = claim.signs.filter((sign) => sign !== "alone" || (holds !== "agenda" && startsBullet));
    return { ...claim, signs: [...own, ...around, ...placed] };
  });
  // The network takes "Implemented the filters" for a task.
  const isOver = ({ type, signs }: Claim) =>
    type === "action" && signs.includes("guessed") && DID.test(sentence);
  return heaviest(
    claims.filter((claim) => !isOver(claim)),
    "minutes",
  );
}

const DID = /^(?:\p{L}{2,}[^e\s]ed|began|begun|held|made|met|wrote|sent|built) /iu;

const FIELDS_START = /(?<=[,;.:] |[([|\n]| -{1,2}>? )\S|\b(?:\d ?x|due|owner|priority|likelihood)/gi;

/** A line that ends in a score is a risk, and one that ends in two fields is a record of some kind. */
function byFields(setting: Setting, text: string, type?: ItemType): ItemType | undefined {
  const runs = createRuns(setting, plainForm(text));
  // To try every word as the start of the fields takes longer than all the rest of the reading.
  const mayClose = [...plainForm(text).matchAll(FIELDS_START)].some(
    ({ index }) => runs.between(index, text.length)?.phrases.length,
  );
  const { cut = 0, run } = (mayClose && runs.closing(0, text.length)) || {};
  const { likelihood, owner, due, priority } = merged(run?.phrases.map(({ given }) => given) ?? []);
  if (cut === 0) return undefined;
  if (likelihood) return "risk";
  const fields = [owner, due, priority].filter(Boolean).length;
  return fields > 1 || (fields === 1 && type && priority) ? (type ?? "action") : undefined;
}
