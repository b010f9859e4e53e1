// The costlier a wrong reading, the plainer the request must be. These are the words that ask for each such change.
import { fold } from "../base/text.ts";
import type { Kind } from "./labels.ts";
import { NOT } from "./negation.ts";
import { plainForm } from "./words.ts";

const word = (stems: string) => new RegExp(`\\b(?:${stems})\\b`);

/** Without one of its words, a clause does not move an item to that status. */
export const MOVING_WORDS: Partial<Record<Kind, RegExp>> = {
  close: word(
    "close[ds]?|closing|resolv\\w*|fixe?d|done|finish\\w*|complete[ds]?|sorted|solved|confirm\\w*|paid|delivered|met|received|arrived|approved|decided|settled|agreed|signed|dealt|tick(?:ed)?|cross(?:ed)? \\w+ off|dun|retired?|shut|cleared|validated|verified|true|holds|actioned|sent|shipped|passed|repaired|gone|(?:is|are|was|s) (?:now |all )?over|granted|landed|came|reached|achieved|wrap(?:ped)?|moot|works|working|no longer|correct|deployed|(?:went|gone) live|turned up|back (?:up|online)|running again|made the call|finali[sz]w+|final|mended|remediated|satisfied|fulfilled|discharged|submitted|attained|nailed|wraps|tickw*|(?:cross|strike|mark|knock|check)w* (?:w+ )?off|off (?:the|my|our) (?:w+ )?(?:list|plate|register|log)|put (?:w+ )?(?:to (?:bed|rest)|right)|taken care of|behind us|is history|in the bag|took place|went away|held up|checks out|spot on|(?:were|was) right|won'?t ?fix|(?:i|we) (?:just |finally )?(?:did|wrote|ordered|booked)|can (?:go|come off)(?=$)|(?:ve|have|has) (?:been |just |now )*\\w+ed",
  ),
  failed: word(
    "let us down|happen?e?d|hapened|occurr?e?d?|materiali[sz]ed|realised|crystallised|(?:came|come) true|hit|fired|triggered|missed|failed|false|wrong|incorrect|invalid\\w*|dispro\\w+|unfounded|become|became|convert|promote|turn(?:ed)?|fell|fallen (?:through|over)|slipped|(?:came|come) (?:to pass|about|and went)|(?:took|taken) place|eventuated|struck|bit us|an? (?:miss|no show)|(?:now an?|a) (?:reality|issue)|real now|refuted|bust(?:ed)?|blown|mistaken|did happen|no longer (?:holds?|true|hypothetical)|(?:did ?n.?t|does ?n.?t|never|not|has ?n.?t|was ?n.?t) (?:\\w+ )?(?:hold|deliver\\w*|arrived?|come|came|met|true|fulfilled|honoured|achieved|reached|turn(?:ed)? up)",
  ),
  void: word(
    "void\\w*|deleted?|remove[d]?|drop|withdraw\\w*|scrap\\w*|bin|erase|trash|discard|strike|struck|rid|kill|cancel|duplicates?|dupe?|mistake|error|accident|twice|disregard|ignore|retract|del|nuke|wiped?|zap|junk|chuck|eliminate|take \\w+ out|(?:should ?n.?t|should never) (?:exist|have been (?:logged|raised))",
  ),
  supersede: word("super[sc]ede[ds]?|replace[ds]?|overruled|reversed|overtaken|obsolete|overrides"),
  reopen: word(
    "re-? ?op\\w+|open|again|back|regress\\w+|reinstate\\w*|revive|reactivate|recurred|returned|resurfaced|restore|un-? ?(?:close|resolve|tick)\\w*|resurrect|premature\\w*|too (?:soon|early)|not|\\w+n'?t",
  ),
  start: word(
    "start\\w*|beg[aiu]n|under ?way|progress|wip|working|mitigat\\w+|kick\\w*|commenc\\w+|pick\\w*|investigating|looking|dealing|on it|in hand|in flight|worked on|looked (?:into|at)|tackling|digging|crack\\w+ on|doing|ongoing|active\\w*",
  ),
};

