import type { Button } from "../../cards/reply.ts";
import type { Stranger } from "../../toolkit/context.ts";
import type { Feature } from "../../toolkit/feature.ts";
import { isAdmin } from "../../toolkit/turn.ts";
import { askByName, askHere, settleRequest } from "./access.ts";
import { addSections, sectionsDeed } from "./add-sections.ts";
import { disconnect } from "./channels.ts";
import { projectCommands } from "./commands.ts";
import { addContact, joinContact, linkAnyway } from "./contacts.ts";
import { handOverForm } from "./hand-over.ts";
import { addPerson, changeRole, changeRoleAnyway, removePerson, roleButton } from "./people.ts";
import { renameDeed, renameSectionCommand } from "./rename-section.ts";
import { addSectionForm, removeSectionForm, renameSectionForm } from "./sections.ts";
import { connectForm, createForm, defaultForm, offerSetup, setupButtons } from "./start.ts";
import { showHandOver } from "./team-card.ts";
import { teamCheckHandlers, teamChecks } from "./team-checks.ts";
import { giveRoleCommand, removeCommand } from "./team-commands.ts";

function waysIn(turn: Stranger): Button[] {
  if (turn.access.kind === "unbound") return setupButtons();
  if (turn.place.kind !== "dm") return [askHere.button("Ask for access", {})];
  const create = isAdmin(turn) ? [createForm.button("Create a project", {})] : [];
  return [askByName.button("Ask for access", {}), ...create];
}

export const setup: Feature = {
  commands: [addSections, renameSectionCommand, ...projectCommands, giveRoleCommand, removeCommand],
  handlers: [
    ...[createForm, connectForm, defaultForm, disconnect],
    ...[askHere, askByName, settleRequest],
    ...[addPerson, roleButton, changeRole, changeRoleAnyway, removePerson, handOverForm],
    ...[addContact, joinContact, linkAnyway],
    ...[addSectionForm, renameSectionForm, removeSectionForm],
    ...teamCheckHandlers,
  ],
  drafts: [sectionsDeed, renameDeed],
  schedules: [teamChecks],
  showOutcome: showHandOver,
  invited: offerSetup,
  waysIn,
};
