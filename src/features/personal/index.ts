import type { Feature } from "../../bot/feature.ts";
import { promptButton, showHome } from "./home.ts";
import { mine } from "./mine.ts";

export const personal: Feature = {
  commands: [mine],
  handlers: [promptButton],
  home: showHome,
};
