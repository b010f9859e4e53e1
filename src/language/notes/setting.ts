// What a whole set of notes tells, before any one line of it is read.
import { fold } from "../../base/text.ts";
import { nicknamesIn, peopleNamed } from "../entries/roster.ts";
import type { Setting } from "../entries/values.ts";
import type { Tagger } from "../tagger.ts";
import { type Informed, informed, sentencesIn } from "./claims/hunches.ts";
import type { Line } from "./outline.ts";

/** The setting with a text's own shorthand for people, and the network's view of each sentence. */
export function settingFor(setting: Setting, tagger: Tagger | undefined, lines: Line[]): Promise<Informed> {
  const nicknames = nicknamesIn(
    setting.people,
    lines.map(({ text }) => text),
  );
  for (const [name = "", ...shorthands] of lines.map(introduced)) {
    const [only, ...others] = peopleNamed(setting, name);
    for (const short of only && others.length === 0 ? shorthands : [])
      if (only && peopleNamed(setting, `@${short}`).length === 0) nicknames.set(fold(short), only);
  }
  const texts = lines
    .filter(({ ticked }) => !ticked)
    .flatMap(({ text, cells }) => cells?.map(([, cell]) => cell) ?? text);
  return informed({ ...setting, nicknames }, tagger, texts.flatMap(sentencesIn));
}

const SHORTHAND_COLUMN = /initials|abbreviation|user ?name|handle/i;

/** A list of who came gives a name, then its handle or initials: "Jeremy @nornagon", or a table's row. */
function introduced({ text, cells }: Line): string[] {
  if (!cells) return /^([^@]{2,40}?)[ ,(/-]{1,3}@([\w.-]{2,40})\)?$/.exec(text)?.slice(1) ?? [];
  const shorthands = cells.filter(
    ([column, cell]) => SHORTHAND_COLUMN.test(column) && /^@?[\w-]{2,40}$/.test(cell),
  );
  return [cells[0]?.[1] ?? "", ...shorthands.map(([, cell]) => cell.replace("@", ""))];
}
