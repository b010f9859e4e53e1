import { Refusal } from "../base/errors.ts";
import { anyOf, clip, fold, oneLine, storable } from "../base/text.ts";
import type { Db } from "../db/database.ts";
import { sees } from "./audience.ts";
import type { Named } from "./fields.ts";
import { aliasOf, ambiguous, type Lookup, matchNames } from "./lookup.ts";
import { readName, someOf } from "./names.ts";
import { requireManager } from "./permissions.ts";
import { formatRef } from "./refs.ts";
import type { Scope } from "./scope.ts";

const NUMBER_CHARS = 40;

/** `name` is what people see, such as "4.2 Payment terms"; `title` is that without the number. */
export interface Section extends Named {
  title: string;
  number: string | null;
  parentId: string | null;
}

/** An external audience gets none. */
export async function listSections(db: Db, scope: Scope): Promise<Section[]> {
  if (!sees(scope, "section")) return [];
  const rows = await db.section.findMany({ where: { projectId: scope.project.id } });
  return rows
    .map(({ id, name, number, parentId }) => ({
      id,
      name: label(number, name),
      title: name,
      number,
      parentId,
    }))
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
}

/** Reads a section's name or number. */
export async function resolveSection(lookup: Lookup, typed: string): Promise<Named> {
  const sections = await listSections(lookup.db, lookup.scope);
  const settled = aliasOf(lookup, typed);
  const wanted = typed.replace(/^(?:(?:sub)?section|clause|§)\s*(?=\d)/i, "");
  const found = settled
    ? sections.filter(({ id }) => id === settled)
    : matchNames(wanted, sections, ({ name, title, number }) => [name, title, number ?? title]);
  const [first] = found;
  if (first && found.length === 1) return { id: first.id, name: first.name };
  if (first) {
    const parentOf = (section: Section) => sections.find(({ id }) => id === section.parentId)?.name;
    const path = (section: Section) => [parentOf(section), section.name].filter(Boolean).join(" › ");
    throw ambiguous(
      typed,
      found.slice(0, 8).map((section) => ({ label: path(section), value: section.id })),
    );
  }
  const known = sections.slice(0, 8).map(({ name }) => name);
  const hint = known.length > 0 ? `Try ${anyOf(known)}.` : 'A manager can add one by saying "sections".';
  throw new Refusal(`There is no section "${clip(typed, 80, "…")}".`, {
    code: "unknown-section",
    field: "section",
    value: typed,
    remedy: hint,
  });
}

interface SectionDraft {
  name: string;
  number?: string;
  parent?: Named;
}

export async function addSection(db: Db, scope: Scope, section: SectionDraft): Promise<Named> {
  await requireManager(db, scope, "add a section");
  const sections = await listSections(db, scope);
  const parentId = section.parent?.id ?? null;
  if (sections.some((other) => other.id === parentId && other.parentId)) {
    throw new Refusal(`${section.parent?.name} is a subsection, and cannot have its own.`, "parent");
  }
  const { name, number } = checkNaming(section, parentId, sections);
  const { id } = await db.section.create({ data: { projectId: scope.project.id, name, number, parentId } });
  return { id, name: label(number, name) };
}

export async function renameSection(
  db: Db,
  scope: Scope,
  section: Section,
  to: SectionDraft,
): Promise<Named> {
  await requireManager(db, scope, "rename a section");
  const others = (await listSections(db, scope)).filter(({ id }) => id !== section.id);
  const { name, number } = checkNaming(to, section.parentId, others);
  await db.section.update({ where: { id: section.id, projectId: scope.project.id }, data: { name, number } });
  return { id: section.id, name: label(number, name) };
}

/** Only an empty section can go, since taking it from an item would be a change with no history. */
export async function removeSection(db: Db, scope: Scope, { id, name }: Named): Promise<void> {
  await requireManager(db, scope, "remove a section");
  const projectId = scope.project.id;
  if (await db.section.findFirst({ where: { projectId, parentId: id } })) {
    throw new Refusal(`${name} has subsections. Remove those first.`, "section");
  }
  const items = await db.item.findMany({
    where: { projectId, sectionId: id },
    select: { type: true, number: true },
    orderBy: [{ type: "asc" }, { number: "asc" }],
  });
  if (items.length > 0) {
    const refs = someOf(items.map(formatRef), 8);
    throw new Refusal(`${name} still holds ${refs}. Move them first, or rename it.`, "section");
  }
  await db.section.deleteMany({ where: { id, projectId } });
}

function checkNaming(section: SectionDraft, parentId: string | null, others: Section[]) {
  const name = readName(section.name, "section");
  const number = oneLine(storable(section.number ?? "")) || null;
  if (number && number.length > NUMBER_CHARS) {
    throw new Refusal(`A section's number, such as 4.2, has at most ${NUMBER_CHARS} characters.`, "number");
  }
  const twin = others.find((other) =>
    number ? other.number === number : other.parentId === parentId && fold(other.name) === fold(name),
  );
  if (twin) throw new Refusal(`There is already a section ${twin.name}.`, number ? "number" : "name");
  return { name, number };
}

function label(number: string | null, name: string): string {
  return number ? `${number} ${name}` : name;
}
