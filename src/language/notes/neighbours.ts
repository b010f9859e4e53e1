// What the other records of a set of notes say of an unmarked one.
import { groupBy } from "../../base/records.ts";
import { wordCount } from "../sentences.ts";
import { isOrder } from "./claims/tasks.ts";
import { type Claim, PLAIN, type Sign, signsOf, weightOf } from "./claims/weights.ts";
import type { Found } from "./found.ts";

/** A list this short is sent for its lines' sake, so any line that reads as a record is taken for one. */
export const SHORT_LIST = 12;

/** In full notes, a task that nobody is bound to do is as often junk as a record, unless it is this much plainer. */
const UNOWNED_MARGIN = 1;
const OWNED: Sign[] = ["teammate", "speaker", "we", "thing", "owned"];

/** "The secretary is to" binds someone, and "the group should" does not. */
const isOwned = ({ signs }: Claim) =>
  OWNED.some((sign) => signs.includes(sign)) || (signs.includes("group") && signs.includes("promise"));

/** A writer who marked several records of a type has said which they are. A line among tasks is likely another. */
export function amongOthers(found: Found[], isFull: boolean): Found[] {
  const marked = groupBy(
    found.filter(({ certainty }) => certainty === "marked"),
    ({ type }) => type,
  );
  const tasks = new Set(
    found
      .filter(({ type, certainty }) => type === "action" && certainty !== "doubtful")
      .map(({ line }) => line),
  );
  const lines = groupBy(found, ({ line }) => line);
  return found.map((one) => {
    if (isFull && isScrap(one)) return { ...one, certainty: "doubtful" };
    if (!one.claim || !["action", "decision"].includes(one.type)) return one;
    const siblings = one.siblings?.filter((line) => line !== one.line && line.form === "bullet") ?? [];
    const share = siblings.filter((line) => tasks.has(line)).length / siblings.length;
    const signs = signsOf({
      unlisted: (marked.get(one.type)?.length ?? 0) >= (one.type === "action" ? 2 : 1),
      amongTasks: one.type === "action" && one.line.form === "bullet" && share >= 1 / 3,
    });
    const claim: Claim = { ...one.claim, signs: [...one.claim.signs, ...signs] };
    const isUnowned = isFull && one.type === "action" && !isOwned(claim);
    const isTaken =
      weightOf(claim, "minutes") >= PLAIN + (isUnowned ? UNOWNED_MARGIN : 0) &&
      (one.certainty === "plain" || lines.get(one.line)?.length === 1);
    return { ...one, claim, certainty: isTaken ? "plain" : "doubtful" };
  });
}

const ASKS = /\?|\b(?:wh(?:at|o|y|en|ere|ich|ether)|how|if|is|are|do|does|can|should|will)\b/i;

/** Lists of records gather topics too. "Picnic" says no task, and "Technical feasibility" asks nothing. */
function isScrap({ type, text, line, list, given, claim, details }: Found): boolean {
  // "Tess is working on the posters" reports progress.
  if (claim) return claim.signs.includes("underWay");
  // A label was typed for this very line, and a row has its columns.
  if (line.cells || text !== line.text || !(list || line.ticked === false)) return false;
  if (type === "question") return !ASKS.test(text);
  if (type === "issue" || type === "risk") return text.endsWith("?") && !/[.!] /.test(text);
  const words = wordCount(text);
  return (
    type === "action" &&
    (words === 1 || (words === 2 && !given.owner && !isOrder(text) && details.length === 0))
  );
}
