// What the other records of a set of notes say of an unmarked one.
import { groupBy } from "../../base/records.ts";
import { type Claim, certaintyOf, signsOf } from "./claims/weights.ts";
import type { Found } from "./found.ts";

/** A writer who marked several records of a type has said which they are. A line among tasks is likely another. */
export function amongOthers(found: Found[]): Found[] {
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
    if (!one.claim || !["action", "decision"].includes(one.type)) return one;
    const siblings = one.siblings?.filter((line) => line !== one.line && line.form === "bullet") ?? [];
    const share = siblings.filter((line) => tasks.has(line)).length / siblings.length;
    const signs = signsOf({
      unlisted: (marked.get(one.type)?.length ?? 0) >= (one.type === "action" ? 2 : 1),
      amongTasks: one.type === "action" && one.line.form === "bullet" && share >= 1 / 3,
    });
    const claim: Claim = { ...one.claim, signs: [...one.claim.signs, ...signs] };
    const isTaken =
      certaintyOf(claim, "minutes") === "plain" &&
      (one.certainty === "plain" || lines.get(one.line)?.length === 1);
    return { ...one, claim, certainty: isTaken ? "plain" : "doubtful" };
  });
}
