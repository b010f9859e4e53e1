import { z } from "zod";
import { fold } from "../../base/text.ts";
import { CLOSING_REPORT } from "../../toolkit/commands/arguments.ts";
import { defineCommand, form, MANAGERS, type Said } from "../../toolkit/commands/command.ts";
import { sentences } from "../../toolkit/commands/sentences.ts";
import type { Feature } from "../../toolkit/feature.ts";
import {
  archiveButton,
  deleteForm,
  listArchived,
  offerArchiving,
  offerDeleting,
  reopen,
} from "./archiving.ts";
import { CLOSING, closingReport, startClosing } from "./closing.ts";

/** Without a name, the project here. The role that counts is the asker's in that project, so `run` checks it. */
const WhichProject = z.object({ name: z.string().optional() });

/** In "archive the project plan" no project is called "plan". */
function exactly(verb: string) {
  return form(new RegExp(`(?:${verb}) (the |this )?project(?: (.{1,100}?))?`), ([the, name]) =>
    the && /^\p{Ll}/u.test(name ?? "") ? undefined : { name },
  );
}

/** The project itself, and not "the project plan". */
const PROJECT = String.raw`\bproject(?=\W*$|[,.;:!?']| (?:is|has|was|away|read-only|to|into|in|for|and|so|as|now|then|please|back|out|up|down|off|clos\w+|\w+ly)\b)`;
const ofProject = (words: string) => new RegExp(`^(?=.*${PROJECT}).*\\b(?:${words})\\b`, "i");

function projectIn({ text }: Said) {
  return { name: /\bthe (?!whole|entire|archived)([\w-]+) project\b/i.exec(text)?.[1] };
}

