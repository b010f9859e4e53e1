// The words that make a sentence a question, put it in doubt, or start its reason.
import { NOT } from "../negation.ts";
import type { Stretch } from "../sentences.ts";

export const BECAUSE =
  /(?<=\s)(?:because(?: of)?|cos|coz|cuz|bc|b\/c|since|seeing (?:as|that)|given(?: that)?|due to|owing to|on (?:the )?(?:basis|grounds?) (?:that|of)|on account of|(?:the |my |our )?(?:reason(?:ing)?|rationale|justification|motive|motivation)(?: is| being)?(?: that|:)?|why[:?]|(?<!long |soon |far |well |much )as(?! (?:is|long as|soon as|far as|it stands|of|well|per|my|our|\w+ed|\w+ing|an?)\b)) (?=\S)/g;

const POLITE = String.raw`\b(?:(?:can|could|would|will) (?:you|u|we|i)|(?:can|could) (?:that|this|it) (?:go|be)|please|pls)\b`;
/** "Sam, who accepts it" asks nothing. */
const RELATIVE = String.raw`(?<=\w \S+, )wh(?:o|ich)\b(?!.*\?)`;
const QUESTION = new RegExp(
  [
    String.raw`\b(?:remind me|tell me|to know|asking|wondering)(?: please)? (?:wh(?:at|o|en|ich|ere|y)|how)\b`,
    String.raw`(?:^|[,.!:-] )(?:(?:so|and|ok) )?(?!${RELATIVE})(?:wh(?:at|o|en|ich|ere|y)(?! we\b| went\b| happened:| (?:worked|did(?:n't| not) (?:go|work))(?: well)?(?::| -))'?s?|hows?|is(?! there a way| it possible)|are|has|have (?:we|you)|(?:have|was|were)(?=[^.!]*\?)|do(?:es)? (?!not|nothing)|did(?! not)|any(?:thing|one|body)?(?! (?:of mine|urgent)))\b`,
    String.raw`\b(?:is|are|was|by|on) (?:what|when|who|which one|how much)\W*$`,
    String.raw`^(?!.*${POLITE}).*\?\W*$`,
  ].join("|"),
);
export const isQuestion = (plain: string) => QUESTION.test(plain);

/** These ask how something is getting on, which is named next. */
export const NEWS_OF =
  "where (?:we are|we're|s?he is|s?he's|they are|things are|things stand|we stand)(?: at| up to)? (?:with|on)|what(?:'s| is) (?:happening|going on|the (?:latest|status|news|progress)) (?:with|on|of)|how (?:s?he's|s?he is|we are|we're) (?:getting on|doing) with|how(?= the .{1,60} (?:is|are) (?:going|coming along|progressing)\\b)";
/** "Ask Tom where we are with the refunds bug" puts no new question, if there is such an item. */
export const ASKS_FOR_NEWS = `(?:ask|check with)(?= \\S+(?: \\S+)? (?:${NEWS_OF}))`;

export const SHOWING =
  /\b(?:show|list|tell me|remind me|let me know|(?<=you |please )confirm|give me|run|pull up|search|find|check|(?:may|can|could) (?:i|we) (?:have|see|get)|(?:need|want|like) to (?:know|see))\b/;

const DOUBT = new RegExp(
  String.raw`${NOT}(?!-go)|\b(?:doubt\w*|worr\w+|fear|unsure|wonder\w*|if|unless|whether|in case|in the event|assuming|suppos(?:e|ing)|might|maybe|perhaps|probably|should we|thinking|consider\w*|nobody|no one|nearly|almost|partly|partially|provisionally|tentatively|possibly|leaning|tempted|inclined|minded to|about to|debating|discuss(?:ing)?|reckons?(?=.*\b(?:will|ll)\b)|hop(?:e|es|ing|efully)|expect(?:s|ing)?|(?:un)?likely to|reluctant|unwilling|(?<!for )once(?! an? | per | every |-over)|when|yet to|refus\w+ to|would(?! (?:you|u|like|love|be (?:good|great|grateful))))\b`,
);
const IF = "if(?! (?:you|u|possible|that|it's|so|any\\w*|need\\w*|ok\\w*)\\b)";
/** After the cue: "she accepts it only if we pay". */
const CONDITION = new RegExp(
  String.raw`\b(?:(?<!see |ask |check |know |out )${IF}|provided|providing|(?:as|so) long as|on condition|subject to|in principle|as soon as(?! possible| you)|once (?:we|s?he|they|it|the))\b`,
);
/** An earlier clause of the sentence: "if it rains, move it". */
const SUPPOSING = new RegExp(
  String.raw`(?:^|[.!?] )(?:${IF}|unless|should (?!we|i)|suppos\w+|assuming|in case)\b[^.!?]*$`,
);
/** The clause after: "approved, but only if we pay". */
const PROVISO = new RegExp(
  String.raw`^(?:(?:but )?only (?:if|when|once)|${IF}|provided|providing|(?:as|so) long as|on condition|subject to|(?:but )?not yet|(?:but )?nothing(?:'s| is)? (?:agreed|decided|confirmed|official))\b`,
);

/** Whether a clause is denied or only supposed. What comes after its cue can only set a condition. */
export function isDoubted(plain: string, { start, end }: Stretch, cue?: Stretch, next?: Stretch): boolean {
  return (
    DOUBT.test(plain.slice(start, cue?.start ?? end)) ||
    CONDITION.test(plain.slice(cue?.end ?? end, end)) ||
    SUPPOSING.test(plain.slice(0, start)) ||
    (!!next && PROVISO.test(plain.slice(next.start)))
  );
}
