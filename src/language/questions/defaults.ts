// What a question takes for granted.
import { type FilterRequest, sidesOf } from "../../register/operations/filter-request.ts";
import type { Asked } from "./compose.ts";
import { BY_PROGRESS } from "./figures.ts";
import type { Line } from "./line.ts";

/** An answer covers open items, unless the question names a status or looks back in time. */
export function withDefaults({ filter, measure, by, narrows }: Asked, line: Line): FilterRequest {
  const { wanted, unwanted } = sidesOf(filter.status);
  const implied =
    line.any("implies")?.value ??
    { exposure: "risk", score: "risk", time_to_answer: "question" }[String(measure)];
  const type = filter.type ?? (implied ? [implied] : undefined);
  const types = sidesOf(type).wanted.join();
  const isInTime = (by === "week" || by === "month") && !filter.due && !line.any("event:due|field:due");
  const isAll = (!measure || types === "change") && line.any("all") && !filter.due && !filter.stale;
  const isAmount = measure === "exposure" || measure === "age";
  const looksBack =
    filter.closed ||
    filter.decided ||
    filter.changed ||
    filter.raised ||
    filter.text ||
    isInTime ||
    line.any("event:raised") ||
    measure?.startsWith("time_to");
  // A change is counted, and has its price, whatever became of it.
  const isOfAllChanges =
    types === "change" &&
    (measure === "count" || !!filter.cost) &&
    !filter.stale &&
    !filter.due &&
    !filter.involving;
  const isRecord =
    (/^(?:decision|lesson)$/.test(types) && !isAmount) ||
    (types === "change" && measure === "cost") ||
    isOfAllChanges;
  const usual =
    (looksBack && !isAmount && !(filter.raised && line.says(/\bstill\b/))) ||
    isRecord ||
    isAll ||
    by === "status" ||
    by === BY_PROGRESS ||
    ((by === "raiser" || (by === "decider" && !line.any("role"))) && measure === "count") ||
    unwanted.some((one) => !/^(?:in_progress|mitigating)$/.test(one))
      ? "any"
      : "open";
  // "Open issues raised by Tess" is about the open ones.
  const named =
    wanted.length > 1 && !line.says(/\binclud|\bor not\b/)
      ? wanted.filter((one) => one !== "any")
      : wanted.includes("any")
        ? ["any"]
        : wanted;
  // What "remains proposed" is proposed, and not either that or open.
  const isRefined =
    named.length === 2 &&
    named.some((one) => /^(?:proposed|in_progress|mitigating)$/.test(one)) &&
    !line.any("or|versus") &&
    !line.says(/ and /);
  const statuses =
    named.length > 0 ? named.filter((one) => one !== "open" || !isRefined) : narrows ? [] : [usual];
  return {
    ...filter,
    ...(type && { type }),
    ...(measure === "days_overdue" && !filter.due && { due: ["overdue"] }),
    status: [...statuses, ...unwanted.map((not) => ({ not }))],
  };
}
