// A command in loose words. It becomes a reading like any other, so one verdict decides both the trace and who answers.

import { asOneClause } from "../../language/clauses.ts";
import { readCommand, typeAtStart } from "../../language/commands.ts";
import { withSpokenMarks, withSpokenRefs } from "../../language/dictation.ts";
import { readOpening } from "../../language/entries/opening.ts";
import { type Found, readWith } from "../../language/gist/evidence.ts";
import { Gist } from "../../language/gist/gist.ts";
import { ASKS_FOR_NEWS } from "../../language/gist/moods.ts";
import { sentenceForEach } from "../../language/gist/several.ts";
import { Slots } from "../../language/gist/slots.ts";
import { EVIDENCE, type Evidence, type Expected, expectedFrom } from "../../language/gist/taken.ts";
import { parseList } from "../../language/list-command.ts";
import type { Parts } from "../../language/parts.ts";
import { namesIn } from "../../language/reader.ts";
import { LIKELY, plainReading, type Understanding } from "../../language/reading.ts";
import { wantsPrivacy } from "../../language/sharing.ts";
import { cardInView, settingOf } from "../../language/situation.ts";
import type { Clause } from "../../language/tagger.ts";
import { readWords } from "../../language/words.ts";
import { TYPES } from "../../register/items/record-types.ts";
import { refsIn } from "../../register/items/refs.ts";
import type { Command } from "../../toolkit/commands/command.ts";
import { type ChatTurn, commandsOf } from "../../toolkit/services.ts";
import { inProject } from "../../toolkit/turn.ts";
import type { ReadTurn } from "./follow-reader.ts";
import { situationOf } from "./situation.ts";

const LONGEST = 400;
/** How sure the network must be of a kind. A cue bears it out, so less will do. */
const EXPECTED = { cued: 0.4, alone: 0.7 };
const CONFIDENCE: Record<Evidence, number> = { whole: 1, plain: 0.8, faint: LIKELY, slight: 0.3 };
/** These ask for something else, whatever they go on to say. */
const OTHER_ORDER =
  /^\W*(?:please )?(?:(?:add |leave )?(?:an? )?(?:note(?!(?<!an? note) that|(?<=please note) (?!on |to |\S+:)| (?:to self|(?:to|for) (?:our |the )?(?:future|next|record|lessons?)))|comment)|answer|resolve|reopen|void|escalate|rename|update (?:on|for))\b/i;
const AS_A_TYPE = new RegExp(
  `\\bas an? (?:new )?(?:${TYPES.join("|")})\\b|\\b(?:an?|new) (?:action|task|to-?do)\\b`,
  "i",
);

type Match = Found<unknown> & { command: Command };

/** A plain gist comes before the reader, and a fainter one only takes the place of a reading that is no better. */
export async function withGist(
  turn: ReadTurn,
  text: string,
  byReader: () => Promise<Understanding>,
): Promise<Understanding> {
  const named = (await bestMatch(turn, text, "named")) ?? (await matchForEach(turn, text));
  if (named && isPlain(named)) return understood(named);
  const own = await byReader();
  if (!isWeak(turn, text, own)) return own;
  const match = named ?? (await bestMatch(turn, text, "unnamed"));
  return match ? understood(match, own) : own;
}

/** Whether a command's cue is plainly there. The network alone is no match for a form. */
export async function hasRival(turn: ChatTurn, text: string): Promise<boolean> {
  if (!turn.scope || cuedIn(turn, text).length === 0) return false;
  const match = await bestMatch(await situationOf(inProject(turn)), text, "cued");
  return !!match && isPlain(match);
}

const isPlain = ({ evidence }: Match) => evidence === "whole" || evidence === "plain";

function isWeak(
  { threadItem }: ReadTurn,
  text: string,
  { by, verdict, readings: [best] }: Understanding,
): boolean {
  if (!best) return true;
  // In an item's thread a reply is a note, which loses nothing.
  if (threadItem && best.kind === "note") return new Gist(text).isQuestion;
  if (by === "command" || best.doubtful?.length) return false;
  return verdict === "declined" || best.requests.length === 0 || best.confidence <= LIKELY;
}

function understood({ command, args, evidence, unused }: Match, own?: Understanding): Understanding {
  const reading = (some: unknown[]) =>
    plainReading(command.name, some.map(command.call), {
      confidence: CONFIDENCE[evidence],
      unexplained: unused,
    });
  if (evidence !== "slight")
    return { by: "reader", verdict: evidence === "whole" ? "sure" : "likely", readings: [reading(args)] };
  // Too slight to take a card's place, or to say that a question was misread.
  if (own?.verdict === "likely" && own.readings[0]?.requests.length) return own;
  const offered = args.map((one) => ({ ...reading([one]), label: command.gist?.label?.(one) }));
  const others = own?.verdict === "torn" ? own.readings.slice(0, 1) : [];
  return { by: "reader", verdict: "torn", readings: [...offered, ...others] };
}

