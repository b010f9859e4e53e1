// What a question takes for granted when its answer is a table.
import { keysOf } from "../../base/records.ts";
import type { MeasureName } from "../../register/summary/measures.ts";
import type { Line } from "./line.ts";
import { isA } from "./token.ts";

const CONDITION_OF = {
  priority: "priority",
  section: "section",
  holder: "involving",
  owner: "owner",
  raiser: "raiser",
} as const;

/** "Do critical ones take longer?" and "is it Sam who has the most?" are about the others too. */
export function widenToRivals(line: Line, by: string): void {
  const [, name] = Object.entries(CONDITION_OF).find(([group]) => group === by) ?? [];
  const [only, another] = name ? line.wanted(name) : [];
  const isOneSided = only && !another && only !== "client" && !(by === "priority" && line.any("which"));
  if (name && isOneSided) delete line.filter[name];
}

/** For a question that names nothing to group by, and yet asks for a table. */
export function impliedGrouping(line: Line, measure: MeasureName | undefined): string | undefined {
  const isRelative = line.says(/\b(?:longer|slower|quicker|faster|sooner)\b/);
  if (measure?.startsWith("time_to") && isRelative && line.wanted("priority").length === 1) {
    line.takeAll("versus");
    return "priority";
  }
  // "Does Sam have the most?" takes everyone's figure.
  const [subject] = line.terms;
  if (
    line.says(/^(?:is|does|has|did)\b.* the (?:most|fewest|least|worst|busiest|slowest|fastest|quickest)\b/)
  ) {
    const name = keysOf(CONDITION_OF).find((group) =>
      line.wanted(CONDITION_OF[group]).includes(subject?.value ?? ""),
    );
    if (name && subject && isA(subject, "person|section") && !line.beside(subject, 1)?.lead.startsWith("'s"))
      return name;
  }
  if (line.says(/\bleague|\bleader ?board/)) return "holder";
  const isWholeLog = line.any("log|where") || line.says(/^how .*\b(?:stand|look)/);
  const isSnapshot = line.filter.as_of && isWholeLog && !line.any("type|status|overdue");
  return !measure && (isSnapshot || line.find("split")) ? "type" : undefined;
}

/** A table ranks and compares its rows, so words that ask for that need nothing more. */
export function takeTableWords(line: Line, isInTime: boolean, measure: MeasureName | undefined): void {
  // "Who has more than three?" is read off the table.
  if (measure === "count" && line.any("who|which")) line.take("bound number");
  line.takeAll("most|least|ranked|split|sorted|by|number|average|count");
  if (!line.says(/\b(?:than|vs|versus|with|to|against)\b/)) line.takeAll("versus");
  // "In which months were they raised, how many each?"
  if (line.terms.at(-1)?.kind === "each") line.takeAll("each");
  if (!isInTime) return;
  line.takeAll(measure === "count" ? "trend" : "trend|event:changed");
  if (!line.filter.due && line.take("field:due")) byDueDate(line);
}

/** A table in time goes by the date that its filter speaks of. What is overdue has its row too. */
export function byDueDate(line: Line): void {
  if (!line.filter.due && !line.any("ahead")) line.add("empty", "due", true);
}
