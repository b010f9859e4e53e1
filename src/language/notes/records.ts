// Which lines of a set of notes are records. Most are not: take what is marked, or plainly is one.

import { merged } from "../entries/runs.ts";
import { nameAtStart } from "../entries/subject.ts";
import type { Setting } from "../entries/values.ts";
import { startsWithVerb } from "../entries/verbs.ts";
import { DANGLING, wordCount } from "../sentences.ts";
import { ownerNamed, teammateIn, teammateStarting } from "./claims/doers.ts";
import { type Informed, sentencesIn } from "./claims/hunches.ts";
import { isLost, isProcedure, isVerdict } from "./claims/motions.ts";
import { isOrder } from "./claims/tasks.ts";
import { signsOf } from "./claims/weights.ts";
import type { Found } from "./found.ts";
import { type Heading, headingWithin, readHeading } from "./headings.ts";
import { recordsIn } from "./line-records.ts";
import { amongOthers, SHORT_LIST } from "./neighbours.ts";
import { type Line, RANKS } from "./outline.ts";
import { subjectIn, topicUnder } from "./subjects.ts";
import { withWorry } from "./worries.ts";

interface Open {
  line: Line;
  rank: number;
  heading?: Heading;
  found?: Found;
  children: Line[];
  /** Of a heading: a line directly under it was a record. */
  hasRecords?: boolean;
}

const PARAGRAPH_WORDS = 30;
/** With no more lines than this beside its records, a text is a list and not full notes. */
const FEW_OTHERS = 3;

/** The records among these lines, and the lines that hold none. */
export function findRecords(setting: Informed, lines: Line[]): { found: Found[]; others: Line[] } {
  const found: Found[] = [];
  const others: Line[] = [];
  const above: Open[] = [];
  const outermost: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const place = placeOf(setting, line, lines[at - 1], lines[at + 1]);
    const { rank } = place;
    while ((above.at(-1)?.rank ?? 0) >= rank) above.pop();
    const headings = above.flatMap((one) => one.heading ?? []);
    const rule = ruling(headings);
    const list = above.find(({ heading }) => heading && heading === rule);
    const type = rule?.given.type;
    const holds = list && holdsFor(line, list, above);
    const under = {
      holds,
      also: rule?.also,
      given: merged([...headings.map(({ given }) => given), { type: holds && type }]),
    };
    const parent = above.findLast((one) => one.found)?.found;
    const isDetail =
      !!parent &&
      (parent.certainty === "marked" || (parent.certainty === "plain" && parent.line.text.endsWith(":"))) &&
      !above.at(-1)?.heading;
    // The last name in a list of who came owns nothing that follows it.
    const isGuest = holds === "people" && rank === RANKS.prose;
    const heading = isGuest ? undefined : (place.heading ?? groupOf(setting, line, lines[at + 1], under));

    if (isVerdict(line.text) && !isDetail && !heading && type !== "action") {
      settle(found, others, line, isDefeated(lines, at) ? undefined : above.at(-1)?.line);
      continue;
    }
    const explains = holds === "records" && isAside(setting, lines, at, above.at(-1), list);
    const context: Heading = isDetail
      ? { given: stepOf(parent) }
      : explains
        ? { ...under, holds: "old" }
        : under;
    const signs = signsOf({
      nested: line.rank > RANKS.bullet + 2,
      mooted: headings.some(({ holds }) => holds === "agenda" || holds === "ideas"),
    });
    const siblings = above.at(-1)?.children ?? outermost;
    siblings.push(line);
    const stated = heading ? [] : withWorry(setting, recordsIn(setting, line, { ...context, signs }));
    const own = stated.map((one): Found => {
      const isOver =
        one.type === "question"
          ? isAnswered(lines, at) || (holds === "agenda" && line.cells)
          : (one.type === "decision" || one.certainty === "plain") &&
            isDefeated(lines, at) &&
            !isLost(sentencesIn(one.sentence ?? one.text)[0] ?? "");
      return isOver ? { ...one, certainty: "doubtful", claim: undefined } : one;
    });
    const kept = isDetail ? own.filter(({ certainty }) => certainty !== "doubtful") : own;
    const topic = kept.length > 0 ? topicUnder(setting, above, lines) : undefined;
    for (const one of kept) {
      one.topic = topic;
      one.siblings = siblings;
      one.list = holds === "records" || holds === "likely" ? list?.line : undefined;
    }
    if (list && list === above.at(-1) && kept.length > 0) list.hasRecords = true;
    found.push(...kept);
    // A name alone under an action is its owner's.
    if (isDetail && parent.type === "action" && teammateStarting(setting, line.text) === line.text)
      parent.given = merged([ownerNamed(setting, line.text), parent.given]);
    else if (kept.length === 0 && isDetail && !heading && !line.ticked) parent.details.push(line);
    else if (kept.length === 0 && !heading) others.push(line);
    // Bullets under a line of prose are as often a new list as they are more about that line.
    above.push({
      line,
      rank,
      heading,
      children: [],
      found:
        line.form === "bullet" || line.text.endsWith(":")
          ? (kept.findLast(({ worry }) => worry) ?? kept.at(-1))
          : undefined,
    });
  }
  return { found: amongOthers(found, lines.length > SHORT_LIST && others.length > FEW_OTHERS), others };
}