function cuedIn({ features }: ChatTurn, text: string): Command[] {
  const whole = new Gist(text);
  return commandsOf(features).filter(({ gist }) => gist && whole.says(gist.cue));
}

/** A command is `named` by its cue or by the network. The `unnamed` go by their values alone. */
async function bestMatch(
  turn: ReadTurn,
  typed: string,
  among: "cued" | "named" | "unnamed",
): Promise<Match | undefined> {
  const { tagger } = turn;
  if (!tagger || typed.length > LONGEST || typed.includes("\n")) return undefined;
  if (OTHER_ORDER.test(typed) || wantsPrivacy(typed)) return undefined;
  if (cardInView(turn)?.request.kind === "create" && refsIn(typed).length === 0) return undefined;
  const text = withSpokenRefs(withSpokenMarks(typed));
  const cued = cuedIn(turn, text);
  if (cued.length === 0 && (typeAtStart(text) || parseList(text))) return undefined;

  const names = await namesIn(turn);
  const clause = onlyRequest(await tagger(text, readWords(text, names)));
  const opening = readOpening(settingOf(turn, names), text);
  const asksForNews = !text.includes(":") && new Gist(text).says(ASKS_FOR_NEWS);
  // "Record that Sam accepts R-2" asks for no new item.
  const isRaising = opening
    ? !asksForNews && (opening.given.type || !/ that $/.test(text.slice(0, opening.end)))
    : AS_A_TYPE.test(text);

  const matches: (Match & { rank: number })[] = [];
  for (const command of commandsOf(turn.features)) {
    const { gist } = command;
    if (!gist || (isRaising && !(gist.raises && gist.raises === (opening?.given.type ?? gist.raises))))
      continue;
    const isCued = cued.includes(command);
    const expected = clause && expectedOf(command, clause, isCued);
    const isAmong = {
      cued: isCued,
      named: isCued || expected,
      unnamed: !isCued && !expected && gist.byValues,
    };
    const found = isAmong[among] && (await readWith(gist, new Slots(turn, names, text, expected)));
    if (found)
      matches.push({ ...found, command, rank: 2 * EVIDENCE.indexOf(found.evidence) + (expected ? 0 : 1) });
  }
  const [best] = matches.sort((one, other) => one.rank - other.rank);
  return best && !(await readCommand(turn, text)) ? best : undefined;
}

/** Each item must get the same command, and a card. */
async function matchForEach(turn: ReadTurn, text: string): Promise<Match | undefined> {
  if (!turn.tagger || text.length > LONGEST || !/ and |[,;&] /.test(text) || cuedIn(turn, text).length === 0)
    return undefined;
  const all: Match[] = [];
  for (const sentence of sentenceForEach(text, await namesIn(turn))) {
    const match = (await bestMatch(turn, sentence, "named")) ?? (await bestMatch(turn, sentence, "unnamed"));
    const { command } = all[0] ?? match ?? {};
    if (!match || match.evidence === "slight" || match.command !== command) return undefined;
    all.push(match);
  }
  const unused = [...new Set(all.flatMap((one) => one.unused))];
  return all[0] && { ...all[0], args: all.flatMap(({ args }) => args), unused, evidence: "plain" };
}

/** A message as one clause, unless the network finds requests of several kinds in it. */
function onlyRequest(clauses: Clause[]): Clause | undefined {
  const kinds = new Set(clauses.map(({ kinds }) => kinds[0]?.kind).filter((kind) => kind !== "none"));
  return kinds.size > 1 ? undefined : asOneClause(clauses);
}

function expectedOf({ gist }: Command, clause: Clause, isCued: boolean): Expected | undefined {
  const least = isCued ? EXPECTED.cued : EXPECTED.alone;
  const likely = clause.kinds.find(({ kind, chance }) => chance >= least && gist?.kinds?.includes(kind));
  const expected = likely && expectedFrom(clause.as(likely.kind));
  return !gist?.roles || expected?.spans.some(({ role }) => gist.roles?.includes(role))
    ? expected
    : undefined;
}

/** For one clause of several that the network takes for this command, which then needs no cue. */
export async function expectedGist(turn: ChatTurn, { gist }: Command, parts: Parts): Promise<unknown> {
  if (!gist || !turn.scope) return undefined;
  const expected = expectedFrom(parts.tagging, parts.tagging.spans[0]?.words[0]?.start);
  const slots = new Slots(await situationOf(inProject(turn)), parts.names, parts.whole, expected);
  const found = await readWith(gist, slots);
  if (!found || found.evidence === "slight") return undefined;
  parts.explainAll();
  parts.strays.push(...found.unused);
  parts.certainty *= CONFIDENCE[found.evidence];
  return found.args[0];
}
