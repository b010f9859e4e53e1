import { Refusal, ServiceError } from "../base/errors.ts";
import { conversationKey } from "../base/place.ts";
import { type Effect, enqueue, say, write } from "../bot/effects.ts";
import type { Services } from "../bot/turn.ts";
import type { Db } from "../db/database.ts";
import { toJson } from "../db/json.ts";
import { draftKindOf, redrawProposal } from "../features/proposals/proposal-card.ts";
import { loadProposal, moveProposal, type Proposal } from "../proposals/proposal.ts";
import { asExternal, chatAccess, type Scope } from "../register/scope.ts";
import { type Survey, surveyPlace } from "../register/survey.ts";
import { notice } from "../reply/reply.ts";
import { sendReplies } from "./send/send.ts";
import { commit } from "./turn/commit.ts";

/** After this many failures a write waits for `qri doctor --retry`. */
export const MAX_WRITE_ATTEMPTS = 10;

/** Writes an approved proposal exactly once, whole or not at all, and puts the outcome on its card. */
export async function runWrite(services: Services, id: string): Promise<void> {
  const proposal = await loadProposal(services.db, id);
  if (proposal?.status !== "approved") return;
  const conversation = conversationKey(proposal.place);
  try {
    await commit(services, [await prepareWrite(services, proposal)], conversation);
  } catch (error) {
    const outcome =
      error instanceof Refusal ? refused(services, id, error) : failed(services, proposal, error);
    await commit(services, [outcome], conversation);
  }
  await sendReplies(services, conversation);
}

async function prepareWrite(services: Services, proposal: Proposal): Promise<Effect> {
  const survey = await surveyPlace(services, proposal.place);
  if (survey.lookupFailed && proposal.audience === "internal") {
    throw new ServiceError("Could not check who reads the channel", { final: false });
  }
  const apply = await draftKindOf(services, proposal).prepare(services, proposal);
  return write(async (db) => {
    const now = services.clock();
    const applied = await moveProposal(db, proposal.id, { from: "approved", to: "applied", now });
    if (!applied) return [];
    const scope = await scopeNow(db, proposal, survey, now);
    const { refs, written } = await apply(db, scope);
    await db.proposal.updateMany({ where: { id: proposal.id }, data: { outcome: toJson({ refs }) } });

    const effects = [redrawProposal(services, { ...applied, outcome: { refs } })];
    for (const { afterWrite } of services.features)
      effects.push(...((await afterWrite?.(db, scope, written, applied)) ?? []));
    return services.embedder ? [...effects, enqueue({ name: "embed", id: scope.project.key })] : effects;
  });
}

async function scopeNow(db: Db, proposal: Proposal, survey: Survey, now: Date): Promise<Scope> {
  const access = await chatAccess(db, { ...proposal, survey, now }, proposal.draft.about.key);
  if (access.kind === "no-role") throw new Refusal("You no longer have a role on this project.");
  if (access.kind !== "scoped" || access.scope.project.id !== proposal.projectId) {
    throw new Refusal("This channel is no longer connected to the project.");
  }
  if (proposal.audience === "external") return asExternal(access.scope);
  if (access.scope.audience === "external") throw new Refusal("People outside the team can now read here.");
  return access.scope;
}

function refused(services: Services, id: string, { message: reason }: Refusal): Effect {
  return write(async (db) => {
    const move = { from: "approved", to: "refused", now: services.clock(), outcome: { reason } } as const;
    const moved = await moveProposal(db, id, move);
    return moved ? [redrawProposal(services, moved)] : [];
  });
}

function failed(services: Services, { id, place }: Proposal, error: unknown): Effect {
  services.log.error({ err: error, proposal: id }, "a write failed");
  return write(async (db) => {
    const where = { id, status: "approved" } as const;
    const [row] = await db.proposal.updateManyAndReturn({ where, data: { attempts: { increment: 1 } } });
    if (!row || row.attempts > MAX_WRITE_ATTEMPTS) return [];
    if (row.attempts < MAX_WRITE_ATTEMPTS)
      return [enqueue({ name: "write", id, delayMs: 500 * 2 ** row.attempts })];
    return [
      say(
        { place },
        notice("I could not save that yet. Your approval is kept, and an operator can retry it."),
      ),
    ];
  });
}
