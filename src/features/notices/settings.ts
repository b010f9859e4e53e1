import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { channelKey } from "../../base/place.ts";
import { notice } from "../../cards/reply.ts";
import { isSwitchedOff } from "../../language/vocabulary.ts";
import { isInternal } from "../../register/access/audience.ts";
import { pluralOf, TYPES } from "../../register/items/record-types.ts";
import { REF_PATTERN } from "../../register/items/refs.ts";
import type { Db } from "../../storage/database.ts";
import { onlyAsks } from "../../toolkit/commands/arguments.ts";
import { defineCommand, form, MANAGERS } from "../../toolkit/commands/command.ts";
import { type Effect, say, write } from "../../toolkit/effects.ts";
import type { ProjectTurn } from "../../toolkit/turn.ts";
import { noticeSettings, setAlertPlace, setReminders } from "./queries/notices.ts";

/** The switch is for everyone and all the time, so a wish about some people, items or days must not throw it. */
const ONLY_SOME = new RegExp(
  String.raw`\b(?:me|my|mine|myself|i (?:do ?n[o']?t|get|am)|i'm|personally|only|except|unless|until|till|while|during|after|outside|week\w*|\w+days?|tomorrow|mornings?|evenings?|nights?|holidays?|clients?|low|medium|${TYPES.map(pluralOf).join("|")}|${REF_PATTERN})\b`,
  "iu",
);
const ALL_OR_NONE =
  'I can\'t set reminders for some people, items or days only, so I have changed nothing. "reminders off" stops them for the whole project. "mute" stops all that I send you unasked, and "unmute" starts it again.';

export const remindersCommand = defineCommand({
  name: "reminders",
  args: z.object({ on: z.boolean().optional(), isPartial: z.boolean().optional() }),
  where: "project",
  role: { needs: MANAGERS, to: "switch reminders on or off", when: ({ on }) => on !== undefined },
  confirm: ({ on }) =>
    on === undefined ? undefined : `I will turn the project's reminders ${on ? "on" : "off"}.`,
  forms: [
    form(
      /(?:please )?(?:(?:turn|switch) )?(?:(on|off) )?(?:the )?reminders(?: (on|off))?/,
      ([before, after]) => {
        const word = (before ?? after)?.toLowerCase();
        return { on: word ? word === "on" : undefined };
      },
    ),
  ],
  fromWords({ text, parts, people }) {
    const isOff = parts.value("status", isSwitchedOff) ?? isSwitchedOff(text);
    const isSwitch = isOff || parts.has("status") || /\b(?:on|enable|start|remind)\b/i.test(text);
    if (!isSwitch || onlyAsks(text)) return {};
    return people.length > 0 || ONLY_SOME.test(text) ? { isPartial: true } : { on: !isOff };
  },
  examples: [
    ["can you enable reminders?", { on: true }],
    ["start reminding owners of their due dates", { on: true }],
    ["I'd like the reminders switched on", { on: true }],
    ["no more reminders please", { on: false }],
    ["stop the due date reminders", { on: false }],
    ["disable reminders for this project", { on: false }],
    "are reminders on?",
    "when do reminders get sent?",
  ],
  help: {
    topic: "notices",
    example: "reminders on",
    does: "remind owners before and after a due date; also off",
  },
  async run(turn, { on, isPartial }) {
    if (isPartial) throw new Refusal(ALL_OR_NONE);
    return change(
      turn,
      describeReminders,
      on === undefined ? undefined : (db) => setReminders(db, turn.scope, on),
    );
  },
});

async function describeReminders(db: Db, { scope }: ProjectTurn): Promise<string> {
  return (await noticeSettings(db, scope)).reminders
    ? `Reminders are on for ${scope.project.name}. An owner hears the working day before something is due, and once when it is late, in their own morning.`
    : `Reminders are off for ${scope.project.name}. A manager can say "reminders on".`;
}

const HERE = /\bhere\b|\bthis channel\b/i;
const TO_MANAGERS = /\b(?:direct messages?|dms?|managers?|privately)\b/i;

function whither(words = "") {
  return { to: TO_MANAGERS.test(words) ? "managers" : HERE.test(words) ? "here" : undefined } as const;
}

export const alertsCommand = defineCommand({
  name: "alerts",
  args: z.object({ to: z.enum(["here", "managers"]).optional() }),
  where: "channel",
  role: { needs: MANAGERS, to: "choose where alerts go", when: ({ to }) => to !== undefined },
  confirm: ({ to }) =>
    to && (to === "here" ? "I will post alerts here." : "I will send alerts to each manager."),
  forms: [
    form(
      /(?:please |can you )?(?:(?:send|post|put|where do) (?:the |all )?)?alerts(?: go)?(?: ((?:in )?here|(?:to|in) this channel|by direct message|by dm|to (?:the )?managers))?(?: instead| again)?(?:,? please)?/,
      ([words]) => whither(words),
    ),
  ],
  cue: /\balerts?\b/i,
  fromWords: ({ text }) => (onlyAsks(text) ? {} : whither(text)),
  examples: [
    ["I want the alerts in this channel", { to: "here" }],
    ["use this channel for high priority alerts", { to: "here" }],
    ["route critical alerts here", { to: "here" }],
    ["alerts should go to the managers", { to: "managers" }],
    ["go back to sending alerts by direct message", { to: "managers" }],
    ["deliver alerts privately to each manager", { to: "managers" }],
    "who gets the alerts?",
    "where are alerts being posted?",
  ],
  help: {
    topic: "notices",
    example: "alerts here",
    does: "post high and critical items here, not to each manager",
  },
  async run(turn, { to }) {
    const { scope, place } = turn;
    if (!isInternal(scope) || (to === "here" && place.kind === "dm")) {
      throw new Refusal("Alerts are for the team. Say that in a channel that only the team reads.");
    }
    const target = to === "here" ? { ...place, thread: undefined } : null;
    return change(turn, describeAlerts, to && ((db) => setAlertPlace(db, scope, target)));
  },
});

async function describeAlerts(db: Db, { scope, place }: ProjectTurn): Promise<string> {
  const { alertPlace } = await noticeSettings(db, scope);
  const when = `When an item of ${scope.project.name} becomes high or critical, a high risk's score rises, or a risk occurs`;
  if (!alertPlace)
    return `${when}, I tell each manager. To use a team channel instead, a manager says "alerts here" in it.`;
  const where = channelKey(alertPlace) === channelKey(place) ? "here" : "in a team channel";
  return `${when}, I post it ${where}. If I cannot, or outsiders can read there, I tell the managers. "alerts by direct message" makes that the rule again.`;
}

/** Makes the change, if there is one, and says how things then stand. */
function change(
  turn: ProjectTurn,
  describe: (db: Db, turn: ProjectTurn) => Promise<string>,
  save?: (db: Db) => Promise<void>,
): Effect[] {
  return [
    write(async (db) => {
      await save?.(db);
      return [say(turn, notice(await describe(db, turn)))];
    }),
  ];
}