const archiveProject = defineCommand({
  name: "archive_project",
  args: WhichProject,
  where: "anywhere",
  forms: [
    exactly("archive"),
    form(
      /we(?:['’]re| are) (?:all )?(?:done|finished)[^,.:]{0,40}[,.] (?:so |please )?archive (?:the|this) project(?:,? (?:please|pls))?/,
    ),
    form(/archive(?: (.{1,100}?))?/, ([name], { scope }) =>
      !name || fold(name) === fold(scope?.project.name ?? "") ? {} : undefined,
    ),
  ],
  cue: ofProject("archive|away|read-only|mothball"),
  fromWords: projectIn,
  examples: [
    "please archive this project",
    "we're finished, archive the project",
    "put this project away",
    "move the project to the archive",
    "make the whole project read-only",
    "the project is over, so archive it",
    "time to mothball this project",
    ["archive the Atlas project", { name: "Atlas" }],
  ],
  help: {
    topic: "project",
    example: "archive project",
    does: 'put a finished project away; "reopen project" brings it back',
    roles: MANAGERS,
  },
  run: (turn, { name }) => offerArchiving(turn, name),
});

const ENDING =
  "clos(?:e|ing)(?! to\\b)|shut up shop|wrap(?:ping)?|wind(?:ing)?|shut(?:ting)?|finish|end|sunset|retire|conclude|decommission|draw a line under|call time on|close the books on|put(?= .{1,30} to bed)";

const closeProject = defineCommand({
  name: "close_project",
  args: z.object({}),
  where: "team",
  role: { needs: MANAGERS, to: CLOSING },
  ...sentences(
    [
      "(?:(?:it'?s )?time to |help me |we(?:'re| are) (?:done|finished)[,.]? (?:so )?)?(?:close|wrap up|wind (?:up|down)|finish|end)(?: out| down| off)? (?:the |this |our )?project(?: out| down| off| now)?",
      `(?:(?:write|make|prepare|draft) )?(?:(?:the|a|our) )?${CLOSING_REPORT}`,
      "(?:(?:start|begin|run|do) )?(?:the )?(?:project (?:closure|close-?out)|closing the project)",
    ],
    () => ({}),
  ),
  gist: {
    cue: `${ENDING}|closed|wrapped up|wound (?:up|down)|closure|close-?out|${CLOSING_REPORT}`,
    kinds: ["close_project"],
    mood: "any",
    known: "project|time|finished|done",
    spare: Number.POSITIVE_INFINITY,
    read(slots) {
      const name = slots.names.project?.join(" ").replace(/[^\p{L}\p{N} ]/gu, ".") ?? "project";
      const project = `(?:(?:the|this|our) )?(?:whole )?(?:project|${name}(?: project)?)`;
      const isOfProject = slots.says(
        `(?:${ENDING})(?: (?:out|up|down|off|of))? ${project}(?= ?(?:$|[,.!?]|out|up|down|off|now|please|pls|and|for good|to bed|then|formally|properly|for (?:me|us)|today|so|as|because))|` +
          `${project} (?:closure|close-?(?:out|down))(?! report)|closure of ${project}|` +
          `(?:time|want|like|get) ${project} (?:was |is |to be )?(?:closed|wrapped up|wound (?:up|down))|` +
          `${project} (?:should|can|must|needs to|is to) (?:now )?be (?:closed|wrapped up|wound (?:up|down))|` +
          `(?:${project}(?:'s| is| has)(?: now| all)? (?:finished|done|over|complete|completed|ended|delivered|cancelled|wrapped)|(?:wrap on|done with|done on|end of|finished|finished with) ${project})\\b.* (?:(?:${ENDING}) (?:it|up|things|everything|this|us)|closure|close-?out)`,
      );
      const wantsReport = slots.says(
        `(?:write(?: up)?|make|prepare|draft|produce|generate|create|run|do|build|compile|(?:put|pull) together|(?:give|send|show|get) (?:me|us)|(?:i|we) (?:need|want|have|get|see)|time for) (?:the|an?|our) (?:final |project )*${CLOSING_REPORT}(?: (?:for|of|on) ${project})?(?:,? please)?\\W*$`,
      );
      const isMeant =
        (slots.isExpected && !slots.says("close to") && (!slots.says("project") || slots.says(PROJECT))) ||
        slots.says("shut up shop") ||
        (isOfProject && !slots.saysHere("report|(?:by|at|until|before) the end of")) ||
        (wantsReport && slots.takePeople().length === 0);
      return isMeant && !slots.saysHere("not|don'?t|when|if|before|until|once|after|can'?t|won'?t")
        ? {}
        : undefined;
    },
  },
  examples: [
    "close the project",
    "let's close this project",
    "time to wrap up the project",
    "we're finished, close the project down",
    "start the project closure",
    "I want to close out our project",
    "can you wind down this project?",
    "begin closing the project",
  ],
  help: {
    topic: "project",
    example: "close the project",
    does: "what is still open, lessons, a closing report, then the archive",
  },
  run: startClosing,
});

const reopenProject = defineCommand({
  name: "reopen_project",
  args: WhichProject,
  where: "anywhere",
  confirm: ({ name = "this project" }) => `I will reopen ${name}.`,
  forms: [exactly("reopen|unarchive")],
  cue: ofProject("reopen|unarchive|restore|reactivate|back|out of"),
  fromWords: projectIn,
  examples: [
    "please reopen this project",
    "bring the project back",
    "take this project out of the archive",
    "restore the archived project",
    "can you unarchive our project?",
    "work has restarted, reactivate the project",
    ["reopen the Atlas project", { name: "Atlas" }],
    ["bring back the Borealis project", { name: "Borealis" }],
  ],
  run: (turn, { name }) => reopen(turn, name),
});

const deleteProject = defineCommand({
  name: "delete_project",
  args: WhichProject,
  where: "anywhere",
  role: { needs: "admin", to: "delete a project" },
  forms: [exactly("delete")],
  cue: ofProject(String.raw`(?:delete|erase|wipe|purge|destroy|remove) (?:[\w-]+ ){1,2}project`),
  fromWords: projectIn,
  examples: [
    "please delete this project",
    "erase the whole project",
    "wipe this project for good",
    "permanently remove this project",
    "purge the archived project",
    "destroy this project and its data",
    ["delete the Atlas project", { name: "Atlas" }],
    ["erase the Borealis project completely", { name: "Borealis" }],
  ],
  run: (turn, { name }) => offerDeleting(turn, name),
});

const archivedProjects = defineCommand({
  name: "archived_projects",
  args: z.object({}),
  where: "anywhere",
  forms: [form(/(?:(?:show|list) )?archived projects/)],
  cue: /\b(?:archive|archived|put away|old projects)\b/i,
  examples: [
    "which projects are archived?",
    "show me the archived projects",
    "what's in the archive?",
    "do we have any archived projects?",
    "list the projects that were put away",
    "what have we archived?",
    "where are my old projects?",
    "let me see the projects in the archive",
  ],
  run: listArchived,
});

export const archive: Feature = {
  commands: [closeProject, archiveProject, reopenProject, deleteProject, archivedProjects],
  handlers: [closingReport, archiveButton, deleteForm],
};
