// Finding lessons across projects, and taking one from an item that has ended.

import { z } from "zod";
import { capitalize, clip } from "../../base/text.ts";
import { card, note, text } from "../../cards/reply.ts";
import { ADVICE_LABEL } from "../../language/entries/advice.ts";
import { SPOKEN_REF } from "../../language/gist/spoken.ts";
import { isInternal } from "../../register/access/audience.ts";
import { WORKFLOW } from "../../register/items/workflow.ts";
import { searchLessons } from "../../register/search/lessons.ts";
import { readSearchText } from "../../register/search/searcher.ts";
import { defineCommand } from "../../toolkit/commands/command.ts";
import { looseRaising } from "../../toolkit/commands/loose-raising.ts";
import { REF, sentences } from "../../toolkit/commands/sentences.ts";
import { type Effect, remember, say } from "../../toolkit/effects.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { openItem } from "../../toolkit/items/item-card.ts";
import { lessonScopes, lessonSpans, spansOf } from "../../toolkit/items/lessons.ts";
import { proposeRequest } from "../../toolkit/proposals/propose.ts";
import { inProject, moveTurn, type ProjectTurn } from "../../toolkit/turn.ts";

async function showLessons(turn: ProjectTurn, about?: string): Promise<Effect[]> {
  const { scope, place, limits } = turn;
  const words = about && readSearchText(turn, about);
  const { lessons, total } = await searchLessons(turn, await lessonScopes(turn), words, limits.listRows);
  const isHere = (one: (typeof lessons)[number]) => one.scope.project.id === scope.project.id;
  const what = `Lessons${words ? ` about "${clip(words, 60, "…")}"` : ""}`;
  const tally =
    total === 0 ? "none" : lessons.length < total ? `${lessons.length} of ${total}` : `${total} in all`;
  const reach =
    place.kind === "dm"
      ? "From all your projects, archived ones too."
      : "From the projects that everyone here is inside, archived ones too. Ask me directly for all of yours.";
  const reply = card(
    `${what}: ${tally}`,
    text({ bold: what }, `: ${tally}`),
    ...lessons.map((one) => ({
      kind: "text" as const,
      text: lessonSpans(one),
      button: isHere(one) ? openItem.button("Open", { ref: one.item.ref }) : undefined,
    })),
    isInternal(scope) && note(reach),
  );
  // History goes to a model, so it keeps nothing of other projects, not even how many there were.
  const refs = lessons.filter(isHere).map(({ item }) => item.ref);
  return [say(turn, reply, { spans: spansOf(turn, lessons) }), remember("Showed lessons.", refs)];
}

const LESSONS =
  "(?:(?:show|list|find|search(?: for)?|give)(?: me)? |(?:are there|do we have) )?(?:(?:the|any|our|all|past|previous) )*lessons(?: learn(?:ed|t))?";
const EVERYWHERE =
  "(?:across|from|in|on) (?:all |other |past |previous |earlier |every |my |our |the )*projects?";
const ON =
  "about|on|for|re|regarding|around|mentioning|to do with|relat(?:ed|ing) to|pertaining to|concerning|involving|covering|dealing with|connected (?:to|with)";
const HURT_BY =
  "(?:burn[te]d?|bitten|stung|caught out|tripped up|hit|hurt) (?:by|on|with)|(?:trouble|problems?|experience) with";
const ABOUT = `(?:${ON}) (?<about>(?!.* (?:was|were|is|are) )[^:]+?)`;

const searching = sentences(
  [
    `${LESSONS} ${EVERYWHERE}(?: ${ABOUT})?`,
    `${LESSONS} ${ABOUT}(?: ${EVERYWHERE})?`,
    `(?:did|has|have) (?:we|anyone|(?:any(?: of)? )?(?:our |the )?(?:other |past |previous )?projects?) (?:ever )?learn(?:ed|t)? (?:anything|something|any lessons) ${ABOUT}(?: ${EVERYWHERE}| before)?`,
    `what (?:have|did) (?:we|other projects) learn(?:ed|t)?(?: before)?(?: ${EVERYWHERE})?(?: ${ABOUT})?(?: ${EVERYWHERE}| before)?`,
  ],
  ({ about }) => ({ about: /^th(?:is|e) (?:one|project|job)$/i.test(about ?? "") ? undefined : about }),
  "asks",
);

