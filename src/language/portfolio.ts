// Plain words about all of someone's projects, put as the portfolio's commands.
import { Parts } from "./parts.ts";
import type { Tagger } from "./tagger.ts";
import { isSwitchedOff } from "./vocabulary.ts";
import { plainForm, readWords } from "./words.ts";

const ALL_PROJECTS =
  /\bportfolio\b|\b(?:all(?: of)?(?: my| our| the)?|across) projects\b|\b(?:every|each) project\b/i;
const WHO_READS = /\bwho\b.*\b(?:access|sees?|reads?)\b/i;
const WEEKLY = /\b(?:digest|weekly|sending|(?:every|each) (?:week|\w+day)|\w+days)\b/i;
const TIMING =
  /\b(?:mon|tues|wednes|thurs|fri|satur|sun)day|\b\d\d?(?:[:.]\d\d)? ?[ap]m\b|\b\d\d?:\d\d\b|\bat \d\d?\b/gi;
const AS_TABLE = /\b(?:spreadsheet|excel|xlsx|csv|json)\b/i;
const ON_PAPER = /\b(?:report|print\w*|pdf|heat ?map|trend|pack)\b/i;
const PERIOD =
  /\b(?:(?:this|last|past|previous) (?:\d+ )?(?:day|week|month|quarter|year)s?\b|since [^,.?!]+)/i;

/** The reader knows a portfolio when it sees one, but takes its report, export and digest for a project's. */
export function isAboutPortfolio({ kind, whole }: Parts): boolean {
  return kind === "portfolio" || (["report", "export", "digest"].includes(kind) && ALL_PROJECTS.test(whole));
}

export function portfolioLine(parts: Parts): string {
  const words = plainForm(parts.whole);
  parts.take("changed", "due", "status");
  const line = (...rest: (string | undefined)[]) => ["portfolio", ...rest].filter(Boolean).join(" ");
  if (WHO_READS.test(words)) return line("access");
  if (parts.kind === "digest" || WEEKLY.test(words)) {
    const timing =
      words.match(TIMING)?.join(" ") ?? (/\b(?:every|each|send|want|like)\b/i.test(words) ? "on" : "");
    return line("digest", isSwitchedOff(words) ? "off" : timing);
  }
  if (AS_TABLE.test(words) || (parts.kind === "export" && !ON_PAPER.test(words)))
    return line("export", /\b(?:csv|json)\b/i.exec(words)?.[0]);
  return line(parts.kind === "report" || ON_PAPER.test(words) ? "report" : "", PERIOD.exec(words)?.[0]);
}

/** Someone with several projects need not choose one to ask about them all. */
export async function readPortfolio(tagger: Tagger, text: string): Promise<string | undefined> {
  const names = { people: [], sections: [], fields: [] };
  const [clause, ...more] = await tagger(text, readWords(text, names));
  const [likeliest] = clause?.kinds ?? [];
  if (!clause || !likeliest || (likeliest.chance < 0.5 && !ALL_PROJECTS.test(text)) || more.length > 0)
    return undefined;
  const parts = new Parts(text, clause.as(likeliest.kind), names);
  return isAboutPortfolio(parts) ? portfolioLine(parts) : undefined;
}
