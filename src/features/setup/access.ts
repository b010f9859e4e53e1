import { randomUUID } from "node:crypto";
import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { dmWith } from "../../base/place.ts";
import { fold, oneLine, storable } from "../../base/text.ts";
import { type Effect, redraw, say, whisper, write } from "../../bot/effects.ts";
import { defineButton, defineForm } from "../../bot/feature.ts";
import type { Turn } from "../../bot/turn.ts";
import type { Db } from "../../db/database.ts";
import type { AccessRequest } from "../../db/generated/client.ts";
import { boundProjectId } from "../../register/projects.ts";
import { type Project, personScope, ROLES, type Role, type Scope } from "../../register/scope.ts";
import { addAccount, personWithAccount } from "../../register/team.ts";
import { type Block, buttons, card, notice, text } from "../../reply/reply.ts";
import { tell } from "../personal/tell.ts";
import { asManager, changeAndRedraw } from "./gate.ts";
import { lineInput, profileOf, typed } from "./inputs.ts";
import { teamCard } from "./team-card.ts";

const DAY_MS = 86_400_000;
const DAYS_BETWEEN_REQUESTS = 7;
/** Later ones wait on the team card. */
const NOTICES_A_DAY = 10;

export const askHere = defineButton("ask-access", z.object({}), async (turn) => {
  if (turn.scope) throw new Refusal("You already have a role here. Ask me again.");
  const { platform, workspace } = turn.place;
  const known = await turn.db.workspace.findFirst({ where: { platform, workspace } });
  const bound = await boundProjectId(turn.db, turn.place);
  const id = turn.access.kind === "no-role" && (bound ?? known?.defaultProjectId);
  return ask(turn, id ? await turn.db.project.findMany({ where: { id } }) : []);
});

/** A direct message belongs to no project, so the person has to name one. */
export const askByName = defineForm("ask-access-by-name", {
  args: z.object({}),
  state: z.object({}),
  open: async () => ({
    title: "Ask for access",
    inputs: [lineInput("project", "Project", { hint: "Its name or key, as its team gave it to you." })],
    submitLabel: "Ask",
    state: {},
  }),
  async submit(turn, _, values) {
    const wanted = fold(typed(turn, values, "project"));
    const projects = await turn.db.project.findMany();
    return ask(
      turn,
      projects.filter(({ key, name }) => [fold(key), fold(name)].includes(wanted)),
    );
  },
});

/** The answer is the same whether or not there is such a project. */
async function ask(turn: Turn, projects: Project[]): Promise<Effect[]> {
  const { place, actor } = turn;
  const { name, outsider } = await profileOf(turn, actor.account);
  const asker = { name: oneLine(storable(name)), outsider };
  const answer =
    "If there is a project to join, its managers have your request. I'll tell you if they add you.";
  return [
    ...projects.map((project) => write((db) => record(db, turn, project, asker))),
    whisper({ place, actor }, notice(answer)),
  ];
}

async function record(db: Db, turn: Turn, project: Project, asker: { name: string; outsider: boolean }) {
  const now = turn.clock();
  const { platform, workspace, account } = turn.actor;
  const projectId = project.id;
  const daysAgo = (days: number) => new Date(now.getTime() - days * DAY_MS);
  const onTeam = {
    projectId,
    role: { in: [...ROLES] },
    person: { identities: { some: { platform, account } } },
  };
  if (await db.member.findFirst({ where: onTeam })) return [];

  const who = { projectId, platform, workspace, account };
  await db.accessRequest.deleteMany({ where: { ...who, askedAt: { lt: daysAgo(DAYS_BETWEEN_REQUESTS) } } });
  const request = { ...who, ...asker, id: randomUUID(), askedAt: now, settled: false };
  const { count } = await db.accessRequest.createMany({ data: request, skipDuplicates: true });
  const today = await db.accessRequest.count({ where: { projectId, askedAt: { gt: daysAgo(1) } } });
  if (count === 0 || today > NOTICES_A_DAY) return [];

  const effects: Effect[] = [];
  for (const { personId } of await db.member.findMany({ where: { projectId, role: "manager" } })) {
    const scope = await personScope(db, personId, project.key, now);
    const message = card(
      `${asker.name} asks for access to ${project.name}`,
      ...requestRows(project, request),
    );
    if (scope) effects.push(...(await tell(db, scope, message, platform)));
  }
  return effects;
}

/** Unanswered requests from people who still have no role, oldest first. */
export async function waitingRequests(db: Db, scope: Scope, most: number): Promise<AccessRequest[]> {
  const requests = await db.accessRequest.findMany({
    where: { projectId: scope.project.id, settled: false },
    orderBy: { askedAt: "asc" },
  });
  const waiting = [];
  for (const request of requests) {
    if (waiting.length < most && !(await roleOf(db, scope, request))) waiting.push(request);
  }
  return waiting;
}

/** One press can make a guest only a client. */
export function requestRows(
  project: Project,
  request: AccessRequest,
  onTeamCard = false,
): (Block | undefined)[] {
  const { id, name, outsider } = request;
  const roles: Role[] = outsider ? ["client"] : ["member", "viewer", "client"];
  return [
    text({ bold: name }, `${outsider ? ", a guest," : ""} asks for access to ${project.name}.`),
    buttons(
      ...roles.map((role) => settleRequest.button(`Add as ${role}`, { id, role, onTeamCard })),
      settleRequest.button("Decline", { id, onTeamCard }),
    ),
  ];
}

export const settleRequest = defineButton(
  "settle-access",
  z.object({ id: z.string(), role: z.enum(ROLES).optional(), onTeamCard: z.boolean() }),
  async (pressed, { id, role, onTeamCard }) => {
    const turn = await asManager(pressed, "answer a request for access");
    return [
      write(async (db) => {
        const { outcome, welcome = [] } = await settle(db, turn.scope, id, role);
        const shown = onTeamCard
          ? changeAndRedraw(turn, teamCard, async () => outcome)
          : redraw(turn, notice(outcome));
        return [shown, ...welcome];
      }),
    ];
  },
);

/** With no role, declines. */
async function settle(db: Db, scope: Scope, id: string, role?: Role) {
  const [request] = await db.accessRequest.updateManyAndReturn({
    where: { id, projectId: scope.project.id, settled: false },
    data: { settled: true },
  });
  if (!request || (await roleOf(db, scope, request))) return { outcome: "That request is already settled." };
  // Telling someone that they were declined would confirm that the project exists.
  if (!role) return { outcome: `Declined. I have not told ${request.name}.` };
  const { name } = await addAccount(db, scope, request, request.name, role);
  // Only a declined request holds back the next one: someone who is removed later may ask again.
  await db.accessRequest.delete({ where: { id } });
  const standing = `now a ${role} of ${scope.project.name}.`;
  const welcome = notice(`You are ${standing} Say "help" to see what I do.`);
  return { outcome: `${name} is ${standing}`, welcome: [say({ place: dmWith(request) }, welcome)] };
}

async function roleOf(db: Db, scope: Scope, request: AccessRequest): Promise<Role | undefined> {
  const holder = await personWithAccount(db, scope, request);
  return ROLES.find((role) => role === holder?.role);
}
