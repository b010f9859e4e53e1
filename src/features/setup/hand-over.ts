import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { inBatches } from "../../base/records.ts";
import { count } from "../../base/text.ts";
import { type Effect, say } from "../../bot/effects.ts";
import { defineForm } from "../../bot/feature.ts";
import type { ProjectTurn } from "../../bot/turn.ts";
import { blankUpdate, type Update } from "../../register/changes.ts";
import { Named, pickValues } from "../../register/fields.ts";
import { countItems, type Item, listItems } from "../../register/items.ts";
import { listTeam } from "../../register/people.ts";
import type { Leaver } from "../../register/team.ts";
import { type Block, notice } from "../../reply/reply.ts";
import { saveChanges } from "../proposals/propose.ts";
import { asManager } from "./gate.ts";
import { chosenTeammate, oneOf, withRole } from "./inputs.ts";

const DEED = "hand over someone's items";
/** Each batch is a card and a notice, and all are stored while the form waits. */
const BATCHES_AT_ONCE = 10;

const Handing = z.object({ from: Named, status: z.enum(["open", "any"]).optional() });

export const handOverForm = defineForm("hand-over", {
  args: Handing,
  state: Handing,
  async open(turn, { from, status = "open" }) {
    const { db, scope } = await asManager(turn, DEED);
    const total = await countItems(db, scope, { status, involving: from });
    if (total === 0) throw new Refusal(`${from.name} has no items left to hand over.`);
    const heirs = (await listTeam(db, scope)).filter(
      ({ id, role, deactivated }) => id !== from.id && role !== "client" && !deactivated,
    );
    return {
      title: "Hand over items",
      intro: `${from.name} owns or is assigned ${count(total, status === "open" ? "open item" : "item")}.`,
      inputs: [oneOf("person", "Give them to", heirs.map(withRole))],
      submitLabel: "Hand over",
      state: { from, status },
    };
  },
  async submit(submitted, { from, status = "open" }, values) {
    const turn = await asManager(submitted, DEED);
    const effects = await handOver(turn, from, await chosenTeammate(turn, values.person), status);
    if (effects.length === 0) throw new Refusal(`${from.name} has no items left to hand over.`);
    return effects;
  },
});

export function handOverOffer({ id, name, removed, open }: Leaver): Block {
  const why = removed ? "has left" : "has a deactivated account";
  return {
    kind: "text",
    text: [`${name} ${why}, and still has ${count(open, "open item")}.`],
    button: handOverForm.button("Hand over", { from: { id, name } }, { style: "primary" }),
  };
}

/** Goes through proposals, like any other change, so each item's history records it. */
export async function handOver(
  turn: ProjectTurn,
  { id, name }: Named,
  to: Named,
  status: "open" | "any",
): Promise<Effect[]> {
  const { db, scope, limits } = turn;
  const from = { id, name };
  const most = limits.batchChanges * BATCHES_AT_ONCE;
  const { items, total } = await listItems(db, scope, { status, involving: from }, most);
  const changes = items.map((item) => reassign(item, from, to));
  const saves = inBatches(changes, limits.batchChanges).map((batch) => saveChanges(turn, batch));
  if (total === items.length) return saves;
  const left = `${from.name} has ${count(total - items.length, "more item")}. I hand over ${most} at a time.`;
  return [...saves, say(turn, notice(left, handOverForm.button("Hand over", { from, status })))];
}

function reassign(item: Item, from: Named, { id, name }: Named): Update {
  const fields = (["owner", "assignee"] as const).filter((field) => item[field]?.id === from.id);
  const heir = { owner: { id, name }, assignee: { id, name } };
  return {
    ...blankUpdate(item),
    before: pickValues(item, [...fields, "likelihood", "impact"]),
    after: pickValues(heir, fields),
  };
}
