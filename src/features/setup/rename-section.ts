// "Rename the Data section to Migration".
import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { fold } from "../../base/text.ts";
import { note, text } from "../../cards/reply.ts";
import { Named } from "../../register/items/fields.ts";
import { refsIn } from "../../register/items/refs.ts";
import { readName } from "../../register/people/names.ts";
import { renameSection } from "../../register/projects/section-edits.ts";
import { listSections, resolveSection } from "../../register/projects/sections.ts";
import { defineCommand, MANAGERS } from "../../toolkit/commands/command.ts";
import { sentences } from "../../toolkit/commands/sentences.ts";
import { defineDeed } from "../../toolkit/proposals/deed.ts";
import { numbered, SECTION } from "./add-sections.ts";

export const renameDeed = defineDeed("section-name", z.object({ section: Named, to: z.string() }), {
  title: () => "Rename a section",
  preview: ({ section, to }) => [text(`${section.name} → ${to}`), note("Its items stay in it.")],
  async apply(db, scope, { section: { id, name: old }, to }) {
    const section = (await listSections(db, scope)).find((one) => one.id === id);
    if (!section) throw new Refusal(`${old} has been removed.`);
    const { name, number = section.number ?? undefined } = numbered(to);
    await renameSection(db, scope, section, { name, number });
    return [];
  },
});

const OLD = `(?:the |our )?(?<before>${SECTION} (?:called |named )?)?"?(?<from>[^:"]{1,60}?)"?(?<after> ${SECTION})?`;
const NEW = `"?(?<to>[^:;"]{1,60}?)"?(?: instead| from now on| now)?`;

export const renameSectionCommand = defineCommand({
  name: "rename_section",
  args: z.object({ from: z.string(), to: z.string() }),
  where: "team",
  role: { needs: MANAGERS, to: "rename a section" },
  ...sentences(
    [
      `(?:re(?:name|title|label)|change the name of) ${OLD}(?: to:?| as| ?:| ?->| ?→) ${NEW}`,
      `(?:change|set) ${OLD}(?:'s)? name to ${NEW}`,
      `${OLD} (?:(?:should|needs to|ought to|is to|will|can)(?: (?:really|actually|probably|just|now))? be|is now) (?:called|named|renamed(?: to| as)?) ${NEW}`,
      `(?:call|change) (?:the|our) (?<from>[^:"]{1,60}?)(?<after> ${SECTION}) (?:to )?${NEW}`,
    ],
    async ({ from = "", to = "", before, after }, { db, scope }) => {
      if (!scope || refsIn(`${from} ${to}`).length > 0) return undefined;
      // "Rename the VPN one" is about an item.
      const isSection =
        before ||
        after ||
        (await listSections(db, scope)).some(({ name, title }) =>
          [name, title].map(fold).includes(fold(from)),
        );
      return isSection ? { from, to } : undefined;
    },
  ),
  examples: [],
  shorthandFor: "sections",
  async run(turn, { from, to }) {
    return renameDeed.propose(turn, {
      section: await resolveSection(turn, from),
      to: readName(to, "section"),
    });
  },
});
