// What is said of a change request, in loose words.
import { Gist } from "../../language/gist/gist.ts";
import type { Slots } from "../../language/gist/slots.ts";
import { COUNT } from "../../language/gist/spoken.ts";
import type { Taken } from "../../language/gist/taken.ts";
import type { Stretch } from "../../language/sentences.ts";
import { getItem } from "../../register/items/items.ts";
import { REF_PATTERN } from "../../register/items/refs.ts";
import { type ItemType, WORKFLOW } from "../../register/items/workflow.ts";
import { readMoney } from "../../register/method/amounts.ts";
import { defineGist } from "../../toolkit/commands/command.ts";
import { itemAskedOf } from "../../toolkit/commands/shows-item.ts";

export const hasVerdict = (type: ItemType) => WORKFLOW[type].verdict !== undefined;

const A_VERDICT =
  "approv(?:e|es|al|ed)|sign(?:ed|ing)?[- ]?off|sign \\S+ off|decision|decid(?:e|es)|(?:yes|yay|yea) ?(?:or|/) ?(?:no|nay)|go[- /](?:ahead|no[- ]go)|verdict|ruling|rule on|signature|sign|authori[sz](?:ation|e)|blessing|ok|okay|thumbs up(?:/down| or down)?|green ?light|consent|agreement|(?:a|her|his|their) (?:yes|answer|call|nod)|(?:make|take|have) the (?:final |last )?(?:call|say|word)|say[- ]so|(?<=see what \\S+ )(?:says|thinks)";
const SENT = "put|send|submit|forward|fwd|route|present|go(?= to)|refer|past|in front of";
const SENDING = `${SENT}|table|(?:fire|ping|shoot|bounce|pass|hand|push|kick|issue|take|ship|lob|chuck|throw|wing|flick)(?= .*(?:over|across|to) )`;

export const putting = defineGist<{ ref: string; to?: string }>({
  cue: `${SENDING}|ask|get|request|needs?|want|like|seek|obtain|ping|chase|loop|ready for|over to|let(?= \\S+ (?:decide|approve|sign))|see (?:what|if|whether)|should (?:see|decide|look)|^(?:can|could)(?! (?:you|we|i) )`,
  kinds: ["put_change"],
  byValues: true,
  mood: "any",
  known: `${SENDING}|ready|time|whether|reject|formal|ask|change|across|mrs?|ms|dr|review|look|see|run|way|desk|consideration`,
  spare: 2,
  label: ({ ref, to }) => `Put ${ref} to ${to ?? "its decider"}`,
  async read(slots) {
    if (slots.isQuestion && !slots.says("^(?:can|could)") && !slots.isExpected) return undefined;
    const [to, another] = slots.takePeople();
    // "Hand CR-1 to Sam" gives it an owner, and "Sam's OK on CR-1" may have been given.
    const isForVerdict = slots.isCued
      ? slots.takeAll(A_VERDICT).length > 0 || (to && slots.says(SENT))
      : slots.take(`for (?:\\S+ ){0,2}(?:${A_VERDICT})|to (?:approve|decide|sign)`);
    const ref = (isForVerdict || slots.isExpected) && (await slots.takeItem(hasVerdict));
    // "I want to approve it" gives the verdict.
    const isOther = slots.says(
      "(?:want|like|need) to (?:approve|reject|sign)|down as|as approved|(?:is|be) (?:now )?the (?:approver|decider)|make \\w+ (?:the |its )?(?:decider|approver)|(?:has|have|already|just|s) (?:approved|signed)|put (?:it|that) through|put (?:his|her|their) signature|went to|sent",
    );
    // "Put CR-2 to bed" names nobody, and its decider was not asked for.
    const isToOther =
      !to &&
      slots.find("to (?!(?:its|the) decider|be |get |see )\\p{L}+").length > 0 &&
      !slots.says(A_VERDICT);
    return ref && !another && !isOther && !isToOther && !slots.isInDoubt ? { ref, to: to?.text } : undefined;
  },
});

/** Between a verb and its particle. */
const IT = "(?: \\S+){0,5}?";
const WILL_NOT =
  "(?:won'?t|will not|wouldn'?t|do(?:es)? ?n[o']?t|is ?n[o']?t|are ?n[o']?t|not|refus(?:es|ed) to)(?: going to| gonna| be| want to| prepared to| willing to)?";
