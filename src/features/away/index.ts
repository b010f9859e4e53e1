// "I'm away 11 to 22 Jan, Priya covers".

import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { card, note, notice, text } from "../../cards/reply.ts";
import { personScope, type Scope } from "../../register/access/scope.ts";
import { formatDay, type Moment } from "../../register/dates/calendar.ts";
import { Named } from "../../register/items/fields.ts";
import {
  type Absence,
  absencesOf,
  addAbsence,
  checkAbsence,
  endAbsence,
  projectDay,
} from "../../register/people/absences.ts";
import { resolvePerson } from "../../register/people/people.ts";
import type { Proposal } from "../../register/proposals/proposal.ts";
import type { Db } from "../../storage/database.ts";
import { defineCommand, INSIDERS } from "../../toolkit/commands/command.ts";
import { namesSomeone } from "../../toolkit/commands/people.ts";
import { NAME, sentences } from "../../toolkit/commands/sentences.ts";
import { type Effect, say, write } from "../../toolkit/effects.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { defineDeed } from "../../toolkit/proposals/deed.ts";
import { tell } from "../../toolkit/tell.ts";
import type { ProjectTurn } from "../../toolkit/turn.ts";
import { areDays, askingWhoIsAway, leaving, readDays, returning } from "./words.ts";

const ACTORS = ["manager", "member"] as const;

function showDays({ from, until }: Absence, moment: Moment): string {
  return from === until
    ? `on ${formatDay(from, moment)}`
    : `from ${formatDay(from, moment)} to ${formatDay(until, moment)}`;
}

function describe(absence: Absence, moment: Moment): string {
  return `${absence.person.name} is away ${showDays(absence, moment)}, and ${absence.cover.name} covers.`;
}

const absenceDeed = defineDeed(
  "absence",
  z.object({ person: Named, cover: Named, from: z.string(), until: z.string() }),
  {
    title: ({ person }) => `Cover for ${person.name}`,
    preview: (absence, showing) => [
      text(describe(absence, showing)),
      note(
        `${absence.cover.name} gets their notices from this project and can act on their items, but gains no role and no right to share. It ends by itself.`,
      ),
    ],
    apply: (db, scope, absence) => addAbsence(db, scope, absence).then(() => []),
  },
);

async function tellCover(db: Db, { project, now }: Scope, proposal: Proposal): Promise<Effect[]> {
  const absence = absenceDeed.of(proposal);
  const theirs =
    absence &&
    absence.cover.id !== proposal.personId &&
    (await personScope(db, absence.cover.id, project.key, now));
  if (!absence || !theirs) return [];
  const words = `${project.name}: ${describe(absence, theirs)} On those days you get their notices, and can act on their items.`;
  return tell(db, theirs, notice(words), proposal.place.platform);
}

/** With only an end, as in "until Friday", or a start that has passed, it starts today. */
function daysAway(turn: ProjectTurn, typed: string) {
  const today = projectDay(turn.scope);
  const { from = today, until } = readDays(turn, typed);
  if (until) return { from: from < today && today <= until ? today : from, until };
  throw new Refusal('Say when it ends too, as in "11 to 22 Jan".');
}

const WHO = `(?:i(?:'?m| am|'ll be| will be)|(?<who>${NAME})(?: is|'s| will be))`;
const AWAY =
  "(?:away|off(?: work| sick)?|ooo|out(?: of (?:the )?office)?|on (?:annual )?(?:leave|holiday|vacation|pto))";
const COVERS =
  "(?:covers|is covering|will cover|will be covering|to cover|covering|can cover|is (?:my|the) cover|stands in|is standing in|will stand in)(?: for (?:me|him|her|them))?";
const DAYS = "(?<days>[^:;]{3,60}?)";

