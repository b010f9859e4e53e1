// Commands about items. Their words are a closed set, so they need no network, and always mean the same.

import { keysOf } from "../base/records.ts";
import { fold } from "../base/text.ts";
import { getItem } from "../register/items/items.ts";
import { meaningLabel } from "../register/items/links.ts";
import { STEP_TYPE, TYPES } from "../register/items/record-types.ts";
import { REF_PATTERN, refsIn } from "../register/items/refs.ts";
import { findChoice } from "../register/items/words.ts";
import { type ItemType, Status, WORKFLOW } from "../register/items/workflow.ts";
import { matchNames } from "../register/lookup.ts";
import type { Request } from "../register/operations/operations.ts";
import { LINK_FIELDS } from "../register/proposals/requests.ts";
import { asTitle } from "./entries/entry.ts";
import { parseList } from "./list-command.ts";
import { isGivenUp } from "./plain-asking.ts";
import { wantsPrivacy } from "./sharing.ts";
import type { Situation } from "./situation.ts";
import { readStandIn } from "./stand-ins.ts";
import { plainForm } from "./words.ts";

export interface Command {
  request: Request;
  /** It has free text, which may hold fields or filters too. */
  hasText?: boolean;
  /** Says how it differs from what was asked for. */
  remark?: string;
}

