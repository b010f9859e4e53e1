import { capitalize, count } from "../../base/text.ts";
import { someOf } from "../../register/names.ts";
import { listTeam } from "../../register/people.ts";
import { ROLES } from "../../register/scope.ts";
import { buttons, type Card, card, heading, note, text } from "../../reply/reply.ts";
import { requestRows, waitingRequests } from "./access.ts";
import { addContact, joinContact } from "./contacts.ts";
import type { View } from "./gate.ts";
import { handOverForm, leaversWithItems } from "./hand-over.ts";
import { addPerson, changeRole, removePerson } from "./people.ts";

const NAMES_PER_ROLE = 60;
const ROWS = 5;

export async function teamCard({ db, scope }: View): Promise<Card> {
  const team = await listTeam(db, scope);
  const title = `${scope.project.name}: the team`;
  const groups = [...ROLES, "contact"].flatMap((standing) => {
    const names = team.filter(({ role }) => role === standing).map(({ name }) => name);
    const label = `${capitalize(standing)}s: `;
    return names.length > 0 ? [text({ bold: label }, someOf(names, NAMES_PER_ROLE))] : [];
  });
  if (scope.role !== "manager")
    return card(title, heading(title), ...groups, note("A manager can change it."));

  const leavers = (await leaversWithItems(db, scope)).slice(0, ROWS);
  const requests = await waitingRequests(db, scope, ROWS);
  return card(
    title,
    heading(title),
    ...groups,
    buttons(
      addPerson.button("Add person", {}),
      changeRole.button("Change role", {}),
      removePerson.button("Remove", {}),
      addContact.button("Add contact", {}),
      team.some(({ role }) => role === "contact") && joinContact.button("Link contact", {}),
    ),
    ...leavers.map(({ open, ...from }) => ({
      kind: "text" as const,
      text: [`${from.name} has left, and still has ${count(open, "open item")}.`],
      button: handOverForm.button("Hand over", { from }, { style: "primary" }),
    })),
    ...requests.flatMap((request) => requestRows(scope.project, request, true)),
  );
}
