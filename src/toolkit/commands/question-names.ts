// The names that a question about the log may use.
import type { Names } from "../../language/questions/tokenize.ts";
import { ownScopes } from "../../register/access/scope.ts";
import { milestonesOf } from "../../register/dates/milestone-days.ts";
import { ownFields } from "../../register/method/own-fields.ts";
import { listTeam } from "../../register/people/people.ts";
import { listSections } from "../../register/projects/sections.ts";
import type { Turn } from "../turn.ts";

/** Where no project is chosen, a question may span them all, and so name anyone in them. */
export async function questionNames({ db, scope, mentions, access, actor, clock }: Turn): Promise<Names> {
  const all = access.kind === "which-project" ? access.scopes : [scope ?? []].flat();
  const [teams, sections, milestones, own] = await Promise.all([
    Promise.all(all.map((one) => listTeam(db, one))),
    scope ? listSections(db, scope) : [],
    scope ? milestonesOf({ db, scope }) : [],
    ownScopes(db, actor, clock()),
  ]);
  return {
    people: [...teams.flat(), ...mentions].map(({ name }) => name),
    clients: teams.flat().flatMap(({ name, role }) => (role === "client" ? name : [])),
    isClient: scope?.role === "client",
    sections: sections.map(({ title }) => title),
    milestones: milestones.map(({ name }) => name),
    projects: [scope?.project.name ?? "", ...own.map(({ project }) => project.name)],
    fields: scope ? ownFields(scope) : [],
  };
}