const findLessons = defineCommand({
  name: "find_lessons",
  args: z.object({ about: z.string().optional() }),
  where: "anywhere",
  forms: searching.forms,
  // A gist needs a project, and this can be asked where there is none.
  fromWords: async (said, turn) =>
    (await searching.fromWords(said, turn)) ??
    (!turn.scope && said.parts.kind === "find_lessons" ? { about: said.parts.text("topic") } : undefined),
  gist: {
    cue: "lessons?(?: learn(?:ed|t))?|learn(?:ed|t|ings?)?",
    kinds: ["find_lessons"],
    mood: "asks",
    known:
      "what|which|anything|anyone|anybody|search|find|past|previous|useful|relevant|logged|captured|written|every|give|check|look|ever|existing|through|something|dig|pull",
    read(slots) {
      if (!slots.isCued && !slots.says(`${HURT_BY}|projects?|jobs?|before|past|advice|went (?:wrong|well)`))
        return undefined;
      slots.takeAll(
        `${EVERYWHERE}|(?:our |the )?(?:other|past|previous|earlier|old|last) projects?|so far|before|in the past`,
      );
      const topic = slots.take(`(?:${HURT_BY}|${ON}):? (?!this project)[^,;.?!¦]*[^,;.?!¦ ]`)?.text;
      const tagged = topic ? undefined : slots.tagged("topic")[0];
      const about = (topic ?? (tagged && slots.place(tagged).text))?.replace(
        new RegExp(`^(?:${HURT_BY}|${ON}):? (?:the )?| (?:please|pls)$`, "gi"),
        "",
      );
      const isSearch = slots.isQuestion || slots.says("lessons|learnings") || slots.isExpected;
      return isSearch && (about || slots.leftOver === 0) ? { about } : undefined;
    },
  },
  examples: [
    ["lessons about suppliers", { about: "suppliers" }],
    ["any lessons on data migration?", { about: "data migration" }],
    ["search lessons for load testing", { about: "load testing" }],
    ["what have we learned about customs delays?", { about: "customs delays" }],
    ["do we have any lessons learned about training from past projects?", { about: "training" }],
    "show me the lessons from other projects",
    "lessons across all projects",
    "what did we learn on earlier projects?",
  ],
  help: {
    topic: "steering",
    example: "lessons about suppliers",
    does: "search the lessons of all your projects",
  },
  run(turn, { about }) {
    // The search spans all of the asker's projects, so it does not matter which one it starts from.
    const inside = turn.access.kind === "which-project" ? turn.access.scopes.find(isInternal) : undefined;
    return showLessons(inside ? moveTurn(turn, inside) : inProject(turn), about);
  },
});

/** Words that are all advice leave the title to the item that the lesson comes from. */
function lessonIn(words: string) {
  const [label] = words.matchAll(ADVICE_LABEL);
  const title = capitalize(words.slice(0, label?.index).replace(/[\s,;.-]+$/, ""));
  return { title, response: label && capitalize(words.slice(label.index + label[0].length)) };
}

const IN_VIEW = "th(?:is|at) (?:one|risk|issue)";

