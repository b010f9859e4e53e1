// Accepting a risk and setting a review date, in loose words.
import type { Slots } from "../../language/gist/slots.ts";
import { MONTHS } from "../../register/dates/time-words.ts";
import { hasPart, isLandmark } from "../../register/items/record-types.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { defineGist } from "../../toolkit/commands/command.ts";
import { itemAskedOf } from "../../toolkit/commands/shows-item.ts";

export const isAcceptable = (type: ItemType) => hasPart(type, "acceptance");
const SPAN = String.raw`(?:(?:the )?next |another |a further |a period of |the coming )?((?:\w+|a couple of|a few) (?:day|week|fortnight|month|quarter|year)s?)`;
const UNTIL =
  "until|untill|till|til|thru|through(?: to)?|up (?:to|until)|expir(?:es|ing|y)(?: on| at| date)?:?|ends|ending|lapses|runs out|up till|as far as|to";

function takeEnd(slots: Slots): string | undefined {
  const [span] = slots.take(`for ${SPAN}`)?.groups ?? [];
  const [month] =
    slots.take(
      `(?:through(?:out)?|thru|for (?:the rest|all) of) (${MONTHS.join("|")}|the (?:month|quarter|year))(?! \\d)`,
    )?.groups ?? [];
  if (month) return `end of ${month}`;
  // A day that cannot be read is passed on, to be refused with the reason.
  return span
    ? `in ${span}`
    : (slots.takeDay(UNTIL) ??
        slots.take("(?:until|till|til) ([^,;.¦]+?)(?= because| as | since |[,;.]|$)")?.groups[0]);
}

const WITHDRAWN =
  "(?:tak(?:e|es|ing) back|took back|withdr[ae]w\\w*|revok\\w+|rescind\\w*|retract\\w*|cancel\\w*|end|remove|lift|drop|clear|undo|pull\\w*|reverse|scrap)(?= (?:\\S+ ){0,2}acceptance)|(?:no longer|stop|scrap|forget) (?:\\w+ to )?accept\\w*|(?:not|n't) accept\\w*(?= .*any ?(?:more|longer))|changed (?:my|his|her|our|their) minds? (?:about|on) accepting|un-?accept|(?<=acceptance .{0,20})(?:withdrawn|revoked|cancell?ed|rescinded)";

const INSTEAD = {
  reduce: "mitigat(?:e|ing)|reduc(?:e|ing)",
  transfer: "transfer(?:ring)?",
  avoid: "avoid(?:ing)?",
};

export const withdrawing = defineGist({
  cue: WITHDRAWN,
  mood: "tells",
  known: "accept\\w*|risk|instead|switch|strategy|changed|mind",
  async read(slots) {
    const ref = await slots.takeItem(isAcceptable);
    const strategy = Object.entries(INSTEAD).find(([, words]) => slots.take(words))?.[0];
    slots.takePeople();
    const note = slots.takeReason();
    return ref ? { ref, strategy, note } : undefined;
  },
});

const ACCEPTS =
  "accept(?:s|ed|ing|ance)?|tolerat(?:e|es|ed|ing)|li(?:ve|ves|ving) with|put up with|(?:ok|okay|fine|comfortable|happy|cool|content|relaxed) with(?= .* (?:until|till|til) )|run(?:ning)? with|carry(?:ing)?|carries|swallow(?:s|ing)?|eat(?:s|ing)?|wear(?:s|ing)?|bear|absorb|stomach|shoulder|sit (?:on|with)|suck up|(?:tak(?:e|es|ing)|run(?:ning)?) (?:the risk|the hit|(?:our|my|a) (?:chances?|punt|gamble))";

/** After an acceptance, this sets the next review, and is no part of the reason. */
export const LOOK_AGAIN =
  "(?:(?:and|but|then|so|we'll|we will|i'll|let'?s|to) )*(?<!the |an? |next |our )(?:look|review|revisit|reassess|re-?check|check|come back)(?: (?:at|to|on)(?= (?:it|this)))?(?: (?:it|this))?(?: again| back)?";

export const accepting = defineGist<{
  ref: string;
  by?: string;
  until?: string;
  review?: string;
  reason?: string;
}>({
  cue: `${ACCEPTS}|(?:take|taking|suck)(?= .{1,40} (?:on the chin|up\\b)(?<=chin|it up))|(?:let|ride)(?= .{1,40} (?:ride|out)\\b(?<=ride|it out))`,
  kinds: ["accept_risk"],
  mood: "tells",
  known: `${ACCEPTS}|risks?|own|happy|agreed?|decided|willing|prepared|content|signed|sign|valid|behalf|owner|effective|writing|who|extend|renew|take|responsibility|name|live|ride`,
  spare: 2,
  label: ({ ref }) => `Accept ${ref}`,
  async read(slots) {
    if (slots.saysHere(`strategy|rather than|instead of|ask|to confirm|(?<!we |i )needs? to|${WITHDRAWN}`))
      return undefined;
    const review = slots.takeDay(LOOK_AGAIN, "(?:on )?\\w+days|today|yesterday");
    if (review) slots.doubt("plain");
    const until = takeEnd(slots);
    const ref = await slots.takeItem(isAcceptable);
    // In "on R-1, the client accepted the test results", what is accepted is no risk.
    if (/^ (?:the|an?|our|their|your|my) (?!(?:\w+ )?(?:¦|risk))/.test(slots.rest.slice(slots.cue.end)))
      return undefined;
    slots.takeAll("(?:that|this) one|in my name");
    const people = slots.takePeople();
    const lead = slots.before(slots.cue);
    // In "Sam tells me Jo accepts it", the last one before the cue accepts.
    const named = people.findLast(({ start }) => start < slots.cue.start) ?? people[0];
    const isOwn = /\b(?:i|me)\b/.test(lead) && !(named && lead.includes(named.text.toLowerCase()));
    const by = isOwn || slots.says("by me") ? undefined : named?.text;
    slots.takeAll(
      "mark it accepted|for now|for the time being|as is|as it stands|on the chin|my (?:call|decision|responsibility)|on my head|do nothing|no action|within (?:our |risk )?(?:appetite|tolerance)|from my side",
    );
    const reason = slots.takeReason();
    const isMoreThanStrategy =
      until || review || reason || by || isOwn || slots.isExpected || !slots.says("accept\\w*|tolerate");
    if (/\bstrategy\b/i.test(reason ?? "")) return undefined;
    if (new Set(people.map(({ text }) => text)).size > 1) slots.doubt("faint");
    return ref && isMoreThanStrategy ? { ref, by, until, review, reason } : undefined;
  },
});