const VERDICTS = {
  rejected: `reject(?:s|ed|ing|ion)?|declin(?:e|es|ed|ing)|(?:turn(?:s|ed|ing)?|knock(?:s|ed)?|sh[o]+t|voted|struck)(?=${IT} (?:down|back))|sa(?:id|ys) no|a (?:\\w+ )?no|nope|non-?starter|pull(?:s|ed) the plug|didn'?t go for|${WILL_NOT} (?:go(?:ing)? (?:ahead|for|with)|having|pay(?:ing)?|fund(?:ing)?|want|proceed(?:ing)?|hav(?:e|ing) (?:it|any)|buy(?:ing)?|happening|interested|doing|wear)(?!.* (?:yet|until|till)\\b)|(?:won't|will not) approve(?!.* (?:yet|until|till|unless|without)\\b)|veto(?:ed)?|refused(?! to)|(?:thr[eo]wn?|kicked|ruled)(?=${IT} out)|thumbs[- ]down|[👎❌]|binn?(?:ed)?|nixed|killed|axed|canned|scrapped|ditched|spiked|quashed|passed on|no from|denied|no[- ]go|^no (?:to|on|for)|(?:decided|ruled|voted|is) against|(?:answer|verdict|decision)(?:'s|(?: \\S+){0,4} (?:is|was)) no|not accepted by|(?:is|was|'s) (?:dead|off the table)`,
  approved: `go ahead(?= with|\\W*$)|(?<!to )approve|(?<=(?:want|like|happy|agreed|decided|going) to )approve|approv(?:es|ed|ing)|sign(?:ed|s|ing)(?=${IT} off)|sa(?:id|ys) (?:yes|go|ok|okay|fine|do it|to go ahead|crack on)|a (?:\\w+ )?yes|green[- ]?li(?:ght|ghted|t)|ok(?:ayed|'d|d|ed)|authori[sz]e[ds]|ratified|endorsed|sanctioned|blessed|rubber[- ]?stamped|cleared|consented|signed|(?:a|good to) go|(?:happy|keen|agreed|(?:told|wants?) us|we can|free)(?: for us)?(?: to)? (?:proceed|go ahead|pay|fund|(?:crack|press|get) on|start)|(?:happy|fine|good|ok) with(?= (?:${REF_PATTERN})| the .{3,40} change)|(?<=is )through|yes (?:to|on|for)|decided (?:for|in favour of)|(?:gave|given|gives)(?=${IT} (?:the|his|her|their) (?:blessing|approval|thumbs up|nod|go[- ]ahead|ok|all[- ]clear))|(?:got|went|gone|sailed) through|(?:waved|nodded)(?=${IT} through)|(?:yes|thumbs up|ok|go[- ]ahead|sign[- ]?off) from|[👍✅✔]|over the line|on board with|(?<=(?:record|log|minute|note) \\S+ )(?:approval|sign[- ]?off)|agree[ds](?! to (?:reject|decline|look|consider|think|review))|accept(?:ed|s)|(?:answer|verdict|decision)(?:'s|(?: \\S+){0,4} (?:is|was)) yes|(?<=(?:his|her|their) )signature|(?<=(?:got|gave|given|have|has|received) (?:us )?(?:the |her |his |their |an? |\\w+'s )?)(?:approval|sign[- ]?off|go[- ]ahead|thumbs[- ]up|nod|blessing|ok|okay|all[- ]clear)|approval (?:\\S+ ){0,3}(?:came|received|granted|is in)`,
  implemented:
    "implemented|delivered|shipped|deployed|released|rolled out|(?:went|gone) (?:live|in|out)|(?<=(?:is|been|was|now|'s|are|all|as|we|'ve|have) )(?:built|live|in prod(?:uction)?|in place|installed|fitted|reali[sz]ed|done|completed?|finished|up and running)|done(?=\\W*$)",
};

