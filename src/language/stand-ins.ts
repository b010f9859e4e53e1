// The log has no sign-off of a milestone and no alarm. Words that ask for one get the nearest record, and are told so.
import { clip } from "../base/text.ts";
import { isInternal } from "../register/access/audience.ts";
import { getItem, listItems } from "../register/items/items.ts";
import { isLandmark, STEP_TYPE } from "../register/items/record-types.ts";
import { REF_PATTERN, refsIn } from "../register/items/refs.ts";
import { WORKFLOW } from "../register/items/workflow.ts";
import type { Request } from "../register/operations/operations.ts";
import type { CreateRequest } from "../register/proposals/requests.ts";
import { itemSpokenOf, type Target } from "./descriptions.ts";
import { dayFrom } from "./entries/values.ts";
import { NO_ALARM } from "./raising.ts";
import { type Situation, settingOf } from "./situation.ts";
import { plainForm } from "./words.ts";

interface StandIn {
  request: Request;
  remark?: string;
}

const whole = (pattern: string) =>
  new RegExp(`^(?:please |(?:can|could) you )?(?:${pattern})(?:,? (?:please|pls))?[.!?]?$`, "iu");
const SIGN = "(?:sign[ -]?off(?: on)?|accept|approve)";
const NAME = String.raw`(?<name>\S+(?: \S+)??)`;
const WHAT = "(?<what>[^,.;:]{2,60}?)";
const BY = "(?:,? by (?<due>[^,.;:]{2,30}?))?";
const ASKS_TO_SIGN = [
  whole(`(?:ask|get) ${NAME} (?:to ${SIGN}|for (?:sign[ -]?off|acceptance|approval) (?:of|on)) ${WHAT}${BY}`),
  whole(`(?:ask|get) ${NAME} to sign ${WHAT} off${BY}`),
  whole(`(?:send|put) ${WHAT} to ${NAME} for (?:sign[ -]?off|acceptance|approval)${BY}`),
];
/** A refusal counts too, since the words are kept whole. */
const SIGNS = new RegExp(
  `(?:^|\\b(?:i|we)(?:'m|'re|'ve| am| are| have)? (?:(?:hereby|formally|happy to|can|can't|cannot|don't|do not) )?)(?:${SIGN}|sign(?:ed|ing) off(?: on)?|accepted) ([^,.;:]{2,80})`,
  "iu",
);
const REMINDS = whole(
  `remind me (?:(?:on )?(?<before>.{3,30}?) )?(?:about|of|re|to (?:look at|check(?: on)?)) (?<ref>${REF_PATTERN})(?: (?:on )?(?<after>.{3,30}?))?`,
);
const SIGN_OFF = "Do you sign off";
const TITLE_CHARS = 80;

export async function readStandIn(situation: Situation, text: string): Promise<StandIn | undefined> {
  return situation.scope.role === "client"
    ? signed(situation, text)
    : ((await askedToSign(situation, plainForm(text))) ?? reminder(situation, plainForm(text)));
}

const named = ({ ref, title }: Target) => `${ref} ${clip(title, TITLE_CHARS, "…")}`;

function raising({ scope, link }: Situation, { ref }: Target, item: CreateRequest, remark: string): StandIn {
  const items = [{ ...item, links: isInternal(scope) ? ref : undefined, sourceUrl: link }];
  return { request: { kind: "create", items }, remark };
}

/** A change and a risk have their own ways to be agreed, so words that fit one of those better are left to them. */
async function milestoneIn(situation: Situation, words: string): Promise<Target | undefined> {
  const [ref, another] = refsIn(words);
  const isOwn = ({ title }: Target) => !title.startsWith(SIGN_OFF);
  const item = ref
    ? await getItem(situation.db, situation.scope, ref)
    : await itemSpokenOf(situation, words, ({ type }) => isLandmark(type), isOwn);
  return item && !another && isLandmark(item.type) ? item : undefined;
}

async function askedToSign(situation: Situation, text: string): Promise<StandIn | undefined> {
  const { name, what, due } = ASKS_TO_SIGN.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  // Words after a ref may be a condition, which the question would lose.
  const isBare = what && (refsIn(what).length === 0 || !what.includes(" "));
  const milestone = isBare && (await milestoneIn(situation, what));
  if (!milestone) return undefined;
  const question = { type: "question", title: `${SIGN_OFF} ${named(milestone)}?`, assignee: name, due };
  const remark =
    "A milestone has no sign-off of its own, so this is a question, and its answer is the record.";
  return raising(situation, milestone, question, remark);
}

async function signed(situation: Situation, text: string): Promise<StandIn | undefined> {
  const { db, scope } = situation;
  const [, what] = (!text.includes("?") && SIGNS.exec(plainForm(text))) || [];
  const milestone = what && (await milestoneIn(situation, what));
  if (!milestone) return undefined;
  const { items } = await listItems(db, scope, { type: "question", status: "open" });
  const asked = items.find(
    ({ title, assignee }) =>
      assignee?.id === scope.person?.id && title.startsWith(`${SIGN_OFF} ${milestone.ref} `),
  );
  const change = asked
    ? { ref: asked.ref, status: WORKFLOW[asked.type].finished, response: text }
    : { ref: milestone.ref, note: text };
  const remark = asked
    ? undefined
    : "A milestone has no sign-off of its own, so your words are kept on it as a note.";
  return { request: { kind: "update", changes: [change] }, remark };
}

/** The item's next review is the whole team's, and to set it would keep the item out of reviews until then. */
async function reminder(situation: Situation, text: string): Promise<StandIn | undefined> {
  const { ref, before, after } = REMINDS.exec(text)?.groups ?? {};
  const day = before && after ? undefined : (before ?? after);
  const due = day && dayFrom(settingOf(situation, { people: [], sections: [], fields: [] }), day);
  if (!ref || !due) return undefined;
  const item = await getItem(situation.db, situation.scope, ref);
  return raising(situation, item, { type: STEP_TYPE, title: `Look at ${named(item)}`, due }, NO_ALARM);
}