/** An item's card answers these. */
export const askingOfAcceptance = defineGist({
  cue: "accept(?:ed|ance)|reviews?",
  mood: "asks",
  known:
    "who|when|why|what|whats|how|long|until|till|which|date|expir\\w+|runs?|ends?|lasts?|reason|grounds|next|due|anyone|yet|still|valid|remind|again|hang",
  spare: 0,
  read: itemAskedOf(isAcceptable),
});

export const confirming = defineGist({
  cue: "confirm(?:ed|ation)?|check with|verify",
  kinds: ["ask_to_confirm"],
  spare: Number.POSITIVE_INFINITY,
  mood: "tells",
  async read(slots) {
    const isAsked =
      slots.says("ask|get|have|need|want|request|send|check with|obtain|seek|chase") || slots.isExpected;
    const ref = !slots.says(WITHDRAWN) && (await slots.takeItem(isAcceptable));
    return ref &&
      isAsked &&
      (slots.says(String.raw`accept\w*`) || (slots.isExpected && !slots.says("is|was|has")))
      ? { ref }
      : undefined;
  },
});

export const reviewing = defineGist<{ refs: string[]; when: string }>({
  cue: String.raw`(?:next |re-?)?reviews?(?: date)?|re-?(?:visit|assess|check|evaluat|examin|look|consider)(?:e|ed)?|(?<=be )(?:reviewed|looked at)|look(?:ing)? (?:again(?: at)?|at)|(?:another|a fresh|a second) (?:look|once-over|pass|check|glance)|(?:come|circle|check|get) back|check[ -](?:in )?on|next check(?:[ -]?in)?|(?<!car )park(?:ed|ing)?|snooze|shelve|mute|hide|sleep|return to|eyeball|(?:bug|bother|nag|pester|hassle) (?:me|us)|touch base|(?:worry|think|hear) about(?= .* (?:until|till|til|before|again) )|out of (?:the )?reviews?|ignore|forget about|resurface|can wait|leave(?= .{1,40} (?:alone|be|until|till) )|(?:see|discuss|check|control|consider|assess|talk about|go over|raise)(?= .{0,40}again)|(?:back )?on (?:the agenda|the back ?burner|ice)|remind (?:me|us)(?= about)|(?:bring|pick)(?=(?: \S+){1,4} (?:back|up)\b)`,
  kinds: ["review_again"],
  byValues: true,
  mood: "any",
  known:
    "again|until|till|til|schedule|next|date|push|move|reviews?|look|time|don't|doesn't|not|remind|due|risk|issue|both|each|alone|keep|defer|diary|diarise|book|no|hasn't|changed|moved|another|necessary|before|revisit|take|fresh|point|see|give|worry",
  label: ({ refs, when }) => `Review ${refs.join(", ")}: ${when}`,
  async read(slots) {
    if ((slots.isQuestion && !slots.isExpected) || slots.says("wh(?:at|en|ich|o)")) return undefined;
    if (!slots.isCued && !slots.isExpected && !slots.says("again")) return undefined;
    // "I'll look at it tomorrow" is a remark, so "it" will not do.
    const named = slots.takeRefs((type) => !isLandmark(type));
    const pointer = slots.says("again|review") ? undefined : "(?!)";
    const refs = named.length > 0 ? named : [(await slots.takeItem(undefined, pointer)) ?? []].flat();
    slots.takeAll("for now|right now|at the moment");
    const [span] = slots.take(`(?:for|in|after) ${SPAN}(?:'? time)?`)?.groups ?? [];
    const when = span ? `in ${span}` : slots.takeDay(undefined, "today|this morning|yesterday|now");
    const isDeadline =
      slots.saysHere("by|due(?! for)") && !slots.says("next review|again") && !slots.isExpected;
    // "Don't bring it up until April" is the one negative that sets a date.
    const isDenied =
      slots.isInDoubt &&
      !slots.says("until|till|til|before|for (?:a|another|\\d+)|(?:has|have)n'?t (?:changed|moved)");
    const isForSomeone = slots.takePeople().some((one) => slots.isBesideCue(one));
    return refs.length > 0 && when && !isForSomeone && !isDeadline && !isDenied
      ? { refs, when: when.replace(/^(?:until|till|til|for|to) /i, "") }
      : undefined;
  },
});
