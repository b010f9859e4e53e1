import { fold, oneLine } from "../../base/text.ts";
import type { Turn } from "../../bot/turn.ts";
import { personOf } from "../../register/people.ts";
import type { Message } from "../events.ts";

const MENTIONS_READ = 50;

/** Writes each mention as `@Name`, and ties that name to the account behind it, whoever else is so called. */
export async function readMentions(turn: Turn, text: string, mentions: Message["mentions"]) {
  const read = { text, aliases: { ...turn.aliases }, mentions: [...turn.mentions] };
  const distinct = new Map(mentions.map((mention) => [mention.marker, mention]));
  for (const { marker, identity, name: shown } of [...distinct.values()].slice(0, MENTIONS_READ)) {
    const person = await personOf(turn.db, identity);
    const base = oneLine(person?.name ?? shown ?? (await profileName(turn, identity.account)));
    const taken = Object.hasOwn(read.aliases, fold(base));
    const name = taken ? `${base} ${read.mentions.length + 1}` : base;
    // An empty alias is nobody, so a stranger cannot be taken for a teammate of the same name.
    read.aliases[fold(name)] = person?.id ?? "";
    read.mentions.push({ name, identity });
    read.text = read.text.replaceAll(marker, () => `@${name}`);
  }
  return read;
}

async function profileName({ platforms, place }: Turn, account: string): Promise<string> {
  const profile = await platforms[place.platform]?.profile(place, account).catch(() => undefined);
  return profile?.name ?? "someone";
}
