import type { Limits } from "../base/limits.ts";
import { type Identity, identityKey } from "../base/place.ts";
import type { Db } from "../db/database.ts";
import type { Profile, ProfileStore } from "../reply/platform.ts";

/** How long this process trusts its own copy. It saves a query in most turns, and a channel's readers never use it. */
const MEMORY_MS = 60_000;
const EXPIRED = new Date(0);

export function createProfileStore(db: Db, limits: Limits, clock: () => Date): ProfileStore {
  const lifeMs = limits.profileMinutes * 60_000;
  const memory = new Map<string, { profile: Profile; at: number }>();
  const ago = (ms: number) => new Date(clock().getTime() - ms);

  async function freshRows({ platform, workspace }: Omit<Identity, "account">, accounts: string[]) {
    return db.profile.findMany({
      where: { platform, workspace, account: { in: accounts }, checkedAt: { gt: ago(lifeMs), lte: clock() } },
    });
  }

  return {
    fresh: async (where, accounts) => (await freshRows(where, accounts)).map(fromRow),

    async one(identity) {
      const held = memory.get(identityKey(identity));
      if (held && Math.abs(clock().getTime() - held.at) < MEMORY_MS) return held.profile;
      const [profile] = (await freshRows(identity, [identity.account])).map(fromRow);
      if (profile) memory.set(identityKey(identity), { profile, at: clock().getTime() });
      return profile;
    },

    async keep({ platform, workspace }, profile) {
      const id = { platform, workspace, account: profile.account };
      const row = { ...toRow(profile), checkedAt: clock() };
      await db.profile.upsert({
        where: { platform_workspace_account: id },
        create: { ...id, ...row },
        update: row,
      });
      memory.set(identityKey(id), { profile, at: clock().getTime() });
    },

    async amend({ platform, workspace }, profile) {
      const id = { platform, workspace, account: profile.account };
      const { name, timeZone, ...standing } = toRow(profile);
      const same = await db.profile.updateMany({ where: { ...id, ...standing }, data: { name, timeZone } });
      if (same.count === 0) {
        // Events can arrive out of order, so one is believed only if it narrows what a channel is shown.
        const narrows = standing.outsider && !standing.deactivated && !standing.bot;
        await db.profile.updateMany({ where: id, data: narrows ? toRow(profile) : { checkedAt: EXPIRED } });
      }
      memory.delete(identityKey(id));
      return same.count === 0;
    },

    async ageing(platform, most) {
      return db.$queryRaw<Identity[]>`
        SELECT DISTINCT ON (profile.checked_at, reader) channel.platform::text, channel.workspace, reader AS account
        FROM channel CROSS JOIN unnest(channel.readers) AS reader
        JOIN profile ON (profile.platform, profile.workspace, profile.account) = (channel.platform, channel.workspace, reader)
        WHERE channel.platform = ${platform}::platform_name AND channel.gone IS NULL AND project_id IS NOT NULL
          AND cardinality(channel.readers) > ${most} AND profile.checked_at < ${ago(lifeMs / 2)}
        ORDER BY profile.checked_at, reader LIMIT ${most}`;
    },
  };
}

function toRow({ name, timeZone, outsider, bot = false, deactivated = false }: Profile) {
  return { name, timeZone: timeZone ?? null, outsider, bot, deactivated };
}

function fromRow(row: ReturnType<typeof toRow> & { account: string }): Profile {
  const { account, name, timeZone, outsider, bot, deactivated } = row;
  return { account, name, timeZone: timeZone ?? undefined, outsider, bot, deactivated };
}
