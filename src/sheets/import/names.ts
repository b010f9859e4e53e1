import { randomUUID } from "node:crypto";
import { inBatches } from "../../base/records.ts";
import { fold } from "../../base/text.ts";
import type { Db } from "../../db/database.ts";
import { recordAudit, roleEntry } from "../../register/audit.ts";
import type { Named } from "../../register/fields.ts";
import { listTeam } from "../../register/people.ts";
import type { Scope } from "../../register/scope.ts";
import { listSections, type Section } from "../../register/sections.ts";

/** A project's people and sections by name. Names that it lacks are planned as new, and saved on approval. */
export interface Names {
  /** Undefined when several people have the name. */
  person(name: string): Named | undefined;
  section(name: string, parent?: string): Named;
  newContacts: Named[];
  newSections: Section[];
}

export async function loadNames(db: Db, scope: Scope): Promise<Names> {
  const people = index(await listTeam(db, scope), ({ name }) => [name]);
  const known = await listSections(db, scope);
  const sectionKeys = ({ name, title, number }: Section) => [name, title, number ?? name];
  const sections = index(known, sectionKeys);
  const numbers = new Set(known.map(({ number }) => number));
  const newContacts: Named[] = [];
  const newSections: Section[] = [];

  // Only a whole name counts: an item given to the wrong Sam is worse than one given to a contact.
  function person(name: string): Named | undefined {
    const [found, twin] =
      people.get(fold(name)) ?? people.get(fold(name.split(",").reverse().join(" "))) ?? [];
    if (found) return twin ? undefined : { id: found.id, name: found.name };
    const contact = { id: randomUUID(), name };
    people.set(fold(name), [{ ...contact, role: "contact" }]);
    newContacts.push(contact);
    return contact;
  }

  /** `parentId` is undefined when the file does not say where the section belongs. */
  function sectionUnder(name: string, parentId: string | null | undefined): Section {
    const named = sections.get(fold(name)) ?? [];
    const exact = named.filter((one) => fold(one.name) === fold(name));
    const found =
      parentId === undefined
        ? (exact[0] ?? named[0])
        : (exact.find((one) => one.parentId === parentId) ??
          named.find(({ id }) => known.some((one) => one.id === id)));
    if (found) return found;
    const [, digits, rest] = /^(\d+(?:\.\d+)*) (.+)$/.exec(name) ?? [];
    const number = digits && !numbers.has(digits) ? digits : null;
    const created = {
      id: randomUUID(),
      name,
      title: (number && rest) || name,
      number,
      parentId: parentId ?? null,
    };
    numbers.add(number);
    index([created], sectionKeys, sections);
    newSections.push(created);
    return created;
  }

  function section(name: string, parent?: string): Named {
    const above = parent ? sectionUnder(parent, null) : undefined;
    const found = sectionUnder(
      name,
      parent === undefined ? undefined : (above?.parentId ?? above?.id ?? null),
    );
    return { id: found.id, name: found.name };
  }

  return { person, section, newContacts, newSections };
}

export async function saveNames(db: Db, scope: Scope, names: Names): Promise<void> {
  const { project } = scope;
  for (const contacts of inBatches(names.newContacts, 5000)) {
    await db.person.createMany({ data: contacts });
    await db.member.createMany({
      data: contacts.map(({ id }) => ({ projectId: project.id, personId: id, role: "contact" })),
    });
    await recordAudit(db, scope, ...contacts.map(({ id }) => roleEntry(id, null, "contact")));
  }
  for (const sections of inBatches(names.newSections, 5000)) {
    await db.section.createMany({
      data: sections.map(({ id, title, number, parentId }) => ({
        id,
        projectId: project.id,
        name: title,
        number,
        parentId,
      })),
    });
  }
}

function index<T>(
  values: T[],
  keys: (value: T) => string[],
  table = new Map<string, T[]>(),
): Map<string, T[]> {
  for (const value of values) {
    for (const key of new Set(keys(value).map(fold))) table.set(key, [...(table.get(key) ?? []), value]);
  }
  return table;
}
