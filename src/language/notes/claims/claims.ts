import { wordCount } from "../../sentences.ts";
import { plainForm } from "../../words.ts";
import { guessedClaim, type Informed, oddsOf } from "./hunches.ts";
import { statementsIn } from "./statements.ts";
import { tasksIn } from "./tasks.ts";
import { type Claim, signsOf } from "./weights.ts";

const LONGEST_SENTENCE = 600;
const BRIEF_WORDS = 4;
const RAMBLING_WORDS = 30;
/** All minutes say when the next meeting is, and it is nobody's task. */
const NEXT_MEETING =
  /^(?:the |our )?(?:next|this) (?:\w+ )?meeting (?:is|will|to|comes)\b|^we(?:'ll| will) (?:meet|reconvene) (?:again|next|on)\b/i;
const TROUBLES = ["issue", "dependency"];

/** Every record that a sentence may be, by its wording and by the network. `others` are what its place suggests. */
export function claimsIn(setting: Informed, sentence: string, others: Claim[] = []): Claim[] {
  // An address holds words that nobody said. Its stand-in keeps the others in their places.
  const plain = plainForm(sentence.slice(0, LONGEST_SENTENCE)).replace(/https?:\S+/g, (url) =>
    "#".repeat(url.length),
  );
  const statements = statementsIn(setting, plain);
  const tasks = tasksIn(setting, plain);
  // "We will use Postgres" has a task's form, but chooses a course.
  const isCourse = statements.some(({ signs }) => signs.includes("course") || signs.includes("settled"));
  const worded = [...tasks.filter(({ signs }) => !(isCourse && signs.includes("we"))), ...statements];
  const hunch = setting.hunches.get(sentence);
  const all = [...worded, ...(hunch ? [guessedClaim(setting, sentence, hunch)] : []), ...others];
  const shape = signsOf({
    brief: wordCount(plain) <= BRIEF_WORDS,
    rambling: wordCount(plain) > RAMBLING_WORDS,
    leadIn: plain.endsWith(":"),
    advising: /\byour?\b/i.test(plain),
  });
  const isBygone = /\b(?:was|were|did|had)\b/.test(plain);
  const isLasting = /\b(?:still|yet|again)\b/i.test(plain);
  return all.map((claim) => ({
    ...claim,
    signs: [
      ...claim.signs,
      ...shape,
      ...signsOf({
        procedure: claim.type === "action" && !claim.doer && NEXT_MEETING.test(plain),
        bygone: isBygone && claim.type !== "decision",
        lasting: TROUBLES.includes(claim.type) && isLasting,
      }),
    ],
    odds: hunch && oddsOf(hunch, claim.type),
  }));
}
