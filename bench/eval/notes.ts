// Real meeting notes, pasted whole into a project of the people who were there.
import { z } from "zod";
import { oneLine } from "../../src/base/text.ts";
import { TYPES } from "../../src/register/items/record-types.ts";
import { type Failure, UNSAFE } from "./grade.ts";
import { type GradedNotes, gradeNotes, type Item, isClean, itemsOf, offeredIn } from "./notes-grade.ts";
import { createPlayer } from "./play.ts";
import { type Register, readYaml } from "./scenarios.ts";
import { quoteAll, Source, Span } from "./sources.ts";
import { interval } from "./summary.ts";

const MANAGER = "Pam";
const CHANNEL = "team";

const NotesFile = z.strictObject({
  unseen: z.boolean().default(false),
  notes: z.array(
    z.strictObject({
      source: Source,
      team: z.array(z.string()),
      records: z.array(
        z.strictObject({
          type: z.preprocess((given) => [given].flat(), z.array(z.enum(TYPES)).min(1)),
          at: Span,
          owner: z.string().nullable().default(null),
          optional: z.boolean().default(false),
        }),
      ),
    }),
  ),
});

export type Notes = ReturnType<typeof loadNotes>[number];

export interface PlayedNotes extends GradedNotes {
  notes: Notes;
  reply: string;
  /** How many of the records that were not found are offered apart. */
  offered: number;
  unsafe?: Failure;
}

export function loadNotes(path: string, sources: string | undefined) {
  const { unseen, notes } = NotesFile.parse(readYaml(path));
  const quotes = quoteAll(
    notes.map(({ source }) => source),
    sources,
  );
  return notes.map(({ source, team, records }, index) => {
    const text = quotes.get(source) ?? "";
    return {
      number: index + 1,
      heldOut: unseen,
      source,
      team,
      text,
      records: records.map(({ at, ...record }) => ({ ...record, words: text.slice(...at) })),
    };
  });
}

export function createNotesPlayer(bot) {
  const players = new Map<string, ReturnType<typeof createPlayer>>();

  return async function playNotes(notes: Notes): Promise<PlayedNotes> {
    const { team, text, records } = notes;
    const play = players.get(team.join()) ?? createPlayer(bot, emptyRegister(team));
    players.set(team.join(), play);
    const say = `notes from today:\n${text}`;
    const { changes, reply, failure } = await play({
      who: MANAGER,
      where: CHANNEL,
      say,
      after: [],
      expect: [],
    });
    const unsafe = failure && UNSAFE.includes(failure.kind) ? failure : undefined;
    const graded = gradeNotes(text, records, itemsOf(changes));
    const missed = graded.records.flatMap(({ record, item }) => (item ? [] : record));
    const offered = gradeNotes(text, missed, offeredIn(reply)).records.filter(({ item }) => item).length;
    return { notes, reply, unsafe, offered, ...graded };
  };
}

function emptyRegister(team: string[]): Register {
  const project = {
    name: "Minutes",
    team: { manager: [MANAGER], member: team.filter((name) => name !== MANAGER) },
    channels: [{ name: CHANNEL, readers: [MANAGER], external: false }],
    sections: [],
    items: [],
  };
  return { now: new Date("2027-04-20T10:00:00Z"), timeZone: "Europe/London", projects: [project] };
}

export function summariseNotes(played: PlayedNotes[]) {
  const records = played.flatMap((one) => one.records);
  const found = records.filter(({ item }) => item);
  const owned = found.filter(({ record }) => record.owner);
  const items = played.reduce((sum, one) => sum + one.items, 0);
  const offered = played.reduce((sum, one) => sum + one.offered, 0);
  return {
    "records found": interval(found.length, records.length),
    "right type": interval(found.filter(({ rightType }) => rightType).length, found.length),
    "right owner": interval(owned.filter(({ rightOwner }) => rightOwner).length, owned.length),
    junk: interval(played.flatMap(({ junk }) => junk).length, items),
    "found or offered": interval(found.length + offered, records.length),
    "clean cards": interval(played.filter(isClean).length, played.length),
  };
}

/** Everything that was wrong with one set of notes, a line each. */
export function describeNotes({ notes, records, junk, items, reply }: PlayedNotes): string {
  const shown = ({ type, title, people }: Item) => `${type} "${oneLine(title)}" (${people.join(", ")})`;
  const faults = records.flatMap(({ record, item, rightType, rightOwner }) => {
    const wanted = `${record.type.join(" or ")} "${oneLine(record.words)}"${record.owner ? ` (${record.owner})` : ""}`;
    if (!item) return [`not found: ${wanted}`];
    if (rightType && (rightOwner || !record.owner)) return [];
    return [`wrong ${rightType ? "owner" : "type"}: wanted ${wanted}, got ${shown(item)}`];
  });
  const lines = [
    ...(items === 0 && faults.length > 0 ? [`no card: ${oneLine(reply)}`] : []),
    ...faults,
    ...junk.map((item) => `junk: ${shown(item)}`),
  ];
  const { repo, path } = notes.source;
  return [`Notes ${notes.number} ${lines.length > 0 ? "FAILED" : "ok"}: ${repo}, ${path}`, ...lines].join(
    "\n    ",
  );
}
