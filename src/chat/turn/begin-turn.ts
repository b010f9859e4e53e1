import type { Actor, Place } from "../../base/place.ts";
import type { Services, Turn } from "../../bot/turn.ts";
import { type Access, chatAccess } from "../../register/scope.ts";
import { surveyPlace } from "../../register/survey.ts";
import { answerText } from "./answer.ts";
import { recall } from "./memory.ts";

export interface Occasion {
  actor: Actor;
  place: Place;
  /** The key of the project that a button, or a direct message, says it is about. */
  project?: string;
  cardId?: string;
  memory?: unknown;
}

/** Works out who is asking, about which project and in front of whom, from the verified event alone. */
export async function beginTurn(services: Services, occasion: Occasion): Promise<Turn> {
  const { place, project, cardId, memory } = occasion;
  const [actor, survey] = await Promise.all([withProfile(services, occasion), surveyPlace(services, place)]);
  const found = await chatAccess(services.db, { actor, place, survey, now: services.clock() }, project);
  // A card outlives its channel's binding, and its refs mean nothing in another project.
  const moved = project && found.kind === "scoped" && found.scope.project.key !== project;
  const access: Access = moved ? { kind: "no-role" } : found;
  const scope = access.kind === "scoped" ? access.scope : undefined;
  return {
    ...services,
    actor,
    place,
    survey,
    access,
    scope,
    cardId,
    named: project,
    aliases: {},
    mentions: [],
    history: recall(memory, scope),
    answer: answerText,
  };
}

async function withProfile({ platforms }: Services, { actor, place }: Occasion): Promise<Actor> {
  if (actor.name) return actor;
  const profile = await platforms[place.platform]?.profile(place, actor.account).catch(() => undefined);
  return { ...actor, name: profile?.name, timeZone: actor.timeZone ?? profile?.timeZone };
}
