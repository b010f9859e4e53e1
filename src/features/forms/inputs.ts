import { capitalize, clip } from "../../base/text.ts";
import type { ProjectTurn } from "../../bot/turn.ts";
import type { UpdateRequest } from "../../proposals/requests.ts";
import {
  FIELDS,
  type FieldName,
  fieldLabel,
  fieldsFor,
  hidesScore,
  type Named,
  type Values,
} from "../../register/fields.ts";
import type { Aliases } from "../../register/lookup.ts";
import { listTeam } from "../../register/people.ts";
import { mayShare } from "../../register/permissions.ts";
import { isScored, withArticle } from "../../register/record-types.ts";
import type { Scope } from "../../register/scope.ts";
import { listSections } from "../../register/sections.ts";
import { type ItemType, nextStatuses, type Status } from "../../register/workflow.ts";
import type { Choice, FormValues, Input } from "../../reply/form.ts";

/** Slack takes no more than this in a text box, or in a menu. */
const PARAGRAPH_CHARS = 3000;
const MENU_CHOICES = 100;
const SCALE = ["very low", "low", "medium", "high", "very high"];

export interface Subject {
  type: ItemType;
  values: Values;
  /** The stored status of an existing item. */
  from?: Status;
}

/** The fields that this person can set on a form here. */
export function editableFields(scope: Scope, { type, values, from }: Subject): FieldName[] {
  return fieldsFor(type, scope.audience).filter((name) => {
    const value = values[name];
    if (name === "visibility") return mayShare(scope);
    if (name === "status") return from !== undefined;
    if (name === "response") return from !== undefined || isScored(type) || value !== null;
    if (name === "priority") return !(from && hidesScore(type, scope.audience));
    // Longer text would come back cut short, so it is changed by message or import.
    return typeof value !== "string" || value.length <= PARAGRAPH_CHARS;
  });
}

export async function fieldInputs(turn: ProjectTurn, subject: Subject, names: FieldName[]): Promise<Input[]> {
  const { db, scope } = turn;
  const [team, sections] = await Promise.all([listTeam(db, scope), listSections(db, scope)]);
  const people = [...(scope.person ? [scope.person] : []), ...team];
  return names.flatMap((name): Input[] => {
    const field = FIELDS[name];
    const value = subject.values[name];
    const common = { name, label: fieldLabel(name, subject.type), required: !field.optional };
    const shown = { ...common, value: formValue(value), hint: hintFor(name, subject) };
    switch (field.kind) {
      case "line":
      case "paragraph":
      case "date":
        return [{ ...shown, kind: field.kind }];
      case "scale":
        return [
          { ...shown, kind: "choice", choices: SCALE.map((word, index) => scaleChoice(word, index + 1)) },
        ];
      case "choice": {
        const words =
          name === "status" && subject.from
            ? [subject.from, ...nextStatuses(subject.type, subject.from)]
            : field.choices;
        return [{ ...shown, kind: "choice", choices: words.map(wordChoice) }];
      }
      default: {
        const current = value && typeof value === "object" ? [value] : [];
        const choices = namedChoices([...current, ...(field.kind === "person" ? people : sections)]);
        return choices.length > 0 ? [{ ...shown, kind: "choice", choices }] : [];
      }
    }
  });
}

export function formValue(value: Values[FieldName]): string | undefined {
  if (value === null) return undefined;
  return typeof value === "object" ? value.id : String(value);
}

export function wordChoice(word: string): Choice {
  return { label: capitalize(word.replace("_", " ")), value: word };
}

function scaleChoice(word: string, value: number): Choice {
  return { label: `${value} (${word})`, value: String(value) };
}

function namedChoices(named: Named[]): Choice[] {
  const distinct = [...new Map(named.map((one) => [one.id, one])).values()];
  return distinct.slice(0, MENU_CHOICES).map(({ id, name }) => ({ label: clip(name, 75, "…"), value: id }));
}

function hintFor(name: FieldName, { type }: Subject): string | undefined {
  if (name === "visibility") return "The client sees shared items.";
  return name === "priority" && isScored(type)
    ? `Once ${withArticle(type)} is scored, its priority follows the score.`
    : undefined;
}

/** What a form changed from `start`, as a request. A picked person or section is an id, which is its own alias. */
export function readForm(names: FieldName[], start: Partial<Values>, values: FormValues) {
  const typed = (name: string) =>
    String(values[name] ?? "")
      .replaceAll("\r\n", "\n")
      .trim();
  const was = (name: FieldName) => (formValue(start[name] ?? null) ?? "").replaceAll("\r\n", "\n").trim();
  const changed = names.filter((name) => typed(name) !== was(name));
  const picked = changed.filter((name) => ["person", "section"].includes(FIELDS[name].kind)).map(typed);
  const fields: Omit<UpdateRequest, "ref"> = {
    ...Object.fromEntries(changed.map((name) => [name, typed(name)])),
    clear: changed.filter((name) => !typed(name) && FIELDS[name].optional),
    note: typed("note"),
    noteVisibility: typed("noteVisibility"),
  };
  const aliases: Aliases = Object.fromEntries(picked.map((id) => [id, id]));
  return { fields, aliases };
}

/** Like a card, a form says who will see the result. */
export function audienceLine(scope: Scope, visibility: Values["visibility"]): string {
  const who =
    visibility === "shared"
      ? "Shared: the client sees this item."
      : "Internal: only the team sees this item.";
  return `${scope.project.name} · ${who} Submitting saves it.`;
}
