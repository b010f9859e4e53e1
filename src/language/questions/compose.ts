import type { FilterRequest } from "../../register/operations/filter-request.ts";
import type { MeasureName } from "../../register/summary/measures.ts";
import { numberOf, takeBlanks, takeFilled, takeRanges, takeValues } from "./conditions.ts";
import { countsAField, takeGrouping, takeMeasure, takeOrder, takeSides } from "./figures.ts";
import { takeJoins } from "./joins.ts";
import { plainPeriod } from "./lexicon/periods.ts";
import type { Line } from "./line.ts";
import { takePeople } from "./people.ts";
import { byDueDate, impliedGrouping, takeTableWords, widenToRivals } from "./tables.ts";
import { takeIdleness, takeLengths, takePeriods } from "./times.ts";
import { isA } from "./token.ts";
import type { Names } from "./tokenize.ts";

export interface Asked {
  filter: FilterRequest;
  /** Without one, it asks for the items themselves. */
  measure?: MeasureName;
  /** Whether the figure is a total, where the question says. Otherwise it is what is usual for the measure. */
  adds?: boolean;
  by?: string;
  /** It asks how many groups there are, as "how many people have something overdue?" does. */
  countsGroups?: boolean;
  least?: boolean;

  /** It asks which items have the most or least of the measure, and for this many of them. */
  ranks?: number;
  /** `ever` takes in archived projects too. */
  across?: "current" | "ever";
  /** The only projects that it is about, by name. */
  projects?: string[];
  /** The items of which the matches are to be given as a share. */
  outOf?: FilterRequest;
  /** A past day, whose figure is to stand beside today's. */
  versus?: string;
  /** Other items, whose figure is to stand beside this one. */
  beside?: FilterRequest;
  /** It narrows the last list. */
  narrows?: boolean;
  /** Words that were passed over, which the answer must name. */
  unused?: string;
}

const ITEMS_RANKED = 5;
/** The answer cuts it down to as many rows as a list may have. */
const EVERY_ROW = 100;

/** What was not understood is left unplaced in the line. The filter has no defaults yet. */
export function compose(line: Line, names: Names): Asked {
  const { filter } = line;
  takeBlanks(line);
  takeFilled(line);
  // "Who has more than £50k?" is read off a table of totals, and is no limit on each item.
  const isOfGroups =
    line.any("who|field:holder|field:owner|field:section|field:project") || line.says(/\bany project\b/);
  if (isOfGroups && !line.any("type|things") && line.any("measure")) line.take("bound money");
  takeRanges(line);
  takeIdleness(line);
  takeLengths(line);
  const where = takeProjects(line, names.projects);
  const named = takeMeasure(line);
  const isOfOneItem = picksOneItem(line);
  const countsGroups = (named === "count" && countsAField(line)) || undefined;
  const split = isOfOneItem ? undefined : takeGrouping(line, countsGroups);
  const change = split ? undefined : takeChange(line, named);
  takePeople(line, names.clients ?? []);
  takePeriods(line, named?.startsWith("time_to") ?? false);
  const isInTime = /^(?:week|month)$/.test(split ?? change?.by ?? "");
  takeEvents(line, isInTime);
  takeValues(line, names.fields);

  const isFigure = !!named && !split && !line.any("most|least|number");
  const sides = takeSides(
    line,
    isFigure || line.says(/\b(?:older|longer|slower|quicker|faster|sooner|later)\b(?! than)/),
  );

  const grouped = (split === "holder" && sides) || split || change?.by || sides;
  const by = grouped || impliedGrouping(line, named) || where.by;
  if (by && line.any("most|least")) widenToRivals(line, by);
  const least = line.any("least") && (!sides || line.any("speed")) && !change ? true : undefined;
  const isAged = by && !named && line.take("order:oldest|aged");
  // Whoever is "stalest" has the most that is stale.
  if (by && line.take("order:idle")) line.add("stale", "true");
  const measure = isAged ? "age" : (named ?? (by || change ? "count" : undefined));
  // "The oldest question, how old?" and "ages, oldest first" rank by age.
  const oldest = measure === "age" && !isAged ? line.all("order:oldest")[0] : undefined;
  if (oldest) oldest.kind = "most";
  const ranked = by ? undefined : takeRanking(line, measure);
  if (by) takeTableWords(line, isInTime, measure);
  else if (!ranked && !measure) takeOrder(line);
  // A list shows its dates anyway.
  if (
    filter.due ||
    (!measure && /^(?:and|with)\b/.test(line.all("field:due")[0]?.lead ?? "") && line.any("type:milestone"))
  )
    line.takeAll("field:due");
  if (measure && line.says(/\bby how\b/)) line.takeAll("by");
  takeJoins(line);
  if (isOfOneItem) line.takeAll("who|role");

  const adds = addsUp(line, measure);
  const across = where.across ?? (by === "project" ? "current" : undefined);
  return {
    filter,
    measure,
    by,
    countsGroups,
    least,
    adds,
    versus: change?.versus,
    ...ranked,
    across,
    projects: where.projects,
  };
}

