import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { clip, count } from "../../base/text.ts";
import { notice } from "../../cards/reply.ts";
import { parseList } from "../../language/list-command.ts";
import { readListing } from "../../language/questions/read-question.ts";
import { isInternal } from "../../register/access/audience.ts";
import { asExternal } from "../../register/access/scope.ts";
import { today } from "../../register/dates/calendar.ts";
import type { ItemFilter } from "../../register/items/filter.ts";
import { type FilterRequest, resolveFilter } from "../../register/operations/filter-request.ts";
import { searchItems } from "../../register/search/search.ts";
import { exportFile, FORMATS, type Format, MEDIA_TYPES } from "../../sheets/export/export-file.ts";
import { exportListButton } from "../../toolkit/buttons.ts";
import { formatIn, isForClient } from "../../toolkit/commands/arguments.ts";
import { defineCommand, form, MANAGERS, type Said } from "../../toolkit/commands/command.ts";
import { questionNames } from "../../toolkit/commands/question-names.ts";
import { type Effect, say } from "../../toolkit/effects.ts";
import { giveFile } from "../../toolkit/give-file.ts";
import { inProject, moveTurn, type ProjectTurn } from "../../toolkit/turn.ts";

/** The arguments of both exports, and how each is read. */
export const EXPORT = {
  args: z.object({ format: z.enum(FORMATS).optional(), forClient: z.boolean().optional() }),
  form: (what: string) =>
    form(
      new RegExp(`export${what}(?: (?:as |to )?(xlsx|excel|csv|json))?( for (?:the )?client)?`),
      ([format, forClient]) => ({ format: formatIn(format), forClient: forClient ? true : undefined }),
    ),
  fromWords: (said: Said) => ({ format: formatIn(said.text), forClient: isForClient(said) }),
};

const ABOUT_THE_FILE =
  /\b(?:export|dump|download|save|send|put|pull|i (?:need|want)|(?:for|to) (?:the |our )?(?:client|customer)|(?:(?:as|to|into|in) )?(?:an? )?(?:excel|xlsx?|csv|json|(?:spread)?sheet|workbook|file|copy|format|version))\b/gi;

const THE_WHOLE = /^(?:the )?(?:everything|all|lot|items|qris?|data|spreadsheet|excel|csv|json|file)$/i;

/** "Dump Tom's risks into Excel" is for those only, open or not. */
function listIn({ text, parts }: Said): string | undefined {
  const words = `all ${text.replace(ABOUT_THE_FILE, " ")}`;
  const filter = parseList(words);
  const picks = filter
    ? filter.status !== "any" || Object.keys(filter).length > 1
    : parts.spans("type", "topic", "section", "priority").some((span) => !THE_WHOLE.test(span.text)) ||
      parts.spans("person").some((span) => /['’]s$/.test(span.text));
  if (!picks) return undefined;
  parts.explainAll();
  return words;
}

/** Words that cannot all be placed export nothing, since everything is not what they ask for. */
async function filterOf(turn: ProjectTurn, words: string): Promise<FilterRequest> {
  const plain = parseList(words);
  if (plain) return plain;
  const read = readListing(words, await questionNames(turn), []);
  if (read && "filter" in read && !read.measure && !read.across && !read.unused) return read.filter;
  const unclear = read && "unplaced" in read ? `"${clip(read.unplaced, 100, "…")}"` : "which items you want";
  throw new Refusal(
    `I didn't understand ${unclear}, so I have exported nothing. Try "export open risks", or "export" for everything.`,
  );
}

export const exportCommand = defineCommand({
  name: "export",
  args: EXPORT.args.extend({ only: z.string().optional() }),
  where: "project",
  role: { needs: MANAGERS, to: "export the whole register", evenIfArchived: true },
  forms: [EXPORT.form("(?: (?:the )?register| all| everything)?")],
  fromWords: (said) => ({ ...EXPORT.fromWords(said), only: listIn(said) }),
  examples: [
    "send me the register as a spreadsheet",
    "I need the whole log in Excel",
    "download the register",
    "can you export the log?",
    ["dump everything to CSV", { format: "csv" }],
    ["save the register as JSON", { format: "json" }],
    ["export a copy for the client", { forClient: true }],
    ["a CSV of the log for the customer please", { format: "csv", forClient: true }],
  ],
  help: {
    topic: "files",
    example: "export",
    does: 'the register as a spreadsheet; add "csv", or "for the client"',
  },
  async run(asked, { format = "xlsx", forClient, only }) {
    const turn = forClient ? moveTurn(asked, asExternal(asked.scope)) : asked;
    const filter = only === undefined ? undefined : await filterOf(turn, only);
    return giveExport(turn, format, filter && (await resolveFilter(turn, filter)));
  },
});

/** The whole of a capped list. It holds only what the presser could read there anyway. */
export const exportList = exportListButton.handle((pressed, { filter }) =>
  giveExport(inProject(pressed), "xlsx", filter),
);

async function giveExport(turn: ProjectTurn, format: Format, filter?: ItemFilter): Promise<Effect[]> {
  const { scope } = turn;
  const itemIds = filter && (await searchItems(turn, filter)).items.map(({ id }) => id);
  const { bytes, items } = await exportFile(turn.db, scope, format, itemIds);
  if (items === 0) return [say(turn, notice("There is nothing to export."))];
  const shared = !isInternal(scope);
  return giveFile(turn, {
    kind: "file",
    name: `${scope.project.key}-${shared ? "shared" : "register"}-${today(scope)}.${format}`,
    mediaType: MEDIA_TYPES[format],
    base64: bytes.toString("base64"),
    summary: `${scope.project.name}: ${count(items, shared ? "shared item" : "item")}${shared ? "" : ", for the team only"}`,
  });
}