const whole = (pattern: string) => new RegExp(`^(?:${pattern})[.!?]{0,3}$`, "disu");
const SHOW = whole(`(?:(?:show|open|view)(?: me)? )?(${REF_PATTERN})`);
const SO_FAR = whole("what(?: have we got|(?: do)? we have| have we logged|'s been logged) so far");
const FIND = whole(
  String.raw`(?:find(?! (?:me|us) an? )|search(?! \w+ (?:could|may|might|is|was|fails|keeps)\b| (?:(?:is|does|has|wo)n.?t|is|keeps|seems) \w))(?: for)?(?:\s+(.*?))?`,
);
const CLOSE = whole(String.raw`close (${REF_PATTERN})(?:,? (?:please|pls|thanks)|([\s:,-]{1,5})(\S.*))?`);
const NOTING = "(?:please |can you )?(?:(?:add|put|leave|post|make) )?(?:an? |this )?";
const WORDS_ON = new RegExp(
  String.raw`^${NOTING}(?:(internal|private|shared|client[ -]visible) )?(note|comment|answer|mitigation) (?:on |for |to |against )?(${REF_PATTERN})( for the client)?(?: ?:\s*| - | (?:that|saying) )(\S.*)$`,
  "disu",
);
const TAKE = whole(`(?:(?:i'?ll|i will|i can|i'?m|let me) )?tak(?:e|ing) (${REF_PATTERN})(?: on| over)?`);
const WITHDRAW = whole(`(?:please |i )?(?:withdraw|retract|take back) (${REF_PATTERN})(?:,? please)?`);
const TAKE_OFF = whole(
  `(?:please )?(?:take|remove|unassign) (\\S+) (?:off|from) (${REF_PATTERN})(?:,? please)?`,
);
const RETITLE = whole(
  String.raw`(?:please )?(?:re(?:name|title) (${REF_PATTERN})|(?:change|set) (?:the title of (${REF_PATTERN})|(${REF_PATTERN})(?:'s)? title))(?: to:?| as| ?:) "?([^"\n]+?)"?`,
);
/** Without one of these, all that follows "to" is the title, though a word of it names a section or a day. */
const AFTER_TITLE =
  /(?:[,;.]| -| and| then) (?:then |also |it'?s )?(?:(?:re)?assign|give|hand|make|set|move|push|put|file|mark|close|bump|change|add|link|share|own|due|prio|section|score|low|medium|high|critical|please|pls|thanks|because|as )|\b(?:please|pls|thanks|instead)$/i;
const STATUS = whole(`(${REF_PATTERN}):? (?:status|state)(?: ?[:=]| ->| to)? ([a-z ]+)`);
const TYPE = `(${TYPES.join("|")}|q)`;
const RAISE = new RegExp(
  String.raw`^[\s\d.)*•-]*(?:new )?(proposed )?${TYPE}(?: (?:on|for) (${REF_PATTERN}))?\s*:(.*)$`,
  "disu",
);
const BECOME = whole(`(?:make|record|turn) (${REF_PATTERN}) (?:as |into )?an? ${TYPE}`);
/** From "blocked by" to the request's `blockedBy`. */
const LINK_WORDS = new Map(
  keysOf(LINK_FIELDS).flatMap((field) => {
    const meaning = LINK_FIELDS[field];
    return meaning ? [[meaningLabel(meaning), field] as const] : [];
  }),
);
const RELATE = whole(`(${REF_PATTERN}) (?:is )?(${[...LINK_WORDS.keys()].join("|")}) (${REF_PATTERN})`);
const LINK = whole(`(un)?link (${REF_PATTERN}) (?:to|from|and|with) (${REF_PATTERN})`);
const FILTER_WORDS =
  /\b(?:questions|risks|issues|actions|decisions|assumptions|dependencies|open|overdue|mine|my)\b/i;

export async function readCommand(situation: Situation, text: string): Promise<Command | undefined> {
  const filter = parseList(SO_FAR.test(plainForm(text)) ? "open items" : plainForm(text));
  if (filter) return { request: { kind: "search", filter } };

  const [ref] = groups(SHOW, text) ?? [];
  if (ref) return { request: { kind: "get", ref: plainForm(ref) } };

  const finding = groups(FIND, text);
  if (finding) {
    const words =
      finding[0]?.replace(/^(?:anything|everything|something) (?:about|on|related to) /i, "") ?? "";
    return { request: { kind: "search", filter: { text: words } }, hasText: FILTER_WORDS.test(words) };
  }

  return (
    readRaise(situation, text) ??
    readLink(plainForm(text)) ??
    (await readStandIn(situation, text)) ??
    readChange(situation, text)
  );
}

/** The type of a message, or line, that starts as "risk:" does. */
export function typeAtStart(text: string): ItemType | undefined {
  return findChoice(RAISE.exec(plainForm(text))?.[2] ?? "", TYPES);
}

function readRaise({ link }: Situation, text: string): Command | undefined {
  const [from, becomes] = groups(BECOME, plainForm(text)) ?? [];
  if (becomes) return { request: { kind: "create", items: [{ type: becomes, from }] } };

  const type = typeAtStart(text);
  if (!type) return undefined;
  const [proposed, , on, words = ""] = groups(RAISE, text) ?? [];
  const [title = "", ...rest] = words.trim().split("\n");
  const { loggedFinished, finished } = WORKFLOW[type];
  const item = {
    type,
    title,
    description: rest.join("\n"),
    status: loggedFinished && !proposed ? finished : undefined,
    [type === STEP_TYPE ? "belongsTo" : "links"]: on && plainForm(on),
    sourceUrl: link,
  };
  return { request: { kind: "create", items: [item] }, hasText: title !== "" };
}

function readLink(text: string): Command | undefined {
  const linking = (ref: string, field: string, other?: string): Command => ({
    request: { kind: "update", changes: [{ ref, [field]: other }] },
  });
  const [subject, meaning = "", object] = groups(RELATE, text) ?? [];
  if (subject) return linking(subject, LINK_WORDS.get(meaning.toLowerCase()) ?? "links", object);
  const [un, ref, other] = groups(LINK, text) ?? [];
  return ref ? linking(ref, un ? "unlink" : "links", other) : undefined;
}

async function readChange({ db, scope }: Situation, text: string): Promise<Command | undefined> {
  const [readers = "", called, of, forClient, given] = groups(WORDS_ON, text) ?? [];
  if (called && of) {
    const isShared = (forClient || /shared|visible/i.test(readers)) && !wantsPrivacy(text);
    const words = /note|comment/i.test(called)
      ? { note: given, ...(isShared && { noteVisibility: "shared" }) }
      : { response: given };
    return { request: { kind: "update", changes: [{ ref: plainForm(of), ...words }] } };
  }

  const [renamed, title] = groups(RETITLE, text)?.filter(Boolean) ?? [];
  if (renamed && title)
    return {
      request: { kind: "update", changes: [{ ref: plainForm(renamed), title: asTitle(title) }] },
      hasText: AFTER_TITLE.test(title) || refsIn(title).length > 0,
    };

  const [moved, label = ""] = groups(STATUS, text) ?? [];
  const to = findChoice(label, Object.values(Status));
  if (moved && to) return { request: { kind: "update", changes: [{ ref: plainForm(moved), status: to }] } };

  const [name, held] = groups(TAKE_OFF, text) ?? [];
  if (name && held) {
    const item = await getItem(db, scope, plainForm(held));
    const clear = (["owner", "assignee"] as const).filter((role) => {
      const person = item[role];
      return (
        person &&
        (fold(name) === "me"
          ? person.id === scope.person?.id
          : matchNames(name, [person], (one) => [one.name]).length > 0)
      );
    });
    if (clear.length > 0) return { request: { kind: "update", changes: [{ ref: item.ref, clear }] } };
  }

  for (const [pattern, change] of [
    [TAKE, { owner: "me" }],
    [WITHDRAW, { status: "void" }],
  ] as const) {
    const [ref] = groups(pattern, text) ?? [];
    if (ref) return { request: { kind: "update", changes: [{ ref: plainForm(ref), ...change }] } };
  }

  const [typed, separator = "", words] = groups(CLOSE, text) ?? [];
  const afterColon = plainForm(separator).includes(":");
  // "Close R-3 and R-4" is about both.
  if (
    !typed ||
    (words &&
      !afterColon &&
      (refsIn(plainForm(words)).length > 0 || /^(?:to \d|(?:when|if|once|after|unless)\b)/i.test(words)))
  )
    return undefined;
  const { ref, type, status } = await getItem(db, scope, plainForm(typed));
  const { needsResponse, finished, wentWrong, verdict, loggedFinished } = WORKFLOW[type];
  const isUndecided = verdict ? status !== verdict.yes : loggedFinished || isGivenUp(words ?? "");
  const change =
    afterColon && needsResponse
      ? { status: needsResponse, response: words }
      : { status: needsResponse || wentWrong || isUndecided ? "closed" : finished, note: words };
  return { request: { kind: "update", changes: [{ ref, ...change }] }, hasText: words !== undefined };
}

/** Matches the plain form of a text, and gives each group as it was typed. */
function groups(pattern: RegExp, text: string): (string | undefined)[] | undefined {
  return pattern
    .exec(plainForm(text))
    ?.indices?.slice(1)
    .map((place) => place && text.slice(...place));
}
