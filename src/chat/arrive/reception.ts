import { Refusal } from "../../base/errors.ts";
import { type Actor, identityKey, type Place } from "../../base/place.ts";
import { keepTimeZone } from "../../register/people/reminders.ts";
import type { Services } from "../../toolkit/services.ts";
import { hook } from "../../toolkit/services.ts";
import { handlerFor, pressedCard, unseal } from "../cards.ts";
import type { Answer, Press, Reception } from "../events.ts";
import { commit } from "../turn/commit.ts";
import { isAwaited } from "./awaited.ts";
import { applyAccountChange, applyChannelChange } from "./changes.ts";
import { openForm, searchMenu, submitForm } from "./forms.ts";
import { storeEvent } from "./inbox.ts";

/** Where verified input from every platform comes in. */
export function createReception(services: Services): Reception {
  const noteService = serviceNoter(services);
  const noteZone = zoneNoter(services);
  return {
    async receive(event) {
      await noteService(event.place);
      await noteZone(event.actor);
      if (event.kind === "invited") await applyChannelChange(services, { kind: "back", place: event.place });
      await storeEvent(services, event);
    },
    awaits: (place, actor) => isAwaited(services, place, actor),
    async press(press) {
      await noteZone(press.actor);
      return takePress(services, press).catch(asNotice);
    },
    async capture({ place, actor, ...message }) {
      const action = hook(services, "capture")?.(message);
      return action ? openForm(services, { place, actor }, action).catch(asNotice) : { kind: "accepted" };
    },
    submit: (submission) => submitForm(services, submission),
    choices: (search) => searchMenu(services, search),
    channelChanged: (change) => applyChannelChange(services, change),
    accountChanged: (change) => applyAccountChange(services, change),
  };
}

async function takePress(services: Services, { id, actor, place, token, message }: Press): Promise<Answer> {
  const found = await unseal(services.db, token);
  const handler = found && handlerFor(services, found.action);
  const postedHere =
    found && found.place.platform === place.platform && found.place.channel === place.channel;
  if (!postedHere || !handler) {
    throw new Refusal("That button no longer works here. Ask me again.");
  }
  const { action } = found;
  if (action.only && action.only !== identityKey(actor)) {
    throw new Refusal("Only the person who asked for this can press that button. Nothing was changed.");
  }
  const cardId = await pressedCard(services.db, found, message);

  if (handler.mode === "form") return openForm(services, { actor, place, cardId }, action);
  if (handler.mode === "instant") {
    await commit(services, await handler.run({ ...services, actor, place, cardId }, action.args));
  } else {
    await storeEvent(services, { kind: "press", id, actor, place, sentAt: Date.now(), cardId, action });
  }
  return { kind: "accepted" };
}

function asNotice(error: unknown): Answer {
  if (error instanceof Refusal) return { kind: "notice", text: error.message };
  throw error;
}

/** Teams can start a direct message only at a service URL that it has used, so the latest is kept. */
function serviceNoter({ db }: Services) {
  let noted: string | undefined;
  return async ({ platform, workspace, route: { serviceUrl } }: Place): Promise<void> => {
    if (!serviceUrl || serviceUrl === noted) return;
    await db.$executeRaw`
      INSERT INTO workspace (platform, workspace, route)
      VALUES (${platform}::platform_name, ${workspace}, ${JSON.stringify({ serviceUrl })}::jsonb)
      ON CONFLICT (platform, workspace) DO UPDATE SET route = excluded.route`;
    noted = serviceUrl;
  };
}

/** Teams tells someone's time zone only in their own events, and reminders need it later. */
function zoneNoter({ db }: Services) {
  const noted = new Map<string, string>();
  return async ({ timeZone, ...actor }: Actor): Promise<void> => {
    if (!timeZone || noted.get(identityKey(actor)) === timeZone) return;
    if (await keepTimeZone(db, actor, timeZone)) noted.set(identityKey(actor), timeZone);
  };
}
