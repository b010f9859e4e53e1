import { clip, count } from "../../base/text.ts";
import type { Effect } from "../../bot/effects.ts";
import type { Db } from "../../db/database.ts";
import type { Proposal } from "../../proposals/proposal.ts";
import { isInternal, sees } from "../../register/audience.ts";
import { type Item, itemsByIds } from "../../register/items.ts";
import { personScope, type Scope } from "../../register/scope.ts";
import { isOpen, WORKFLOW } from "../../register/workflow.ts";
import type { Written } from "../../register/write.ts";
import { type Block, buttons, type Card, card, note, text } from "../../reply/reply.ts";
import { itemRow } from "../items/list.ts";
import { muteButton } from "./mute.ts";
import { tell } from "./tell.ts";

const ROWS = 10;
const ANSWER_CHARS = 1500;

const HEADLINES = {
  owner: "You now own",
  assignee: "You are now assigned",
  answer: "There is an answer to",
  shared: "You can now see",
};

interface News {
  personId: string;
  itemId: string;
  why: keyof typeof HEADLINES;
}

/** One direct message for each person whom a saved proposal concerns, other than its author. */
export async function sendNotices(
  db: Db,
  scope: Scope,
  written: Written[],
  proposal: Proposal,
): Promise<Effect[]> {
  const telling = written.filter((one) => mayBeNews(one, scope));
  const ids = telling.map(({ id }) => id);
  const items = await itemsByIds(db, scope, ids);
  const news = telling
    .flatMap((one) => items.filter(({ id }) => id === one.id).flatMap((item) => newsOf(one, item)))
    .filter(({ personId }) => personId !== scope.person?.id);

  const effects: Effect[] = [];
  for (const personId of new Set(news.map((one) => one.personId))) {
    const theirs = await personScope(db, personId, scope.project.key, scope.now);
    if (!theirs) continue;
    const own = news.filter((one) => one.personId === personId);
    const message = await noticeCard(db, theirs, own, scope.person?.name);
    if (message) effects.push(...(await tell(db, theirs, message, proposal.place.platform)));
  }
  return effects;
}

/** Spares most writes a query. */
function mayBeNews({ change }: Written, { person }: Scope): boolean {
  const set = change.kind === "create" ? change.values : change.after;
  if ([set.owner, set.assignee].some((named) => named && named.id !== person?.id)) return true;
  return change.kind === "update" && Boolean(set.response || set.visibility || set.status === "answered");
}

function newsOf({ change }: Written, item: Item): News[] {
  const set = change.kind === "create" ? change.values : change.after;
  const open = isOpen(item.status);
  const { endsWithResponse, needsResponse } = WORKFLOW[item.type];
  const justResponded = set.response || set.status === needsResponse;
  const answered = endsWithResponse && item.response && justResponded;
  const shared = open && change.kind === "update" && set.visibility === "shared";
  const concerned: [News["why"], string | null | undefined | false][] = [
    ["answer", answered ? item.raiserId : undefined],
    ["assignee", open && set.assignee?.id],
    ["owner", open && set.owner?.id],
    ["shared", shared && item.assignee?.id],
    ["shared", shared && item.owner?.id],
  ];
  return concerned.flatMap(([why, personId]) => (personId ? [{ personId, itemId: item.id, why }] : []));
}

/** Reads the items again as the recipient, so the card holds only what they may see. */
async function noticeCard(db: Db, scope: Scope, news: News[], author?: string): Promise<Card | undefined> {
  // Sharing is news only to someone who could not see the item before.
  const fresh = news.filter(({ why }) => why !== "shared" || !isInternal(scope));
  const items = await itemsByIds(db, scope, [...new Set(fresh.map(({ itemId }) => itemId))]);
  if (items.length === 0) return undefined;

  const reasonFor = (item: Item) => fresh.find(({ itemId }) => itemId === item.id)?.why;
  const groups = Object.entries(HEADLINES).flatMap(([why, headline]) => {
    const members = items.filter((item) => reasonFor(item) === why);
    const what = members.length === 1 ? members[0]?.ref : count(members.length, "item");
    return members.length > 0 ? [{ why, members, headline: `${headline} ${what}` }] : [];
  });
  const blocks = groups.flatMap(({ why, members, headline }): Block[] => [
    text({ bold: headline }),
    ...members
      .slice(0, ROWS)
      .flatMap((item) => [
        itemRow({ scope }, item),
        ...(why === "answer" ? [text({ bold: "Answer: " }, clip(item.response ?? "", ANSWER_CHARS))] : []),
      ]),
    ...(members.length > ROWS ? [note(`And ${members.length - ROWS} more. Say "what's mine".`)] : []),
  ]);
  return card(
    `${scope.project.name}: ${groups.map(({ headline }) => headline).join(". ")}`,
    ...blocks,
    note(sees(scope, "editors") && author ? `${scope.project.name} · by ${author}` : scope.project.name),
    buttons(muteButton.button("Mute notices", { muted: true })),
  );
}
