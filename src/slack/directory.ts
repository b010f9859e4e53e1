import type { UsersInfoResponse, WebClient } from "@slack/web-api";
import type { Place } from "../base/place.ts";
import { inBatches } from "../base/records.ts";
import type { Platform, Profile } from "../reply/platform.ts";
import { answerOf, promised } from "./client.ts";

type User = Pick<
  NonNullable<UsersInfoResponse["user"]>,
  | "id"
  | "name"
  | "real_name"
  | "tz"
  | "team_id"
  | "deleted"
  | "is_bot"
  | "is_restricted"
  | "is_ultra_restricted"
  | "is_stranger"
> & { enterprise_user?: { teams?: string[] }; profile?: { real_name?: string } };

const PROFILE_MS = 3 * 60_000;
const PAGE_SIZE = 1000;
/** `users.info` allows about 100 calls a minute, so past this many the whole workspace is listed. */
const SINGLE_LOOKUPS = 50;
const PARALLEL_LOOKUPS = 25;

/** Who people are, and who reads a channel. Profiles are kept for a while; membership never is. */
export function createDirectory(client: WebClient, now: () => number): Pick<Platform, "readers" | "profile"> {
  const known = new Map<string, { user: Promise<User>; until: number }>();

  function cached(account: string): Promise<User> | undefined {
    const entry = known.get(account);
    return entry && entry.until > now() ? entry.user : undefined;
  }

  function remember(account: string, user: Promise<User>): Promise<User> {
    known.set(account, { user, until: now() + PROFILE_MS });
    user.catch(() => known.delete(account));
    return user;
  }

  async function fetchUser(account: string): Promise<User> {
    return promised((await answerOf(client.users.info({ user: account }))).user, "user");
  }

  function userOf(account: string): Promise<User> {
    return cached(account) ?? remember(account, fetchUser(account));
  }

  async function rememberEveryone(): Promise<void> {
    const users = await allPages((cursor) => client.users.list({ limit: PAGE_SIZE, cursor }));
    for (const user of users) if (user.id) remember(user.id, Promise.resolve(user));
  }

  async function membersOf(channel: string): Promise<User[]> {
    const accounts = await allPages((cursor) =>
      client.conversations.members({ channel, limit: PAGE_SIZE, cursor }),
    );
    if (accounts.filter((account) => !cached(account)).length > SINGLE_LOOKUPS) await rememberEveryone();
    const users: User[] = [];
    for (const batch of inBatches(accounts, PARALLEL_LOOKUPS)) {
      users.push(...(await Promise.all(batch.map(userOf))));
    }
    return users.filter((user) => !user.is_bot && !user.deleted && user.id !== "USLACKBOT");
  }

  const profile = async (place: Place, account: string) => toProfile(await userOf(account), place.workspace);

  async function lookUpReaders(place: Place): ReturnType<Platform["readers"]> {
    const [info, users] = await Promise.all([
      answerOf(client.conversations.info({ channel: place.channel })),
      membersOf(place.channel),
    ]);
    const channel = promised(info.channel, "channel");
    return {
      kind: channel.is_mpim ? "group" : "channel",
      // Whoever accepts a pending invitation can read what was said before.
      shared: Boolean(channel.is_ext_shared || channel.is_pending_ext_shared),
      people: users.map((user) => toProfile(user, place.workspace)),
    };
  }

  // Turns that ask at once share one lookup, or a busy channel would use up Slack's rate limit.
  const underWay = new Map<string, ReturnType<Platform["readers"]>>();

  return {
    profile,
    async readers(place, changes) {
      const { kind, channel } = place;
      if (kind === "dm") return { shared: false, people: [await profile(place, channel)] };
      const key = `${channel}/${changes}`;
      const lookup = underWay.get(key) ?? lookUpReaders(place).finally(() => underWay.delete(key));
      underWay.set(key, lookup);
      return lookup;
    },
  };
}

async function allPages<T>(
  page: (cursor?: string) => Promise<{ members?: T[]; response_metadata?: { next_cursor?: string } }>,
): Promise<T[]> {
  const members: T[] = [];
  let cursor: string | undefined;
  do {
    const answer = await answerOf(page(cursor));
    members.push(...promised(answer.members, "members"));
    cursor = answer.response_metadata?.next_cursor;
  } while (cursor);
  return members;
}

function toProfile(user: User, workspace: string): Profile {
  const account = promised(user.id, "user id");
  const belongs = user.team_id === workspace || user.enterprise_user?.teams?.includes(workspace);
  return {
    account,
    name: user.real_name || user.profile?.real_name || user.name || account,
    outsider: Boolean(user.is_restricted || user.is_ultra_restricted || user.is_stranger || !belongs),
    timeZone: user.tz || undefined,
  };
}
