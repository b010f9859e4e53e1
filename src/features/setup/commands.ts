// The commands that show how a project is set up. Managers change it with the buttons on those cards.
import { z } from "zod";
import { defineCommand, form, INSIDERS, MANAGERS, showing } from "../../toolkit/commands/command.ts";
import { say } from "../../toolkit/effects.ts";
import type { Draw } from "../../toolkit/gate.ts";
import type { ProjectTurn } from "../../toolkit/turn.ts";
import { CHANNELS_DEED, channelsCard, checkUnnamed } from "./channels.ts";
import { sectionsCard } from "./sections.ts";
import { offerSetup } from "./start.ts";
import { teamCard } from "./team-card.ts";

function overview(name: string, does: string, draw: Draw) {
  return {
    name,
    args: z.object({}),
    where: "team",
    role: { needs: INSIDERS, to: `see the ${name}`, evenIfArchived: true },
    help: { topic: "project", example: name, does },
    run: async (turn: ProjectTurn) => [say(turn, await draw(turn))],
  } as const;
}

const setup = defineCommand({
  name: "setup",
  args: z.object({}),
  where: "anywhere",
  forms: [form(/set[ -]?up|(?:please )?(?:connect|link) this channel (?:to|with) [^:\n]{1,120}/)],
  cue: /\b(?:project|channel|set (?:\w+ )?up|started)\b/i,
  examples: [
    "create a new project",
    "I want to start a project",
    "connect this channel to a project",
    "set this channel up",
    "let's get set up",
    "link this channel to our project",
    "can you set up a new project for us?",
    "make this the client's channel",
  ],
  help: {
    topic: "project",
    example: "setup",
    does: "create a project, or connect this channel to one",
    roles: MANAGERS,
  },
  run: offerSetup,
});

const team = defineCommand({
  ...overview("team", "who is on the project; managers change it here", teamCard),
  forms: [showing("team"), form(/(?:[^:\n]{0,200}[.,] )?add (?:\w+ ){1,2}as an? contact/)],
  examples: [
    "who's on the team?",
    "who are the people on this project?",
    "list the project members",
    "who are our managers?",
    "show me everyone's roles",
    "who has access to this project?",
    "I need the project roster",
    "let me manage the team",
  ],
});

const sections = defineCommand({
  ...overview("sections", "the project's sections", sectionsCard),
  forms: [showing("sections")],
  examples: [
    "what sections do we have?",
    "how is the log divided up?",
    "which categories can I file things under?",
    "list the sections of the register",
    "I want to add a new section",
    "let me rename a section",
    "what are our workstreams?",
    "manage the sections",
  ],
});

const channels = defineCommand({
  name: "channels",
  args: z.object({}),
  where: "team",
  role: { needs: MANAGERS, to: CHANNELS_DEED, evenIfArchived: true },
  forms: [form(/channels|(?:disconnect|unbind)(?: (?:this )?channel)?/)],
  cue: /\bchannels?\b/i,
  examples: [
    "which channels are connected?",
    "list the project's channels",
    "what channels does the client read?",
    "please disconnect this channel from the project",
    "unlink this channel",
    "which channels are you in?",
    "manage our channels",
    "is this channel internal?",
  ],
  help: { topic: "project", example: "channels", does: "see and disconnect the project's channels" },
  async run(turn, _, askedIn) {
    const news = await checkUnnamed(turn);
    return [say(turn, await channelsCard(turn, askedIn)), ...news];
  },
});

export const projectCommands = [setup, team, sections, channels];