const away = defineCommand({
  name: "away",
  args: z.object({ who: z.string().optional(), days: z.string(), cover: z.string().optional() }),
  where: "team",
  role: { needs: ACTORS, to: "name a cover" },
  ...sentences(
    [
      `${WHO} ${AWAY} ${DAYS}(?:(?:[,;.]| [-–—]) (?:and |so |with )?| (?:and|so|with) )(?<cover>${NAME}) ${COVERS}`,
      `${WHO} ${AWAY} ${DAYS}[,;.]? (?:covered by|(?:my )?cover(?: is|:)) (?<cover>${NAME})`,
      `(?<cover>${NAME}) (?<isFirst>covers|is covering|will cover)(?: for)? (?:me|(?<who>${NAME})) (?:while (?:i'?m|i am|s?he'?s|they'?re) ${AWAY} )?(?<days>(?:from|until|till|on|next|this|tomorrow|\\d)[^:;]{0,60})`,
      `i(?:'?m| am|'ll be| will be) ${AWAY} (?<days>(?:from|until|till|on|next|this|today|tomorrow|\\d)[^:;,]{0,40})`,
    ],
    async ({ who, days = "", cover: typed, isFirst }, turn) => {
      const cover = typed?.replace(/['’](?:s|ll)$/, "");
      // "The supplier is away next week" and "the policy covers me" are about something else.
      const subject = who ?? (isFirst ? cover : undefined);
      if (subject && !(await namesSomeone(turn, subject))) return undefined;
      // "And Sam has kindly agreed to cover" has more than a name in that place.
      if (cover?.includes(" ") && !(await namesSomeone(turn, cover)) && /\s\p{Ll}/u.test(cover))
        return undefined;
      return turn.scope && areDays({ ...turn, scope: turn.scope }, days) ? { who, days, cover } : undefined;
    },
  ),
  gist: leaving,
  examples: [
    ["I'm away 11 to 22 Jan, Priya covers", { days: "11 to 22 Jan", cover: "Priya" }],
    ["I am on holiday next week and Helen is covering for me", { days: "next week", cover: "Helen" }],
    ["I'll be out of office until Friday, covered by Priya", { days: "until Friday", cover: "Priya" }],
    [
      "Helen is on leave from 5 April to 9 April; Priya will cover",
      { who: "Helen", days: "from 5 April to 9 April", cover: "Priya" },
    ],
    ["Priya covers for me from 1 to 14 June", { days: "from 1 to 14 June", cover: "Priya" }],
    ["I'm off tomorrow, Helen is my cover", { days: "tomorrow", cover: "Helen" }],
    ["Helen will cover for Priya next week", { who: "Priya", days: "next week", cover: "Helen" }],
    ["I'm on vacation 3-7 May", { days: "3-7 May" }],
  ],
  help: {
    topic: "notices",
    example: "I'm away 11 to 22 Jan, Priya covers",
    does: "your notices go to a cover; also I'm back, who is away?",
  },
  async run(turn, { who = "me", days, cover }) {
    const period = daysAway(turn, days);
    if (!cover) throw new Refusal(`Who covers? Say "I'm away ${days}, NAME covers".`);
    const absence = {
      person: await resolvePerson(turn, who),
      cover: await resolvePerson(turn, cover),
      ...period,
    };
    await checkAbsence(turn.db, turn.scope, absence);
    return absenceDeed.propose(turn, absence);
  },
});

const back = defineCommand({
  name: "back",
  args: z.object({ who: z.string().optional(), isGuess: z.boolean().optional() }),
  where: "team",
  role: { needs: ACTORS, to: "end a cover" },
  confirm: ({ who = "you", isGuess }) => (isGuess ? `That ends the cover for ${who}.` : undefined),
  ...sentences(
    [
      `${WHO} (?:back(?: now| early| at work| from (?:leave|holiday|vacation))?|no longer away|not away after all)`,
      `(?:end|cancel|stop) (?:my|(?<who>${NAME})'s) (?:cover|absence|leave|holiday)`,
    ],
    async ({ who }, turn) => (!who || (await namesSomeone(turn, who)) ? { who } : undefined),
  ),
  gist: returning,
  examples: [
    "I'm back",
    "I am back from holiday",
    "I'm back early",
    "cancel my absence",
    "end my cover",
    "I'm not away after all",
    ["Helen is back", { who: "Helen" }],
    ["cancel Priya's leave", { who: "Priya" }],
  ],
  async run(turn, { who = "me" }) {
    const { id, name } = await resolvePerson(turn, who);
    const absence = (await absencesOf(turn.db, turn.scope)).find(({ person }) => person.id === id);
    if (!absence) throw new Refusal(`Nobody is covering for ${name}.`);
    const done = say(
      turn,
      notice(`${absence.cover.name} no longer covers for ${name} ${showDays(absence, turn.scope)}.`),
    );
    return [write((db) => endAbsence(db, turn.scope, absence).then(() => [done]))];
  },
});

const whoIsAway = defineCommand({
  name: "who_is_away",
  args: z.object({}),
  where: "team",
  role: { needs: INSIDERS, to: "see who is away", evenIfArchived: true },
  ...sentences(
    [
      `(?:who(?:'?s| is)|is anyone|is anybody) (?:${AWAY}|covering(?: for (?:whom|who|me))?)(?: (?:now|today|at the moment))?`,
      "(?:(?:show|list)(?: me)? )?(?:the )?(?:absences|covers)",
    ],
    () => ({}),
    "asks",
  ),
  gist: askingWhoIsAway,
  examples: [
    "who is away?",
    "who's on holiday?",
    "is anyone on leave at the moment?",
    "who is covering for whom?",
    "who's out of office today?",
    "show me the absences",
    "is anybody off sick?",
    "who is covering for me?",
  ],
  async run(turn) {
    const lines = (await absencesOf(turn.db, turn.scope)).map((one) => describe(one, turn.scope));
    const [shown, more] = [lines.slice(0, turn.limits.listRows), lines.length - turn.limits.listRows];
    return [
      say(
        turn,
        card(
          "Who is away",
          text(shown.join("\n") || "Nobody has said that they are away."),
          more > 0 && note(`And ${more} more.`),
        ),
      ),
    ];
  },
});

export const absences: Feature = {
  commands: [away, back, whoIsAway],
  drafts: [absenceDeed],
  onItems: async ({ db }, { author, proposal }) => (proposal ? tellCover(db, author, proposal) : []),
};
