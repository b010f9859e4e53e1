import { Refusal } from "../../../base/errors.ts";
import { keysOf } from "../../../base/records.ts";
import { allOf } from "../../../base/text.ts";
import { isInternal, sees } from "../../../register/access/audience.ts";
import type { Scope } from "../../../register/access/scope.ts";
import { blankUpdate, type Update } from "../../../register/items/changes.ts";
import {
  type FieldName,
  fieldsFor,
  isText,
  pickValues,
  STEP_FIELDS,
  sameValue,
  Values,
} from "../../../register/items/fields.ts";
import { type Item, itemsByIds } from "../../../register/items/items.ts";
import { LinkChange, linksOf } from "../../../register/items/links.ts";
import { isScored } from "../../../register/items/record-types.ts";
import type { Lookup } from "../../../register/lookup.ts";
import { findOwnField, OwnChange, ownChange } from "../../../register/method/own-fields.ts";
import { checkVersion } from "../../../register/proposals/apply.ts";
import { batchesWith } from "../../../register/proposals/on-page.ts";
import { loadProposal } from "../../../register/proposals/proposal.ts";
import { checkUpdate } from "../../../register/proposals/rules.ts";
import { draftKindOf } from "../../../toolkit/proposals/proposal-card.ts";
import type { ProjectTurn } from "../../../toolkit/turn.ts";

interface PastEvent {
  itemId: string;
  kind: string;
  before: unknown;
  after: unknown;
  fields: unknown;
  scale: number;
  links: unknown;
  undoes: boolean;
  seq: bigint;
}

/** The reverse of the asker's last saved change that this audience could see. History keeps both. */
export async function reverseLastChange(lookup: ProjectTurn): Promise<Update[]> {
  const { db, scope, limits } = lookup;
  const visible = {
    projectId: scope.project.id,
    ...(!isInternal(scope) && { visibility: "shared" as const }),
  };
  const last = await db.itemEvent.findFirst({
    where: { ...visible, personId: scope.person?.id, proposalId: { not: null } },
    orderBy: { seq: "desc" },
  });
  await refuseIfOfNoItem(lookup);
  const nothing = new Refusal("You have no saved change to undo here.");
  if (!last?.proposalId) throw nothing;
  if (last.kind === "rescaled") {
    throw new Refusal('Your last change was to the project\'s settings. Say "settings" to change them back.');
  }
  // One press of Approve on a page is one change, however many batches it took.
  const batches = await batchesWith(db, last.proposalId);
  const events = await db.itemEvent.findMany({
    where: { ...visible, personId: last.personId, proposalId: { in: [last.proposalId, ...batches] } },
    orderBy: { seq: "asc" },
    take: batches.length > 0 ? undefined : limits.batchChanges + 1,
  });
  if (batches.length === 0 && events.length > limits.batchChanges)
    throw new Refusal("Your last change was an import, which is too large to undo.");

  const items = await itemsByIds(
    db,
    scope,
    events.map(({ itemId }) => itemId),
  );
  if (items.length === 0) throw nothing;
  const changes = [];
  for (const item of items) {
    const event = events.find(({ itemId }) => itemId === item.id);
    if (!event) continue;
    const since = await db.itemEvent.count({
      where: { ...visible, itemId: item.id, seq: { gt: event.seq } },
    });
    await checkVersion(db, scope, item, { version: item.version - since });
    const change = { ...reverse(scope, item, event), links: await reverseLinks(lookup, event) };
    if (keysOf(change.after).length + change.links.length === 0 && !change.fields?.length) continue;
    await checkUpdate(db, scope, item, change);
    changes.push(change);
  }
  if (changes.length > 0) return changes;
  const gone = events
    .flatMap((event) => OwnChange.array().parse(event.fields))
    .find(({ name, kind, kept }) => !kept && findOwnField(scope, name)?.kind !== kind);
  if (gone && isInternal(scope)) {
    throw new Refusal(
      `Your last change was to ${gone.name}, and that field has since been removed or renamed.`,
    );
  }
  const refs = allOf(items.map(({ ref }) => ref));
  throw new Refusal(`Your last change, to ${refs}, was a note or a review. Those stay on the record.`);
}

/** A status or a reserve leaves no event on an item. To pass over it would undo an earlier change than was meant. */
async function refuseIfOfNoItem(turn: ProjectTurn): Promise<void> {
  const { db, scope } = turn;
  const row = await db.proposal.findFirst({
    where: {
      projectId: scope.project.id,
      personId: scope.person?.id,
      status: "applied",
      ...(!isInternal(scope) && { audience: scope.audience }),
    },
    orderBy: [{ decidedAt: "desc" }, { seq: "desc" }],
    select: { id: true },
  });
  const proposal = row && (await loadProposal(db, row.id));
  if (!proposal) return;
  if (
    await db.itemEvent.findFirst({
      where: { projectId: scope.project.id, personId: proposal.personId, proposalId: proposal.id },
      select: { seq: true },
    })
  )
    return;
  const title = draftKindOf(turn, proposal).title(proposal);
  throw new Refusal(
    `The last thing that you saved was "${title}". "undo" reverses only changes to items, so I have left it as it is.`,
  );
}

/** A link can also be changed from its other end, and is then left as it is. A voided item keeps its links. */
async function reverseLinks({ db, scope }: Lookup, event: PastEvent): Promise<LinkChange[]> {
  if (event.kind === "created" || !sees(scope, "links")) return [];
  const present = await linksOf(db, scope, [event.itemId]);
  return LinkChange.array()
    .parse(event.links)
    .filter(({ id, meaning }) => meaning === (present.find(({ otherId }) => otherId === id)?.meaning ?? null))
    .map(({ id, ref, meaning, was }) => ({ id, ref, meaning: was ?? null, was: meaning ?? undefined }));
}

function reverse(scope: Scope, item: Item, event: PastEvent): Update {
  const old = event.kind === "created" ? { status: "void" as const } : Values.partial().parse(event.before);
  const names = fieldsFor(item.type, scope.audience).filter(
    (name) => name in old && !sameValue(item[name], pickValues(old, [name])[name]),
  );
  // The card would show a withdrawn text again. A client undoes only what they read themselves.
  const withdrawn = (name: FieldName) => isText(name) && pickValues(old, [name])[name] !== null;
  const revealing = (name: FieldName) =>
    name === "visibility" ||
    (name === "priority" && isScored(item.type)) ||
    (scope.role !== "client" && withdrawn(name));
  const fields = event.kind === "created" ? [] : reverseOwn(scope, item, event);
  const revealsOwn =
    scope.role !== "client" && fields.some(({ kind, after }) => kind === "text" && after !== null);
  if (!isInternal(scope) && (names.some(revealing) || revealsOwn)) {
    throw new Refusal(
      "That change can't be undone where the client reads. Say it to me in a direct message.",
    );
  }
  return {
    ...blankUpdate(item),
    before: pickValues(item, [...names, ...STEP_FIELDS]),
    after: pickValues(old, names),
    fields,
    scale: event.scale,
    undoes: true,
    redoes: event.undoes,
  };
}

function reverseOwn(scope: Scope, item: Item, event: PastEvent): OwnChange[] {
  return OwnChange.array()
    .parse(event.fields)
    .flatMap(({ name, kind, shared, before, kept }) => {
      const field = findOwnField(scope, name);
      const wasSeen = shared || isInternal(scope);
      return !kept && wasSeen && field?.kind === kind ? ownChange(field, item.fields, before) : [];
    });
}
