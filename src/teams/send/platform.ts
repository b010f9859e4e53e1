import type { Limits } from "../../base/limits.ts";
import { splitCard } from "../../reply/fit.ts";
import type { FileShelf, Platform } from "../../reply/platform.ts";
import { createConnector, dmFrom, send } from "../connector.ts";
import { CARD } from "../render/cards.ts";
import { profileOf, readersOf } from "../roster.ts";
import type { TeamsSettings } from "../settings.ts";
import { offerFile } from "./consent.ts";
import { postCard, replaceCard } from "./messages.ts";
import { download } from "./transfer.ts";

export function createTeamsPlatform(settings: TeamsSettings, limits: Limits, files: FileShelf): Platform {
  const connector = createConnector(settings, limits);
  return {
    split: (card) => splitCard(card, CARD),
    post(place, reply) {
      return reply.kind === "file"
        ? offerFile(connector, files, place, reply)
        : postCard(connector, place, reply);
    },
    replace: (place, message, card) => replaceCard(connector, place, message, card),
    async whisper(place, to, card) {
      for (const part of splitCard(card, CARD)) await postCard(connector, dmFrom(place, to.account), part);
    },
    async showHome() {
      // A Teams bot has no home tab.
    },
    async showWorking(place) {
      await send(connector, place, { type: "typing" });
    },
    threadStart: (place) => place.thread,
    takesFiles: (place) => place.kind === "dm",
    readers: (place) => readersOf(connector, place),
    profile: (place, account) => profileOf(connector, place, account),
    download: (file, maxBytes) => download(settings, limits, file.source, maxBytes),
  };
}
