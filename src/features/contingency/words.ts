// The reserve and estimates, in loose words.
import { AMOUNT } from "../../language/gist/slots.ts";
import { hasPart } from "../../register/items/record-types.ts";
import { parseAmount } from "../../register/method/amounts.ts";
import { defineGist } from "../../toolkit/commands/command.ts";

/** As a noun: not "reserve a room", and not a contingency plan. */
const RESERVE =
  "contingency(?! plan)(?: (?:reserve|budget|fund|pot|provision|allowance))?|(?<=(?:the|our|a|risk|management|project|from|of|in|much) )reserves?|reserve(?= ?(?:[:=?]|$|is|to|of|left))|risk (?:budget|pot|fund|allowance|provision|money|buffer)|(?:the|our) (?:pot|kitty|buffer|war ?chest|cushion|slush fund)|rainy[- ]day (?:fund|money)";
const DRAWING = "draw(?:n|ing)?(?: ?down)?|drew(?: down)?";

export const askingWhatIsLeft = defineGist({
  cue: `${RESERVE}|(?<=(?:we|been) )drawn down|drawdowns|(?:money|budget|enough)(?= .*(?:left|put by|set aside|to cover|for) (?:for )?(?:the |our )?risks)|p[- ]?(?:[58]0|fifty|eighty)|monte[- ]?carlo`,
  kinds: ["contingency"],
  known:
    "how|much|what|whats|where|left|remain\\w*|balance|enough|used|spent|drawn|still|far|position|cover|risks?|open|money|p[58]0",
  spare: Number.POSITIVE_INFINITY,
  mood: "asks",
  read: (slots) =>
    slots.takeAmounts().length > 0 ||
    slots.says("about|mention\\w*|how (?:do|can) (?:i|we)|who|set|remove|delete")
      ? undefined
      : {},
});

export const settingReserve = defineGist<{ amount: string; adds?: boolean; cuts?: boolean }>({
  cue: RESERVE,
  kinds: ["set_reserve"],
  mood: "tells",
  known:
    "top\\w*|bump\\w*|rais\\w+|increas\\w+|cut|reduc\\w+|lower\\w*|add\\w*|another|extra|given|gave|approved|agreed|allocated|aside|hold\\w*|risk|project|total|budget|sponsor|more|signed|amount\\w*|equals?|stands|totals?|new|finance|fixed|granted|ring|fenced|earmarked|revised|change|start\\w*",
  spare: 2,
  label: ({ amount, adds, cuts }) =>
    `${adds ? "Raise the reserve by" : cuts ? "Cut the reserve by" : "Set the reserve to"} ${amount}`,
  read(slots) {
    const [amount, second] = slots.takeAmounts();
    const isOther = slots.saysHere(
      `${DRAWING}|back to|used?|spen[dt]|left|remaining|burn\\w*|eat\\w*|dip\\w*|charge|out of|from (?:the )?(?:reserve|contingency)|enough|could(?! you| we)|may`,
    );
    if (!amount || second || isOther) return undefined;
    const lead = slots.before(amount);
    const isOff =
      /^ (?:off\b|(?:of .{1,30} )?back\b)/.test(slots.plain.slice(amount.end)) ||
      /\b(?:(?:clawed|took|taken|handing|giving|hand|give) back|minus|lose|lost|losing) $|(?:^| )-$/.test(
        lead,
      );
    // In "it was topped up, so make it 240k" the amount is the new total.
    const isTotal = /\bto $|\b(?:mak(?:e|es|ing)|set|now|is|stands|totals?)\b(?!.*\b(?:add|top))/.test(lead);
    const isStep =
      /\b(?:by|another|extra|additional|further|add(?:ed|ing)?|up with|plus|up|down)(?: an?)? $|\+ ?$/.test(
        lead,
      ) ||
      /^ (?:more|extra|less|on top|top[- ]up|(?:in|on)?to (?:the|our))\b/.test(
        slots.plain.slice(amount.end),
      ) ||
      (slots.says("add|top\\w*(?: it)? up") && !isTotal) ||
      isOff;
    const isCut =
      isOff ||
      slots.says(
        "cut|reduc\\w+|lower\\w*|decreas\\w+|down|trim\\w*|less|shr[iu]nk|slash\\w*|drop\\w*|shav\\w+",
      );
    return {
      amount: amount.text,
      adds: (isStep && !isCut) || undefined,
      cuts: (isStep && isCut) || undefined,
    };
  },
});

