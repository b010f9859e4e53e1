import { isRefusal } from "../../base/errors.ts";
import { resolveFilter } from "../../operations/filter-request.ts";
import { SORTS } from "../../register/filter.ts";
import { PRIORITIES, TYPES } from "../../register/workflow.ts";
import { searchItems } from "../../search/search.ts";
import { itemRow, listResult } from "../rows.ts";
import { choice, flag, only, unusable, wordList, words } from "./arguments.ts";
import { defineTool } from "./tool.ts";

export const searchQris = defineTool({
  name: "search_qris",
  description: "List, count or find items.",
  args: only({
    type: choice(TYPES),
    status: words.describe("open, done, any or one status"),
    priority: wordList(choice(PRIORITIES)),
    owner: words,
    assignee: words,
    involving: words.describe("owner or assignee"),
    section: words,
    due: words.describe("overdue, or a last day"),
    changed_since: words,
    text: words,
    sort: choice(SORTS),
    show: flag,
  }).partial(),
  unlisted: unusable,

  async run({ turn, outgoing, refuse }, { show = true, ...request }) {
    const { limits } = turn;
    try {
      const filter = await resolveFilter(turn, request);
      const found = await searchItems(turn, filter, show ? limits.listRows : limits.toolRows);
      const about = {
        closest_matches: found.by === "filter" ? undefined : true,
        notice: found.notice,
        shown: show || undefined,
      };
      return {
        result: listResult({ all: found.items, total: found.total, about }, limits, (item) =>
          itemRow(item, outgoing, limits.rowChars),
        ),
        shown: show ? { kind: "list", filter, found } : undefined,
        continues: !show,
      };
    } catch (error) {
      if (isRefusal(error, "ambiguous")) return refuse(error, { kind: "unclear", request, error });
      throw error;
    }
  },
});