export const deciding = defineGist<{
  ref: string;
  status: string;
  by?: string;
  decidedOn?: string;
  note?: string;
}>({
  cue: Object.values(VERDICTS).join("|"),
  kinds: ["decide_change"],
  byValues: true,
  mood: "tells",
  known: `${Object.values(VERDICTS).join("|")}|gave|given|change|cr|happy|built|live|through|thumbs|nod|blessing|approval|work|under|production|prod|fully|week|complete|done|quote|price|answer|verdict|decision|writing`,
  spare: 2,
  label: ({ ref, status }) => `Mark ${ref} as ${status}`,
  async read(slots) {
    const statuses = Object.entries(VERDICTS).filter(([, words]) => slots.saysHere(words));
    const isAwaited = /\b(?:be|needs?|needing|waiting|awaiting|get|until|before|will|ll)\b/.test(
      slots.before(slots.cue).replace(/\b(?:can|should|to) be (?:marked|recorded)/, ""),
    );
    const [named, another] = slots.takePeople();
    const ref = (slots.isCued || slots.isExpected || named) && (await slots.takeItem(hasVerdict));
    // A new price beside a verdict is more than this can hold.
    const isPriced = slots
      .find(String.raw`\p{Sc}?\d[\d,.]*k?`)
      .some((one) => /\b(?:at|for) $/.test(slots.before(one)));
    if (!ref || isAwaited || isPriced) return undefined;
    const by = another && another.text !== named?.text ? nearest(slots.cue, named, another) : named?.text;
    const [status] = statuses[0] ?? [];
    if (!status) return ["approved", "rejected"].map((one) => ({ ref, status: one, by }));
    for (const words of slots.tagged("status")) slots.place(words);
    // "The quote for CR-2 is done" is not about the change itself.
    if (status === "implemented" && slots.saysHere("quote|price|estimate|paperwork|form")) return undefined;
    if (status === "implemented") return { ref, status, note: slots.takeReason() };
    return { ref, status, by, decidedOn: takeDayOfVerdict(slots), note: slots.takeReason() };
  },
});

const PAST_DAY = String.raw`yesterday(?!')|(?:last|on) (?:mon|tues|wednes|thurs|fri|satur|sun)day(?!'| \d| the \d)|(?:\d+|${COUNT}) days ago|on (?:\w+day )?(?:the )?\d\d?(?:st|nd|rd|th)? (?:of )?\p{L}+(?: \d{4})?`;
/** The day in "approved to start on Monday" is the work's, and in "the quote that we sent on Monday" the quote's. */
const OF_ANOTHER_EVENT = /\b(?:to|for|that|which|and|start\w*|begin\w*|effective|due|sent|raised|quoted)\b/;

function takeDayOfVerdict(slots: Slots): string | undefined {
  const day = slots
    .find(PAST_DAY)
    .find(
      (one) =>
        slots.isBesideCue(one) &&
        !OF_ANOTHER_EVENT.test(slots.rest.slice(slots.cue.end, one.start).replace(/\bto (?=¦)/, "")) &&
        slots.isDate(one.text),
    );
  return day && slots.place(day).text;
}

/** In "Sam says Cleo approved it", the one beside the verdict gave it. */
function nearest({ start }: Stretch, ...people: (Taken | undefined)[]): string | undefined {
  const gap = (one?: Taken) => Math.abs((one?.start ?? Number.POSITIVE_INFINITY) - start);
  return people.sort((one, other) => gap(one) - gap(other))[0]?.text;
}

const THE_CHANGES = "changes|change requests|crs|variations";
const LONGEST_QUESTION = 200;
const AWAITED =
  "pending|undecided|outstanding|unapproved|(?:a?waiting|awaits?|needs?|needing|requires?)(?= (?:[\\w']+ ){0,3}(?:decision|approval|sign[- ]?off|answer))|(?:not|\\w+n'?t|yet to|still to)(?= (?:\\w+ ){0,2}(?:decided|signed|answered))|to decide|to approve|sitting with|waiting (?:on|for)|up in the air|in limbo|on the table|in the queue";

export const askingWhatWaits = defineGist({
  cue: AWAITED,
  mood: "asks",
  known: "what|which|still|yet|decision|decided|approval|sign|signed|answer|answered|read|give|see|yes|no",
  spare: 0,
  read(slots) {
    // A list gives no total.
    if (slots.says("how (?:much|many days)|costs?|totals?|adds? up|comes? to|worth")) return undefined;
    const [named, another] = slots.takePeople();
    const by = named?.text ?? (slots.says("my|i|(?:on|for|with) me") ? "me" : undefined);
    return slots.take(THE_CHANGES) && !another && slots.leftOver === 0 ? { by } : undefined;
  },
});

