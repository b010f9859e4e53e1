import { z } from "zod";
import { mapValues } from "../../../base/records.ts";
import { SORTS } from "../../../register/items/filter.ts";
import { PRIORITIES } from "../../../register/items/workflow.ts";
import { CONDITIONS } from "../../../register/operations/conditions.ts";
import { search } from "../../../register/operations/operations.ts";
import { parseFilter } from "../../../register/operations/written-filter.ts";
import { itemRow, listResult } from "../rows.ts";
import { choice, FIELD_ARGUMENTS, flag, only, unusable, wordList, words, wordsOrList } from "./arguments.ts";
import { defineTool } from "./tool.ts";

/** `changed` says as much, in fewer tokens. */
const { changed_since: _, ...ARGUMENTS } = CONDITIONS;

export const FILTER_ARGUMENTS = {
  ...mapValues(ARGUMENTS, () => wordsOrList),
  status: wordsOrList.describe("open, done, any or one status"),
  priority: wordList(choice(PRIORITIES)),
  involving: wordsOrList.describe("owner or assignee"),
  due: words.describe("overdue, a last day or a period"),
  raised: words,
  changed: words,
  score: words.describe("as 12+"),
  empty: wordsOrList.describe("fields"),
  tickets: words.describe("finished"),
  fields: FIELD_ARGUMENTS.fields,
  or: wordList().describe("conditions of which one is enough"),
  text: words,
  stale: z
    .preprocess((given) => (given === false ? undefined : String(given)), z.string().optional())
    .meta({ type: "boolean" }),
  as_of: words.describe("a past day"),
};

export const searchQris = defineTool({
  name: "search_qris",
  description: `List, count or find items. A condition takes "a, b" for either, and "not a".`,
  args: only({
    ...FILTER_ARGUMENTS,
    sort: choice(SORTS),
    top: words,
    show: flag,
  }).partial(),
  unlisted: (caller) => [
    ...unusable(caller),
    ...(caller.audience === "external"
      ? ["raised", "score", "residual", "exposure", "linked", "tickets", "strategy"]
      : []),
  ],

  async run({ turn, outgoing, refuse }, { show = true, ...request }) {
    const { limits } = turn;
    const listed = await search(
      turn,
      await parseFilter(turn, request),
      show ? limits.listRows : limits.toolRows,
    );
    if (listed.kind === "unclear") return refuse(listed.error, listed);
    const { found } = listed;
    const about = {
      closest_matches: found.by === "filter" ? undefined : true,
      notice: found.notice,
      shown: show || undefined,
    };
    return {
      result: listResult({ all: found.items, total: found.total, about }, limits, (item) =>
        itemRow(item, outgoing, limits.rowChars),
      ),
      shown: show ? listed : undefined,
      continues: !show,
    };
  },
});