/** A step under someone's action is theirs too, unless it names another. */
function stepOf({ type, given: { owner } }: Found): Heading["given"] {
  return type === "action" && owner ? { owner } : {};
}

/** Whether a line in a list of records only tells of the others. */
function isAside(setting: Setting, lines: Line[], at: number, over?: Open, list?: Open): boolean {
  const [last, line, next] = [lines[at - 1], lines[at], lines[at + 1]];
  if (!line) return false;
  const words = wordCount(line.text);
  const isUnderTopic = over !== list && !over?.heading?.given.owner && !over?.heading?.given.stranger;
  // "CMake" under "Build systems:" is one of some things, and no task.
  if (line.form === "bullet")
    return (
      isUnderTopic &&
      words <= 3 &&
      line.rank > RANKS.bullet &&
      !startsWithVerb(line.text) &&
      !teammateIn(setting, line.text)
    );
  // The first paragraph under "Conclusion" states it, and those after that explain it.
  return (
    line.form === "prose" &&
    ((words > PARAGRAPH_WORDS && over?.line !== last) || (isUnderTopic && next?.form === "bullet"))
  );
}

const ANSWER = /^A(?:ns(?:wer)?)?\d?: /;

/** Whether an "A:" follows a question, perhaps after a few words more about it. */
function isAnswered(lines: Line[], at: number): boolean {
  const next = lines.slice(at + 1, at + 4).find(({ text }) => ANSWER.test(text) || /^Q\w*: /.test(text));
  return ANSWER.test(next?.text ?? "");
}

/** Whether a motion's own line, or the short ones on who seconded it, end in "Failed". */
function isDefeated(lines: Line[], at: number): boolean {
  const next = lines.slice(at + 1, at + 4).find(({ text }) => isLost(text) || !isVerdict(text))?.text ?? "";
  return isLost(lines[at]?.text ?? "") || (isLost(next) && wordCount(next) <= 6);
}

/** Once "Action items" has had its own lines, a smaller heading that names nobody may start another subject. */
function holdsFor(line: Line, list: Open, above: Open[]): Heading["holds"] {
  const below = above.slice(above.indexOf(list) + 1);
  const isLeft =
    list.hasRecords && below.some(({ line, heading }) => line.form === "heading" && !heading?.given.owner);
  if (!isLeft) return list.heading?.holds;
  return line.form === "bullet" && list.heading?.holds === "records" ? "likely" : undefined;
}

/** The nearest heading that says what it holds. "This week" under "Tasks" takes nothing from that. */
function ruling(headings: Heading[]): Heading | undefined {
  const [nearest, outer] = headings.filter(({ holds }) => holds).reverse();
  return nearest?.holds === "likely" && outer?.holds === "records" && outer.given.type === nearest.given.type
    ? outer
    : nearest;
}

