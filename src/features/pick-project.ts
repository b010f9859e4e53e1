import { z } from "zod";
import { Refusal } from "../base/errors.ts";
import { fold } from "../base/text.ts";
import { findItem } from "../register/items.ts";
import { parseRef } from "../register/refs.ts";
import { ownScopes, type Scope } from "../register/scope.ts";
import { buttons, card, notice, text } from "../reply/reply.ts";
import { type Effect, redraw, say, write } from "./effects.ts";
import { command, defineButton, type Feature } from "./feature.ts";
import { shortTitle } from "./items/wording.ts";
import { inProject, moveTurn, type Turn } from "./turn.ts";

const pickButton = defineButton("pick-project", z.object({ said: z.string() }), async (turn, { said }) => {
  const { scope } = inProject(turn);
  return [...pick(turn, scope), ...(said ? await turn.ask(said, scope.project.key) : [])];
});

const switchProject = command(
  /projects|(?:switch|change) projects?|(?:switch(?: project)?(?: to)?|project) (.{1,100}?)/,
  { example: "switch project", does: "in a direct message, choose which project I answer about" },
  async (turn, name) => {
    if (turn.place.kind !== "dm") {
      if (name) return undefined;
      throw new Refusal("A channel has one project. In a direct message you can switch between yours.");
    }
    const scopes = await ownScopes(turn.db, turn.actor, turn.clock());
    if (scopes.length === 0) inProject(turn);
    const named = scopes.find((scope) => namesOf(scope).includes(fold(name ?? "")));
    if (name && !named && turn.model) return undefined;
    return named ? pick(turn, named) : askWhichProject(turn, scopes, "");
  },
);

export const pickProject: Feature = { commands: [switchProject], handlers: [pickButton] };

function pick(turn: Turn, scope: Scope): Effect[] {
  const picked = notice(`I'll answer about ${scope.project.name} here. Say "switch project" to change that.`);
  return [
    write(async (db) => {
      await db.person.update({
        where: { id: scope.person?.id },
        data: { pickedProjectId: scope.project.id },
      });
      return [redraw(moveTurn(turn, scope), picked)];
    }),
  ];
}

/** Asks, showing what a ref in the message is in each project, and then answers what was said. */
export async function askWhichProject(turn: Turn, scopes: Scope[], said: string): Promise<Effect[]> {
  const ref = said
    .split(/[\s,.:?!]+/)
    .map(parseRef)
    .find(Boolean);
  const meanings = await Promise.all(
    scopes.map(async (scope) => {
      const item = ref && (await findItem(turn.db, scope, ref));
      return item && text({ bold: scope.project.name }, `: ${item.ref} ${shortTitle(item)}`);
    }),
  );
  const choices = scopes.map(({ project }) =>
    pickButton.button(project.name, { said }, { project: project.key }),
  );
  const question = "Which project is this about?";
  return [say({ place: turn.place }, card(question, text(question), ...meanings, buttons(...choices)))];
}

/** Finds one of the person's own projects named at the start ("atlas: …") or the end ("… in atlas"). */
export function namedProject(scopes: Scope[], said: string): { key: string; rest: string } | undefined {
  for (const scope of scopes) {
    const names = [scope.project.key, scope.project.name].map((name) =>
      name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"),
    );
    const name = `(?:${names.join("|")})`;
    const rest = said.replace(
      new RegExp(`^(?:(?:in|on|for) )?${name}[\\s:,]+| (?:in|on|for) ${name}[.?!]?$`, "i"),
      "",
    );
    if (rest !== said) return { key: scope.project.key, rest };
  }
  return undefined;
}

function namesOf({ project }: Scope): string[] {
  return [fold(project.key), fold(project.name)];
}