const HEDGE = new RegExp(
  `(?:${NOT}|\\b(?:might|may|maybe|perhaps|could|will|would|'ll|should|being(?! (?:mitigat|work|look|investigat|dealt))|getting|almost|nearly|partly|half|if|when|once|until|unless|before|whether|hope\\w*|going to|about to|likely|expect\\w*|yet|who|why))\\b`,
);
/** These hold a hedge's word, and still ask for it. */
const ASKING =
  /\b(?:(?:can|could|would|will) (?:you|u|we)|(?:may|should|could) (?:now |accordingly )?be (?=clos|mark|void|delet|remov|re-?open|reinstat|resolv|struck|treated|withdrawn)|(?:i|we)(?:'d| would) like|no longer|^no\b|(?:we|you) (?:should|may|could))/g;

/** "Remove the link" and "that date is a mistake" are about a part of an item, which stays. */
const PART_OF_ITEM = word(
  "(?:un)?link\\w*|belongs?|connect\\w+|due date|deadline|owner|assignee|mitigation|section",
);

/** Whether some clause asks for this move, with no "not", "might" or "when" before its word. */
export function asksToMove(kind: Kind, text: string): boolean {
  const words = MOVING_WORDS[kind];
  if (!words) return true;
  const plain = fold(plainForm(text.replace(/[✅✔☑]|:(?:white|heavy)_check_mark:/gu, " done")));
  if (kind === "void" && PART_OF_ITEM.test(plain) && !/\bvoid/.test(plain)) return false;
  if (/^(?:is|was|has|have|did|are)\b.*\?$/.test(plain)) return false;
  return plain.split(/[,;:.!?] | - | (?:so|but|and) /).some((clause) => {
    const match = words.exec(clause);
    const before = match && governing(clause.slice(0, match.index), clause.slice(match.index));
    const isDenial = (kind === "reopen" || kind === "failed") && match && new RegExp(NOT).test(match[0]);
    return (
      before !== null &&
      (!!isDenial || !HEDGE.test(before)) &&
      !/\b(?:yet|tomorrow|next \w+|soon)$|^(?:close|void|reopen) \S+ (?:when|if|once|after|unless) /.test(
        clause,
      )
    );
  });
}

/** The words before a move that can put it in doubt. A "not" in the reason for a bare order does not reach that order. */
function governing(before: string, move: string): string {
  const words = (before + move)
    .replace(ASKING, (asking) => " ".repeat(asking.length))
    .slice(0, before.length);
  const isOrder =
    /^(?:close|reopen|void|delete) (?:it\b|[a-z]{1,2}-?\d)/.test(move) &&
    !new RegExp(`(?:${NOT}|\\b(?:to|ever|just|yet|we|you|i)) +$`).test(words);
  return isOrder ? words.replace(new RegExp(NOT, "g"), "") : words;
}

/** Whether anything in the words is a "not", an "if" or a "might", or they ask. */
export function isHedged(text: string): boolean {
  return (
    HEDGE.test(fold(plainForm(text)).replace(ASKING, "")) ||
    /\?\s*$|\b(?:tomorrow|next \w+|soon)\b/i.test(text)
  );
}

/** What nobody needs any more is closed, and was never done. */
export function isGivenUp(text: string): boolean {
  return /\b(?:(?:not|\w+n'?t|no longer) (?:needed|need it|required|relevant|going ahead|happening)|off the table|won'?t ?(?:do|fix)|moot)\b/i.test(
    plainForm(text),
  );
}

/** "And mark it in progress", beside some other change. */
export function asksToStart(filler: string): boolean {
  const asks =
    /(?:^|[,.:;] |\b(?:status|(?:set|mark|move|put)(?: it| that| \.{3})?)(?: is| to| as)? )(?:in progress|mitigating|started)(?=$|[,.;]| and| please| \.{3})/;
  const words = fold(filler);
  return asks.test(words) && asksToMove("start", words);
}

const leading = (verbs: string) =>
  new RegExp(
    `(?:^|[,.;:!?-] |\\b(?:so|and|please|pls|kindly|(?:can|could|would) you|let ' s) )(?:${verbs})\\b`,
  );
const ORDERS: [Kind, RegExp][] = [
  [
    "close",
    leading(
      "close|resolve|confirm(?= (?:assumption|it|that one))|tick|(?:check|cross) off|we(?: ' ve| have)? made the call",
    ),
  ],
  ["failed", /\brisk (?:has )?(?:happene?d|occurr?ed)\b/],
  ["set_fields", /\b(?:is|s) (?:now )?(?:back (?:to being|with|to) (?:mine|me)|mine again)\b/],
  ["reopen", leading("reopen")],
  ["void", leading("void")],
  ["set_fields", leading("push|postpone|defer|extend|reassign|assign|bump|rescore|make (?:it|that)|call it")],
];

/** The changes whose own verb starts a clause. `words` are as the network reads them. */
export function kindsOrdered(words: string): Kind[] {
  return ORDERS.filter(([, pattern]) => pattern.test(words)).map(([kind]) => kind);
}

const REGRET = word(
  "oops|argh|sorry|mistake|error|accident\\w*|should ?n.?t have|didn.?t mean|my last|how it was",
);
const TAKING_BACK =
  /(?:^|[.,!] |(?:can|could) you |please |kindly )(?:(?:undo|reverse|revert) (?:it|that|my last change)|(?:put|change|roll) (?:it|that) back(?: (?:to )?how it was)?)(?:,? please)?\W*$/;

/** "Please revert it" may be said of anything. With a word of regret it is about the last change. */
export function asksToUndo(text: string): boolean {
  const plain = fold(plainForm(text));
  return !plain.includes(":") && REGRET.test(plain) && TAKING_BACK.test(plain);
}

/** Stored text is replaced only by words that name it. */
export const REPLACING_WORDS = {
  title: word(
    "re-?nam\\w+|re-?titl\\w+|titl\\w+|re-?word\\w*|wording|call(?:ed)?|name[d]?|(?:should|to) (?:say|read)|typo",
  ),
  description: word("desc\\w*|details?|detail\\w+|background"),
  response: word(
    "mit\\w*|plan|response|treatment|contingency|fallback|controls?|ans\\w*|resolution|reason|rationale|outcome|finding|repl(?:y|ied)",
  ),
};