/** "Approved" under a line makes that line a decision, unless one was already taken from there. */
function settle(found: Found[], others: Line[], verdict: Line, about?: Line): void {
  const last = found.at(-1);
  const isTaken =
    last &&
    last.certainty !== "doubtful" &&
    (last.type === "decision" || (last.line === about && (!!last.given.owner || !last.claim)));
  const isFresh =
    about && wordCount(about.text) >= 3 && !isProcedure(about.text) && !/\bnotes\b/i.test(about.text);
  if (!isFresh || isTaken) {
    others.push(verdict);
    return;
  }
  if (last?.line === about) found.pop();
  if (others.includes(about)) others.splice(others.indexOf(about), 1);
  found.push({
    line: about,
    text: about.text,
    type: "decision",
    given: {},
    certainty: "plain",
    details: [verdict],
  });
}

const MAYBE_NAMES = /^(@?[\p{L}\p{N}]+)(?: \+ \p{Lu}\p{L}*)?:?$/u;

/** In a list of actions, "Website" or "Zed" with bullets under it only groups them. */
function groupOf(setting: Setting, line: Line, next: Line | undefined, under: Heading): Heading | undefined {
  const isLabel = line.text.endsWith(":") || (wordCount(line.text) <= 3 && under.given.type === "action");
  const lead =
    line.form === "heading" && under.given.type === "action" ? teammateIn(setting, line.text) : undefined;
  if (under.holds === "records" && lead) return { given: ownerNamed(setting, lead) };
  if (under.holds !== "records" || !isLabel || (next?.rank ?? 0) <= line.rank) return undefined;
  // One word may be a name that fits nobody, and then the actions are not the asker's.
  const [, word] = under.given.type === "action" ? (MAYBE_NAMES.exec(line.text) ?? []) : [];
  if (word && !line.ticked && !under.given.owner) return { given: ownerNamed(setting, word) };
  if (line.form === "heading") return undefined;
  const isTask =
    (isOrder(line.text) || DANGLING.test(line.text.slice(0, -1))) &&
    wordCount(line.text) > 1 &&
    !/follow(?:s|ing):$/.test(line.text);
  const [owner, ...others] = nameAtStart(setting, line.text)?.people ?? [];
  return isTask || line.ticked ? undefined : { given: owner && others.length === 0 ? { owner } : {} };
}

/** A line need not be marked up to be a heading: "Action items:" is one. */
function placeOf(setting: Informed, line: Line, last?: Line, next?: Line): Pick<Open, "rank" | "heading"> {
  const hasChildren = (next?.rank ?? 0) > line.rank;
  const endsOpen = /:\s*(?:\([^()]*\))?$/.test(line.text);
  const mayHead =
    line.form === "heading" ||
    endsOpen ||
    hasChildren ||
    (line.form === "prose" && wordCount(line.text) <= 5 && !/\w: .*[.!]$/.test(line.text));
  // "Next steps on the roof #12" and "TODO (Tess) ring the roofer" only hold a heading's words.
  const isSentence =
    line.form !== "heading" &&
    !endsOpen &&
    wordCount(line.text) > 4 &&
    (/\.$|#\d|^TODO \(/.test(line.text) || line.links.length > 0);
  const heading =
    mayHead && !isSentence && !line.cells && line.ticked === undefined
      ? readHeading(setting, line.text)
      : undefined;
  if (line.form === "heading") return { rank: line.rank, heading };
  if (line.rank === RANKS.prose) {
    const endsList = last !== undefined && last.rank >= RANKS.bullet;
    // "AOB" is a heading even in plain text.
    const isPart =
      wordCount(line.text) <= 3 &&
      /^\p{Lu}[\p{L} ]+$/u.test(line.text) &&
      !subjectIn(setting, line) &&
      !teammateStarting(setting, line.text);
    const isLabel = heading?.holds || (endsOpen && wordCount(line.text) <= 8) || endsList || isPart;
    // At a stand-up, a name heads its "Yesterday: …" and "Today: …".
    const isTurn = heading?.given.owner && next && headingWithin(setting, next.text);
    return { rank: isLabel ? RANKS.label : line.rank - (isTurn ? 0.5 : 0), heading };
  }
  // A bullet that heads nothing below it heads the bullets beside it.
  return {
    rank: heading?.holds && !hasChildren && line.rank === RANKS.bullet ? line.rank - 1 : line.rank,
    heading,
  };
}
