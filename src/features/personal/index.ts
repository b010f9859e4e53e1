import type { Feature } from "../feature.ts";
import { promptButton, showHome } from "./home.ts";
import { mine } from "./mine.ts";
import { muteButton, muteCommand } from "./mute.ts";
import { sendNotices } from "./notices.ts";

export const personal: Feature = {
  commands: [mine, muteCommand],
  handlers: [muteButton, promptButton],
  home: showHome,
  afterWrite: sendNotices,
};