/** It names no person or item, so it needs no project to be read. */
export function asksForTotals(text: string): boolean {
  const gist = new Gist(text);
  const known =
    "what|whats|where|stand|how|much|many|show|tell|give|money|cost|costs|price|days|value|total|totals|sum|add|adds|added|up|come|comes|worth|overall|altogether|together|far|date|until|till|which|approved|agreed|signed|off|implemented|pending|waiting|awaiting|undecided|decided|decision|approval|nobody|not|yet|still|sitting|tied|versus|vs|against|compared|running|project|budget|extra|would|if|said|yes|save";
  return (
    text.length < LONGEST_QUESTION &&
    gist.takeCue(
      `${THE_CHANGES}|change (?:control|log)|(?:cr|change(?: request)?)(?= totals)|(?<=of (?:approved )?)change`,
    ) &&
    gist.says("totals?|sum|add(?:s|ed)? up|comes? to|how much|how many days|value|worth|cost us|added") &&
    gist.says(
      "^(?:cr|change) totals|approved|agreed|signed off|pending|a?waiting|undecided|(?:nobody|not)\\W*\\w* decided|so far|to date",
    ) &&
    gist.isAsking &&
    gist.isPlain(gist.says("if we rejected.*save") ? `${known}|rejected` : known) &&
    gist.isWhole
  );
}

/** An item's card answers these. */
export const askingTerms = defineGist({
  cue: "how (?:many days|much|long)|price|costs?|who|approver|decider|approved?|rejected|signed|decided|decision|status|where|news|latest|update|happening",
  mood: "asks",
  known:
    "what|whats|who|why|when|add(?:s|ing)?|takes?|costs?|costing|price|plan|schedule|timeline|extra|days|many|how|much|remind|current|latest|quoted?|decid\\w+|approv\\w+|reject\\w+|sign\\w*|yet|ever|end|stand|again|change|request",
  spare: 0,
  read: itemAskedOf(hasVerdict),
});

const LESS = "less|fewer|shorter|cheaper|quicker|off";

export const pricing = defineGist({
  cue: String.raw`(?=cr[- ]?\d|cr ${COUNT}|change request|the .{3,40} change\b|(?:re-?)?(?:pric|quot)e|\d+ days,? not )`,
  kinds: ["set_fields"],
  roles: ["cost", "decider"],
  byValues: true,
  mood: "tells",
  known: `(?:re-?)?(?:pric|quot|estimat|cost)\\w*|gone|goes|went|comes|takes?|adds?|revised|new|more|extra|effort|schedule|impact|change|not|instead|rather|than|around|plus|dropped|risen|increased?|reduced?|total|plan|timeline|programme|wrong|correct|typo|actual|rests|sits|lies|upwards?|downwards?|another|knock|shave|top|runs?|work|only|${LESS}|longer|dearer`,
  async read(slots) {
    slots.takeAll(String.raw`(?:not|from|instead of|was) \d{1,3}(?: days?)?(?![\d,.k])`);
    const days = slots.takeDays();
    const [cost, second] = slots.takeAmounts();
    const decides =
      !slots.says(SENDING.replace("put|", "")) &&
      slots.take(
        "approver|decider|decision[- ]maker|authority|(?:who |will |to )?decides?|(?:will|to) (?:approve|sign off)|(?:decision|sign[- ]?off|approval)(?= .*(?:rests|sits|lies|belongs|moves|is (?:now )?with))|(?<='s )(?:call|decision)",
      );
    const [by] = decides ? slots.takeNewPeople() : [];
    const isStep = slots.saysHere(
      String.raw`by (?:\W?\d\S*|${COUNT})|another(?! look)|on top|\S+ more days?|(?:\d\S*|days?|weeks?) (?:${LESS}|more|longer|dearer|extra(?! days))|\S+ (?:fewer|less) days?|^add`,
    );
    const isOtherMoney = slots.says(
      "reserve|contingency|invoiced?|paid|spent|sav(?:e|es|ed|ing)|budget|margin",
    );
    const ref = (cost || days || by) && !second && !isOtherMoney && (await slots.takeItem(hasVerdict));
    if (!ref) return undefined;
    if (!isStep) return { ref, cost: cost?.text, days: days ? String(days) : undefined, by: by?.text };

    const { db, scope } = slots.situation;
    const now = await getItem(db, scope, ref);
    const sign = slots.saysHere(
      `${LESS}|down|drop(?:ped)?|reduced?|cut|discount(?:ed)?|lower(?:ed)?|trim(?:med)?|decreased?|fallen|shorten(?:ed)?`,
    )
      ? -1
      : 1;
    const moved = (from: number | null, step?: number) =>
      step ? String((from ?? 0) + sign * step) : undefined;
    return {
      ref,
      cost: moved(now.cost, cost && readMoney(cost.text, scope.method.currency)),
      days: moved(now.days, days),
    };
  },
});