const lessonFrom = defineCommand({
  name: "lesson_from",
  args: z.object({ ref: z.string(), words: z.string().optional() }),
  where: "project",
  ...sentences(
    [
      `(?:(?:add|log|record|capture|take|draw|new) )?(?:a |the )?lesson(?: learn(?:ed|t))? from (?<ref>${REF})(?:(?: ?[:,]| [-–—]| is that| that) (?<words>.+))?`,
      `(?:make|record|turn|save) (?<ref>${REF}) (?:as |into )?a lesson(?: ?: (?<words>.+))?`,
    ],
    ({ ref = "", words }) => ({ ref, words }),
  ),
  gist: {
    cue: "lessons?(?: learn(?:ed|t))?|learn(?:ed|t|ing)|taught us|takeaway",
    kinds: ["lesson_from"],
    mood: "tells",
    raises: "lesson",
    known: "what|another|add|capture|take|turn|save|write|against|closed|resolved|main|big|key",
    spare: 2,
    async read(slots) {
      const source = `(?:from|on|in|of|for|against|turn|make) (?:${REF}|${SPOKEN_REF}|${IN_VIEW}|the [^:,.]{2,40} (?:risk|issue))|${REF}.{0,10} the lesson (?:t?here|is)|${REF} (?:taught|(?:is |was )?(?:closed|resolved))`;
      if (!slots.says(source) && !slots.isExpected) return undefined;
      const ref = await slots.takeItem((type) => WORKFLOW[type].becomes === "lesson", "(?!)");
      const [tagged] = slots.tagged("title", "response");
      const after = tagged?.start ?? slots.rest.lastIndexOf("¦") + 1;
      const words = slots.typed
        .slice(after)
        .replace(
          /^(?:[\s,:;.-]|(?:is|was|that|to|us|saying|t?here(?= is))\b)+|[,.] (?:please )?\w+ (?:it|that) as a lesson\W*$/gi,
          "",
        );
      slots.place({ start: after, end: slots.typed.length });
      if (words) slots.doubt("plain");
      return ref ? { ref, words: words || undefined } : undefined;
    },
  },
  examples: [
    [
      "lesson from R-1: Next time, book the slot first",
      { ref: "R-1", words: "Next time, book the slot first" },
    ],
    ["turn I-4 into a lesson", { ref: "I-4" }],
    ["record a lesson from I-4", { ref: "I-4" }],
    ["the lesson from I-4 is that we need a spare", { ref: "I-4", words: "we need a spare" }],
    [
      "log a lesson learned from R-1 - one supplier is too few",
      { ref: "R-1", words: "one supplier is too few" },
    ],
    ["save R-1 as a lesson", { ref: "R-1" }],
    ["can you capture a lesson from R-1?", { ref: "R-1" }],
    ["make I-4 a lesson: nobody checked the toner", { ref: "I-4", words: "nobody checked the toner" }],
  ],
  help: {
    topic: "steering",
    example: "lesson from R-3: Next time, book the slot first",
    does: "record one; also lesson: and what happened",
    roles: ["manager", "member"],
  },
  run: (turn, { ref, words = "" }) =>
    proposeRequest(turn, {
      kind: "create",
      items: [{ ...lessonIn(words), type: "lesson", from: ref }],
    }),
});

const advise = defineCommand({
  name: "set_advice",
  args: z.object({ ref: z.string(), response: z.string() }),
  where: "project",
  forms: [],
  gist: {
    cue: "(?:advice|recommendation)(?: (?:on|for|in|of) (?=l-?\\d)|(?= (?:should|is|to)\\b|:))",
    mood: "tells",
    known: "change|edit|amend|replace|correct|lesson",
    read(slots) {
      const [ref] = slots.takeRefs((type) => type === "lesson", 1);
      const [lead] = slots.find("(?<=¦ ?)(?:(?:should (?:be|say|read)|is(?: now)?|to(?: say| read)?):?|:) ");
      if (!ref || !lead) return undefined;
      slots.place({ start: lead.start, end: slots.typed.length });
      slots.doubt("plain");
      return { ref, response: capitalize(slots.typed.slice(lead.end)) };
    },
  },
  examples: [],
  shorthandFor: "set_fields",
  run: (turn, change) => proposeRequest(turn, { kind: "update", changes: [change] }),
});

const newLesson = looseRaising(
  "lesson",
  "lessons?(?: learn(?:ed|t))?|learnings?|(?:retro )?takeaway|^ll(?=:| -)|^what (?:went|worked|did(?:n'?t| not) (?:go|work))(?: (?:well|badly|wrong))?(?=:| -)|(?<=^(?:one|something|a thought|a tip) for )(?:next time|the future)|(?<=(?:remember|remembering|noting) for )(?:next time|(?:the )?future(?: projects)?)|(?<=note (?:for|to) )(?:next time|(?:our )?future (?:selves|projects?))",
  "(?:in|with) hindsight|^(?:one|another) thing that (?:worked|went) (?:really |very )?(?:well|badly)|looking back|we(?:'ve| have)? learn(?:ed|t)|taught us|never again|(?<=[,.;-] |for )(?:next time|in future)|(?:next time|in future),? (?:we|i)|(?:next|future) projects?|wish we(?:'d| had)|(?:did|do) (?:this|it) again",
);

export const lessons: Feature = { commands: [advise, lessonFrom, newLesson, findLessons] };
