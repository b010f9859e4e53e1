import { Refusal, ServiceError } from "../../base/errors.ts";
import type { Place } from "../../base/place.ts";
import { newToken } from "../../base/token.ts";
import type { Platform, Profile } from "../../reply/platform.ts";
import type { Reply } from "../../reply/reply.ts";
import { ACCOUNTS, type Account, CAST, mayEnter } from "./cast.ts";

const MESSAGES_KEPT = 300;

export interface Posted {
  id: string;
  at: number;
  channel: string;
  content: Reply<string> | { kind: "said"; by: Account; text: string; file?: string };
  /** The one account that sees a whisper. */
  only?: string;
}

/** The chat that the playground plays: a Platform whose messages are held in memory. */
export interface Stage {
  platform: Platform;
  post(place: Place, content: Posted["content"]): string;
  seenBy(account: Account, place: Place): Posted[];
  /** Keeps an attached file, in place of the last one, and returns its source. */
  attach(bytes: Buffer): string;
}

export function createStage(clock: () => Date): Stage {
  const messages: Posted[] = [];
  let attached: { source: string; bytes: Buffer } | undefined;

  function post({ channel }: Place, content: Posted["content"], only?: string): string {
    const id = newToken();
    messages.push({ id, at: clock().getTime(), channel, content, only });
    if (messages.length > MESSAGES_KEPT) messages.shift();
    return id;
  }

  const platform: Platform = {
    // Each style splits a card as it draws it.
    split: (card) => [card],
    post: async (place, reply) => post(place, reply),
    async replace(_place, id, card) {
      const message = messages.find((one) => one.id === id);
      if (!message) throw new ServiceError("The message is no longer in the playground", { final: true });
      message.content = card;
    },
    async whisper(place, to, card) {
      post(place, card, to.account);
    },
    async showHome() {
      // The playground has no home tab.
    },
    async showWorking() {
      // The page shows this whenever there is unfinished work.
    },
    takesFiles: () => true,
    readers: async ({ channel }) => ({
      shared: false,
      people: ACCOUNTS.filter((account) => mayEnter(account, channel)).map(profileOf),
    }),
    async profile(_place, wanted) {
      const account = ACCOUNTS.find((one) => one === wanted);
      if (!account) throw new ServiceError("Nobody in the playground has that account", { final: true });
      return profileOf(account);
    },
    async download({ source }) {
      if (attached?.source !== source) throw new Refusal("I no longer have that file. Attach it again.");
      return attached.bytes;
    },
  };

  return {
    platform,
    post,
    seenBy: (account, place) =>
      messages.filter(({ channel, only = account }) => channel === place.channel && only === account),
    attach(bytes) {
      attached = { source: newToken(), bytes };
      return attached.source;
    },
  };
}

function profileOf(account: Account): Profile {
  return { account, name: CAST[account].name, outsider: CAST[account].role === "client" };
}
