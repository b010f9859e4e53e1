/** What the playground's server and its page say to each other. */

export type StyleName = "slack" | "teams";
export type RoomName = "team" | "client" | "dm" | "home";

export interface Setup {
  project: string;
  people: { account: string; name: string; role: string; rooms: RoomName[]; unread: number }[];
  rooms: { name: RoomName; label: string; about: string }[];
  model?: string;
}

export interface DrawnMessage {
  id: string;
  at: number;
  /** The id of the message that it replies to. */
  thread?: string;
  /** Absent for the bot. */
  author?: string;
  text?: string;
  /** Block Kit or Adaptive Card JSON, one for each message that the platform would need. */
  cards?: unknown[];
  file?: string;
  whispered?: boolean;
}

export interface ModelTurn {
  readBy: "command" | "reader" | "model";
  reading?: { verdict: string; kind?: string; confidence?: number; spans: { role: string; text?: string }[] };
  role: string;
  audience: string;
  ceiling: number;
  steps: { name: string; ms: number }[];
  calls: {
    tokens: number;
    clipped: string[];
    sent: { role: string; text: string }[];
    tools: { name: string }[];
    answer: string;
  }[];
  outcome: string[];
}

export interface View {
  setup: Setup;
  /** Oldest first. On the home tab, its one card. */
  messages: DrawnMessage[];
  working: boolean;
  modelTurn?: ModelTurn;
}

/** What the page shows after a press or a submitted form. */
export interface Outcome {
  notice?: string;
  form?: { title: string; drawn: unknown };
  errors?: Record<string, string>;
}
