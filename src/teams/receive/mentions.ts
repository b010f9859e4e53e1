import { decodeHTMLStrict } from "entities";
import { storable } from "../../base/text.ts";
import type { Message } from "../../chat/events.ts";

export interface Mention {
  /** `<at>Name</at>`, as it stands in the text. */
  text: string;
  name: string | undefined;
  /** Absent for a tag, a channel, another bot, or someone whom Teams would not identify. */
  who: "bot" | { account: string } | undefined;
}

/** What a person typed is escaped, so these are always Teams' own. */
const AT_TAG = /(<at(?: [^<>]*)?>[^<]*<\/at>)/;

/** Plain text with a marker for each person mentioned. Namesakes are told apart by their order. */
export function readMentions(
  raw: string,
  given: Mention[],
  workspace: string,
): Pick<Message, "text" | "mentions"> {
  const waiting = [...given];
  const mentions = new Map<string, Message["mentions"][number]>();
  let text = "";
  let afterBot = false;
  for (const [index, part] of raw.split(AT_TAG).entries()) {
    if (index % 2 === 0) {
      text += afterBot && /(^|\s)$/.test(text) ? decode(part).replace(/^ +/, "") : decode(part);
      continue;
    }
    const next = waiting.findIndex((mention) => mention.text === part);
    const mention = next >= 0 ? waiting.splice(next, 1)[0] : given.findLast((other) => other.text === part);
    afterBot = mention?.who === "bot";
    if (mention?.who === "bot") continue;
    if (!mention?.who) {
      text += `@${decode(part.replace(/<[^>]*>/g, ""))}`;
      continue;
    }
    const { account } = mention.who;
    const marker = `<@${account}>`;
    const identity = { platform: "teams", workspace, account } as const;
    if (!mentions.has(marker)) mentions.set(marker, { marker, identity, name: mention.name });
    // Teams can send one mention as a tag for each word of the name.
    text = text.trimEnd().endsWith(marker) ? text.trimEnd() : text + marker;
  }
  return { text: text.trim(), mentions: [...mentions.values()] };
}

function decode(text: string): string {
  return storable(decodeHTMLStrict(text)).replaceAll("\u00a0", " ").replaceAll("\r\n", "\n");
}
