import type { Feature } from "../bot/feature.ts";
import { archive } from "./archive.ts";
import { digest } from "./digest/index.ts";
import { files } from "./files/index.ts";
import { forms } from "./forms/index.ts";
import { help } from "./help.ts";
import { historyExport } from "./history-export.ts";
import { items } from "./items/index.ts";
import { method } from "./method/index.ts";
import { notices } from "./notices/index.ts";
import { personal } from "./personal/index.ts";
import { muting } from "./personal/mute.ts";
import { pickProject } from "./pick-project.ts";
import { portfolio } from "./portfolio/index.ts";
import { proposals } from "./proposals/index.ts";
import { readings } from "./readings.ts";
import { report } from "./report/index.ts";
import { review } from "./review/index.ts";
import { setup } from "./setup/index.ts";
import { signIn } from "./sign-in.ts";
import { tokens } from "./tokens.ts";

/** Commands are tried, and listed by `help`, in this order. */
export const FEATURES: Feature[] = [
  help,
  personal,
  items,
  readings,
  forms,
  method,
  proposals,
  files,
  review,
  report,
  digest,
  portfolio,
  notices,
  setup,
  historyExport,
  archive,
  pickProject,
  signIn,
  tokens,
  muting,
];