/** Money is added up and days are averaged, unless the question says otherwise. */
function addsUp(line: Line, measure: MeasureName | undefined): boolean | undefined {
  if (measure === "cost" && line.any("status:any|all") && !line.any("average")) return true;
  if (measure === "cost" || measure === "exposure") return line.any("average") ? false : undefined;
  return (measure === "days_overdue" || measure === "score") && line.any("total") && !line.any("average")
    ? true
    : undefined;
}

/** This project's own name adds nothing. It comes first among `own`. */
function takeProjects(line: Line, [here]: string[]): Pick<Asked, "across" | "projects" | "by"> {
  const projects = line.takeAll("project field:project?").map(([project]) => project?.value ?? "");
  const spans = line.takeAll("across").length > 0;
  const isElsewhere = line.any("elsewhere") && line.takeAll("earlier").length > 0;
  // "With Osprey too" is this project and that one.
  if (
    here &&
    projects.length === 1 &&
    line.says(/\b(?:too|as well|includ\w+|counting|plus|add(?:ing)?|here)\b/)
  )
    projects.push(here);
  if (projects.length > 1) line.takeAll("versus|or|bound:over|bound:under");
  if (projects.some((name) => name !== here))
    return {
      across: "current",
      projects,
      by:
        projects.length > 1 &&
        line.any("versus|compared|bound|measure|count|duration|speed") &&
        !line.any("total")
          ? "project"
          : undefined,
    };
  return spans || isElsewhere ? { across: "current" } : {};
}

/** "Who owns the biggest risk?" is answered by that risk, and not by a table of people. */
function picksOneItem(line: Line): boolean {
  const [rank, , noun] = line.find("most|least|order status|priority|overdue? type|things") ?? [];
  const isSingle =
    noun &&
    !/s$|stuff|work|log|load|^$/.test(noun.words) &&
    (isA(rank, "order") || line.isShaded(rank, "size"));
  return (
    !!isSingle &&
    !isA(line.beside(noun, 1), "field") &&
    !line.any("measure|by|each") &&
    !line.find("which field")
  );
}

