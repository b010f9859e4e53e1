import type { Identity } from "../../base/place.ts";
import { type Effect, say, write } from "../../bot/effects.ts";
import { type ProjectTurn, platformOf, type Turn } from "../../bot/turn.ts";
import type { Db } from "../../db/database.ts";
import { someOf } from "../../register/names.ts";
import { listTeam } from "../../register/people.ts";
import { setExposureTold } from "../../register/projects.ts";
import { checkReaders, outsidersByRole, teamChannels } from "../../register/readers.ts";
import { personScope, type Role, type Scope, scheduleScope } from "../../register/scope.ts";
import { type Button, card, notice, text } from "../../reply/reply.ts";
import { tell } from "../personal/tell.ts";
import { channelLabel } from "./lost-channel.ts";

const NAMED = 5;
/** For any further channels, the readers that were last learned have to do. */
const LOOKUPS_AT_ONCE = 10;

type Account = Pick<Identity, "platform" | "account">;

/** Says what making these accounts clients does to the team's channels, if they read any. */
export async function exposureBy(db: Db, scope: Scope, who: string, accounts: Account[]) {
  const read = (await teamChannels(db, scope.project.id)).filter(({ platform, readers }) =>
    accounts.some((one) => one.platform === platform && readers.includes(one.account)),
  );
  if (read.length === 0) return undefined;
  const channels = someOf(
    read.map((one) => channelLabel(one, one.name)),
    NAMED,
  );
  return (
    `${who} can read ${channels}, where the team sees internal items. With a client there, I show only ` +
    "shared items and take the team's changes by direct message. To avoid that, remove them from the channel."
  );
}

/** A card to answer with in place of granting the role, if that would expose a team channel. */
export async function warnBeforeGrant(
  turn: ProjectTurn,
  grant: { who: string; accounts: Account[]; role?: Role },
  goAhead: (label: string) => Button,
): Promise<Effect[] | undefined> {
  if (grant.role !== "client") return undefined;
  const { db, scope } = turn;
  const channels = (await teamChannels(db, scope.project.id)).slice(0, LOOKUPS_AT_ONCE);
  await Promise.all(channels.map((place) => checkReaders(turn, place)));
  const warning = await exposureBy(db, scope, grant.who, grant.accounts);
  if (!warning) return undefined;
  return [say(turn, notice(`Nothing is changed yet. ${warning}`, goAhead("Make client anyway")))];
}

/** Tells the managers once each time that a channel turns from internal to exposed. */
export async function reportExposure(turn: Turn): Promise<Effect[]> {
  const { access, place } = turn;
  if (access.kind !== "scoped" || !access.turned) return [];
  if (access.turned === "internal") return [write((db) => setExposureTold(db, place, false).then(() => []))];

  const readers = await platformOf(turn, place)
    .readers(place)
    .catch(() => undefined);
  if (!readers) return [];
  const byRole = await outsidersByRole(turn.db, place);
  const why = place.kind === "channel" ? "who is or was a client" : "who is not on the team";
  const causes = [
    ...(readers.shared || place.shared ? ["another organisation, with which it is shared"] : []),
    ...readers.people
      .filter(({ account, outsider }) => outsider || byRole.includes(account))
      .map(({ name, outsider }) => `${name} (${outsider ? "a guest" : why})`),
  ];
  const { project, now } = access.scope;
  const warning = exposureCard(channelLabel(place, readers.name ?? null), project.name, causes);
  return [
    write(async (db) => {
      if (!(await setExposureTold(db, place, true))) return [];
      const team = await listTeam(db, await scheduleScope(db, project.key, now));
      const told: Effect[] = [];
      for (const { id } of team.filter(({ role }) => role === "manager")) {
        const scope = await personScope(db, id, project.key, now);
        if (scope) told.push(...(await tell(db, scope, warning, place.platform)));
      }
      return told;
    }),
  ];
}

function exposureCard(channel: string, project: string, causes: string[]) {
  const summary = `Outsiders can read ${channel}, a team channel of ${project}.`;
  return card(
    summary,
    text({ bold: summary }, causes.length > 0 ? `\nIt is read by ${someOf(causes, NAMED)}.` : ""),
    text(
      "Until that changes, I show only shared items there, and take the team's changes by direct message.",
    ),
    text(
      { bold: "To mend it, do one of these" },
      "\n• Remove them from the channel. Removing them from the project is not enough.",
      '\n• If they are colleagues with full accounts, say "team" and make them members or viewers.',
      '\n• If the channel is meant for the client, say "setup" there and answer that outsiders read it.',
    ),
  );
}
