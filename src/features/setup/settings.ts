import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { keysOf } from "../../base/records.ts";
import { clip } from "../../base/text.ts";
import { defineForm } from "../../bot/feature.ts";
import { readText } from "../../proposals/requests.ts";
import { DateOrder, updateProject } from "../../register/projects.ts";
import { buttons, type Card, card, heading, text } from "../../reply/reply.ts";
import { asManager, changeAndRedraw, type View } from "./gate.ts";
import { lineInput, oneOf, typed } from "./inputs.ts";

const DEED = "change the project's settings";
const DATE_ORDERS = { dmy: "Day first: 3/4 is 3 April", mdy: "Month first: 3/4 is March 4" };

const Settings = z.object({
  name: z.string(),
  description: z.string(),
  timeZone: z.string(),
  dateOrder: z.enum(DateOrder),
});

export async function settingsCard({ scope: { project, role } }: View): Promise<Card> {
  const title = `${project.name}: settings`;
  const facts = [
    { label: "Key", value: project.key },
    { label: "Time zone", value: project.timeZone },
    { label: "Dates", value: DATE_ORDERS[project.dateOrder] },
  ];
  return card(
    title,
    heading(title),
    project.description !== "" && text(project.description),
    { kind: "facts", facts },
    role === "manager" && buttons(settingsForm.button("Change settings", {})),
  );
}

export const settingsForm = defineForm("project-settings", {
  args: z.object({}),
  state: Settings,
  async open(turn) {
    const start = Settings.parse((await asManager(turn, DEED)).scope.project);
    const orders = Object.entries(DATE_ORDERS).map(([id, name]) => ({ id, name }));
    return {
      title: "Project settings",
      inputs: [
        lineInput("name", "Name", { value: start.name, hint: "Clients see it." }),
        { kind: "paragraph", name: "description", label: "Description", value: start.description },
        lineInput("timeZone", "Time zone", { value: start.timeZone }),
        oneOf("dateOrder", "Dates", orders, start.dateOrder),
      ],
      submitLabel: "Save",
      state: start,
    };
  },
  /** Saves only what this person changed, so it merges with another manager's edit. */
  async submit(submitted, start, values) {
    const turn = await asManager(submitted, DEED);
    const given = Settings.parse({
      name: typed(turn, values, "name"),
      description: readText("description", String(values.description ?? ""), turn.limits.detailChars),
      timeZone: typed(turn, values, "timeZone"),
      dateOrder: values.dateOrder,
    });
    const current = turn.scope.project;
    const changed = keysOf(given).filter((name) => given[name] !== start[name]);
    const clash = changed.find((name) => ![start[name], given[name]].includes(current[name]));
    if (clash) {
      const now = clip(current[clash], 100, "…");
      throw new Refusal(`Someone changed this to "${now}" meanwhile. Put it back to save the rest.`, clash);
    }
    const settings = Object.fromEntries(changed.map((name) => [name, given[name]]));
    return [
      changeAndRedraw(turn, settingsCard, async (db) => {
        await updateProject(db, turn.scope, settings);
        return "Settings saved.";
      }),
    ];
  },
});