/** "Has it gone up since March?" sets today beside a past day. A trend in what happens is a table by month. */
function takeChange(line: Line, measure: MeasureName | undefined): Pick<Asked, "versus" | "by"> | undefined {
  const [period, second] = line.all("period").filter(({ value }) => value !== "today");
  // "Were there fewer a month ago?" leaves out "than now".
  const isThen = period?.value.endsWith(" ago") && line.any("compared") && line.says(/^(?:was|were|did)\b/);
  const isCompared = period && !second && (isThen || line.find("versus|bound:over|bound:under"));
  const isMoving =
    line.find("trend") ||
    (measure &&
      line.says(/\b(?:getting|got|become)\b/) &&
      line.any("most|least") &&
      !line.any("which|versus")) ||
    (measure && line.says(/^how .*\b(?:changed|moved)\b/) && measure !== "count");
  if ((!isCompared && !isMoving) || line.any("across|project")) return undefined;
  const isFlow =
    line.any("event:raised|event:closed|event:resolved|event:answered|event:decided") ||
    measure?.startsWith("time_to");
  if (isFlow && isCompared) {
    // "More than last month" is "more this month than last month".
    const [, unit] = /^last (week|month)$/.exec(period.value) ?? [];
    if (!unit) return undefined;
    period.value = `since last ${unit}`;
    line.takeAll("versus|bound");
    return { by: unit };
  }
  if (isFlow) return { by: "month" };
  line.takeAll("trend|versus|bound|most|least|event:changed|or|period");
  const since = plainPeriod(period?.value ?? "a month ago").replace(/^(?:since|from) /, "");
  return { versus: since.replace(/^(?:the )?(?:last|past) (\S+ \w+)$/, "$1 ago").replace(/^this /, "last ") };
}

/** What is left of the events that have no period: "raised" takes in what has since been closed, and "new" is recent. */
function takeEvents(line: Line, isInTime: boolean): void {
  const isDated = line.filter.closed || line.filter.decided;
  for (const event of line.all("event:raised|event:due|event:changed")) {
    if (line.all("not").some((not) => not === line.beside(event, -1))) continue;
    if (event.value === "due") {
      if (isInTime) line.takeAll("field:due");
      if (line.isShaded(event, "ahead")) line.add("due", "from today");
      else if (isInTime) byDueDate(line);
      else if (
        !line.filter.due &&
        /due|land|expir/.test(event.words) &&
        !line.any("overdue|order|sorted|most")
      )
        line.add("due", "this week");
    } else if (event.value === "changed") {
      if (line.any("type|things|which") && !isInTime && !line.any("who|duration"))
        line.add("changed", "recently");
      else continue;
    } else if (isDated || (line.any("versus|bound|and") && line.find("event:closed|event:resolved")))
      continue;
    else if (
      (line.isShaded(event, "fresh") || (line.terms.length <= 2 && line.any("which"))) &&
      !isInTime &&
      !line.filter.raised
    )
      line.add("raised", "recently");
    line.place(event);
  }
}

/** "Which risk has the biggest exposure?", "the 3 most overdue actions". */
function takeRanking(
  line: Line,
  named: MeasureName | undefined,
): Pick<Asked, "measure" | "ranks"> | undefined {
  const isLatest = line.says(
    /\b(?:most|least) (?:overdue|late|behind|delayed|delinquent)\b|\blatest overdue\b|\b(?:worst|top \w+) (?:overdue|delayed)/,
  );
  const measure = named && named !== "count" ? named : isLatest ? "days_overdue" : undefined;
  // "How late is each?" wants every row.
  if (
    measure &&
    !line.any("average|total") &&
    ((line.says(/\bby how\b/) && line.any("which") && !line.any("most|least")) ||
      line.says(
        /\bwith their\b|\bdays each$|\beach (?:is|has|one|\w+ (?:is|has|been))\b|\b(?:is|has) each\b/,
      ))
  ) {
    line.takeAll("each");
    return { measure, ranks: EVERY_ROW };
  }
  if (
    !measure ||
    !(
      line.find("most|least|ranked|sorted") ||
      (line.find("by") && !line.any("average") && !line.says(/\bby how/)) ||
      asksWhichItems(line)
    )
  )
    return undefined;
  line.takeAll("most|least|ranked|sorted|by");
  const [top] = line.take("number") ?? [];
  return { measure, ranks: top ? numberOf(top) : ITEMS_RANKED };
}

/** "Which risks drive our exposure?", but not "what risk exposure do we have?". */
function asksWhichItems(line: Line): boolean {
  const [which, ...rest] = line.terms.filter((term) => !isA(term, "number|status|priority|overdue"));
  const [noun, next] = rest;
  return (
    isA(which, "which") &&
    isA(noun, "type|things") &&
    !noun?.lead &&
    !!next?.lead &&
    !line.any("average|total|count")
  );
}
