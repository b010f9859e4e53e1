// Fits the weights of src/language/notes/claims/weights.ts to the tuning labels. README.md says how to use it.
import { parseArgs } from "node:util";
import { parseSettings } from "../../src/app/settings.ts";
import { readTalk } from "../../src/language/capture/read-talk.ts";
import { featuresOf, type Genre, weightsFor } from "../../src/language/notes/claims/weights.ts";
import type { Found } from "../../src/language/notes/found.ts";
import { outline } from "../../src/language/notes/outline.ts";
import { findRecords } from "../../src/language/notes/records.ts";
import { settingFor } from "../../src/language/notes/setting.ts";
import { createTagger } from "../../src/language/tagger.ts";
import { operatorScope } from "../../src/register/access/scope.ts";
import { createProject } from "../../src/register/projects/projects.ts";
import { testDatabase } from "../../test/support/database.ts";
import { loadConversations, standsFor } from "./conversations.ts";
import { crossValidate, type Example, fit } from "./fit.ts";
import { sharedWords, wordsOf } from "./kept-words.ts";
import { loadNotes } from "./notes.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sources: { type: "string" } },
});
const { limits } = parseSettings({});
const tagger = createTagger();
const database = await testDatabase();
await createProject(database.db, { key: "FIT", name: "Fit", timeZone: "UTC" });
const scope = await operatorScope(database.db, "FIT", new Date("2027-04-20T10:00:00Z"));
await database.close();

const settingOf = (people: string[]) => ({ scope, limits, aliases: {}, people, sections: [], fields: [] });
const shareOf = (words: string, text: string) => sharedWords(words, text) / wordsOf(words).length;
const neededFirst = <T extends { optional: boolean }>(records: T[], prefix: string) =>
  records
    .map((record, at) => ({ ...record, id: `${prefix} ${at}` }))
    .sort((one, other) => Number(one.optional) - Number(other.optional));
const examples: Record<Genre, Example[]> = { minutes: [], written: [], spoken: [] };

async function addNotes(path: string) {
  for (const { heldOut, number, source, team, text, records } of loadNotes(path, values.sources)) {
    if (heldOut) throw new Error(`${path} is for totals only.`);
    const lines = outline(text);
    const { found } = findRecords(await settingFor(settingOf(team), tagger, lines), lines);
    const labels = neededFirst(records, `${path} ${number}`);
    const labelOf = ({ text, sentence = text }: Found) =>
      labels.find(({ words }) => shareOf(words, sentence) > 0.5 || shareOf(sentence, words) > 0.8);
    const marked = found.filter(({ claim }) => !claim).map(labelOf);
    for (const one of found) {
      const record = labelOf(one);
      if (one.claim && !(record && marked.includes(record)))
        examples.minutes.push({ features: featuresOf(one.claim), group: source.repo, record });
    }
  }
}

async function addConversations(path: string) {
  const { unseen, conversations } = loadConversations(path, values.sources);
  if (unseen) throw new Error(`${path} is for totals only.`);
  for (const [at, { medium, passages, turns, records }] of conversations.entries()) {
    const setting = settingOf([...new Set(turns.flatMap(({ speaker }) => speaker ?? []))]);
    const group = `${path} ${at}`;
    const labels = neededFirst(records, group);
    for (const line of (await readTalk(() => setting, tagger, turns, medium)).records) {
      const record = labels.find((label) => standsFor(line, label, passages));
      if (line.evidence && !line.ended)
        examples[medium].push({ features: featuresOf(line.evidence), group, record });
    }
  }
}

for (const path of positionals) await (path.includes("conversations") ? addConversations : addNotes)(path);
for (const genre of ["minutes", "written", "spoken"] as const) {
  if (examples[genre].length === 0) continue;
  const start = weightsFor(genre);
  const fitted = Object.entries(fit(examples[genre], start));
  console.log(genre, Object.fromEntries(fitted.map(([name, weight]) => [name, Number(weight.toFixed(1))])));
  console.table(crossValidate(examples[genre], start, [6, 6.5, 7, 7.5, 8, 8.5, 9]));
}
