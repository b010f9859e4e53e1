import type { Limits } from "../base/limits.ts";
import type { Log } from "../base/log.ts";
import type { Place } from "../base/place.ts";
import type { Db } from "../db/database.ts";
import type { Platforms } from "../reply/platform.ts";

/** How a channel is bound and who reads it. Taken before any transaction, since it may call the platform. */
export interface Survey {
  boundProjectId: string | null;
  /** Bound as external, shared with another organisation, holding a guest, or unknown. */
  outsiders: boolean;
  readers: string[];
  lookupFailed: boolean;
}

interface Surveyor {
  db: Db;
  platforms: Platforms;
  limits: Limits;
  log: Log;
}

interface ChannelRow {
  projectId: string | null;
  external: boolean;
  outsiders: boolean;
  readers: string[];
}

export async function surveyPlace(surveyor: Surveyor, place: Place): Promise<Survey> {
  if (place.kind === "dm")
    return { boundProjectId: null, outsiders: false, readers: [], lookupFailed: false };
  const [known] = await surveyor.db.$queryRaw<(ChannelRow & { fresh: boolean | null })[]>`
    SELECT project_id AS "projectId", external, outsiders, readers,
      checked_at > now() - make_interval(secs => ${surveyor.limits.audienceSeconds}) AS fresh
    FROM channel
    WHERE platform = ${place.platform}::platform_name
      AND workspace = ${place.workspace} AND channel = ${place.channel}`;
  const row = known?.fresh ? known : await lookUp(surveyor, place);
  return {
    boundProjectId: (row ?? known)?.projectId ?? null,
    outsiders: !row || row.external || row.outsiders || place.shared === true,
    readers: row?.readers ?? [],
    lookupFailed: !row,
  };
}

async function lookUp({ db, platforms, log }: Surveyor, place: Place): Promise<ChannelRow | undefined> {
  const found = await platforms[place.platform]
    ?.readers(place)
    .catch((err: unknown) => log.warn({ err }, "could not list a channel's readers"));
  if (!found) return undefined;
  const outsiders = found.shared || place.shared === true || found.people.some(({ outsider }) => outsider);
  const [row] = await db.$queryRaw<ChannelRow[]>`
    INSERT INTO channel (platform, workspace, channel, kind, route, outsiders, readers, name, checked_at)
    VALUES (${place.platform}::platform_name, ${place.workspace}, ${place.channel}, ${place.kind},
      ${JSON.stringify(place.route)}::jsonb, ${outsiders}, ${found.people.map(({ account }) => account)}::text[],
      ${found.name ?? null}, now())
    ON CONFLICT (platform, workspace, channel) DO UPDATE SET kind = excluded.kind, route = excluded.route,
      outsiders = excluded.outsiders, readers = excluded.readers, checked_at = excluded.checked_at,
      name = coalesce(excluded.name, channel.name)
    RETURNING project_id AS "projectId", external, outsiders, readers`;
  return row;
}

/** Makes the next survey ask the platform again. */
export async function forgetReaders(db: Db, { platform, workspace, channel }: Place): Promise<void> {
  await db.channel.updateMany({ where: { platform, workspace, channel }, data: { checkedAt: null } });
}