export const drawing = defineGist<{ amount: string; ref?: string; back?: boolean; reason?: string }>({
  cue: `${DRAWING}|${RESERVE}|(?:put|give|hand)(?= \\S+ back)`,
  kinds: ["draw_down"],
  mood: "tells",
  known: `${DRAWING}|t[ao]o?ke?|us(?:e|ed|ing)|spen[dt]|releas\\w+|charge|fund|pay|dip\\w*|book|allocate|cover|consumed?|ate|eaten|debit|deduct|withdraw|against|towards|under|respect|authori[sz]e|costs?|goes|paying|sum|credited|pull|grab|tap|raid`,
  spare: 4,
  label: ({ amount, ref, back }) =>
    back ? `Put ${amount} back from ${ref}` : `Draw ${amount} against ${ref}`,
  async read(slots) {
    const amounts = slots.takeAmounts();
    if (amounts.length === 0) return undefined;
    // What it was spent on may sound like any title, so only a risk or an issue is known by its words.
    const [ref = await slots.takeItem((type) => type === "risk" || type === "issue"), another] =
      slots.takeRefs();
    if (another) return undefined;
    const back = slots.take(
      "back|return(?:ed)?|refund(?:ed)?|unspent|unused|credit(?:ed)?|reverse|reinstate",
    );
    // Of several amounts, the one that is given back stands nearest to that word.
    const distance = ({ start }: { start: number }) => Math.abs(start - (back?.start ?? 0));
    const [amount] = amounts.toSorted((one, other) => distance(one) - distance(other));
    // With an item and an amount, little else can be meant.
    const isOther = slots.saysHere(
      "(?:could|would)(?! you| we| i| like)|may(?! i)|won'?t|can'?t|not|set|increase|raise|top up|add|enough|aside|allow",
    );
    if (!amount || (amounts.length > 1 && !back) || (isOther && !back)) return undefined;
    if (!ref && !slots.says(`${DRAWING}|(?:out of|from) (?:the |our )?(?:${RESERVE})`)) return undefined;
    slots.takeAll(RESERVE);
    const reason =
      slots.takeReason() ??
      slots.take("(?:for|to pay for) (\\p{L}[^,;.¦]{3,}[^,;.¦ ])(?=[,;.]|$)")?.text.replace(/^.*?for /, "");
    return { ref, amount: amount.text, back: back ? true : undefined, reason };
  },
});

export const estimating = defineGist({
  cue: "costs?|estimates?|range|best|worst|likely|probably|anywhere|between",
  kinds: ["set_fields"],
  roles: ["cost"],
  byValues: true,
  mood: "any",
  known:
    "cost\\w*|estimat\\w+|range|best|worst|most|likely|probably|expected|low|high|min\\w*|max\\w*|case|between|optimistic|pessimistic|realistic\\w*|anywhere|somewhere|least|impact|lo|mid|hi|happens|lands|hits|bites|maybe",
  spare: 3,
  async read(slots) {
    if (slots.find(AMOUNT).length < 2 || slots.isQuestion) return undefined;
    const ref = await slots.takeItem((type) => hasPart(type, "cost"));
    slots.takeAll("(?:three|3)[- ]point|from");
    const size = (typed: string) => parseAmount(typed.replace(/^\D+/, "")) ?? 0;
    const amounts = slots.takeAmounts().map(({ text }) => text);
    // In "5k to 20k, most likely 10" the last goes by the others.
    const [bare] = slots.take("(?<=(?:likely|probably|about) )(\\d{1,3})")?.groups ?? [];
    if (bare) amounts.push(bare + (/[km]$/i.exec(amounts.at(-1) ?? "")?.[0] ?? ""));
    const isRange =
      amounts.length === 3 ||
      (amounts.length === 2 &&
        slots.says("between|range|anywhere|somewhere|best|worst|max(?:imum)?|at most"));
    return ref && isRange && !/\d/.test(slots.rest)
      ? { ref, cost: amounts.sort((one, other) => size(one) - size(other)).join(" / ") }
      : undefined;
  },
});
