// "Why did we go with sealed housings?" A list's row holds no reason.
import { clip, oneLine } from "../../base/text.ts";
import { isInternal } from "../../register/access/audience.ts";
import type { ItemFilter } from "../../register/items/filter.ts";
import { searchItems } from "../../register/search/search.ts";
import type { ProjectTurn } from "../../toolkit/turn.ts";

const MOST = 3;
const LONGEST = 400;

/** A line for each of the first matches. */
export async function reasonsFor(turn: ProjectTurn, filter: ItemFilter): Promise<string> {
  const { items } = await searchItems(turn, filter, MOST);
  const short = (words: string) => clip(oneLine(words), LONGEST, "…");
  const lines = items.slice(0, MOST).map(({ ref, response, description }) => {
    if (response) return `The reason for ${ref}: ${short(response)}`;
    const none = `No reason is ${isInternal(turn.scope) ? "recorded" : "shared"} for ${ref}.`;
    return description ? `${none} Its description says: ${short(description)}` : none;
  });
  return lines.join("\n");
}
