import { Refusal } from "../base/errors.ts";
import type { Identity } from "../base/place.ts";
import { oneLine, storable } from "../base/text.ts";
import type { Db } from "../db/database.ts";
import type { Named } from "./fields.ts";
import type { Standing } from "./people.ts";
import { requireManager } from "./permissions.ts";
import type { Scope } from "./scope.ts";

export interface NewMember {
  name: string;
  role: Standing;
  identities: Identity[];
  email?: string;
}

/** Adds someone, or changes their role if one of their identities is already known. Call in a transaction. */
export async function addMember(db: Db, scope: Scope, member: NewMember): Promise<Named> {
  await requireManager(db, scope, "change the team");
  const name = oneLine(storable(member.name));
  if (!name) throw new Refusal("A person needs a name.", "name");
  const known = await db.person.findMany({ where: { identities: { some: { OR: member.identities } } } });
  if (known.length > 1) throw new Refusal("Those chat identities belong to different people.");

  const person = known[0] ?? (await db.person.create({ data: { name } }));
  if (member.email) await db.person.update({ where: { id: person.id }, data: { email: member.email } });
  await db.identity.createMany({
    data: member.identities.map((identity) => ({ ...identity, personId: person.id })),
    skipDuplicates: true,
  });
  await setRole(db, scope, person.id, member.role);
  return { id: person.id, name: person.name };
}

/** Call in a transaction. */
export async function setRole(db: Db, scope: Scope, personId: string, role: Standing): Promise<void> {
  await requireManager(db, scope, "change the team");
  const projectId = scope.project.id;
  // Locked, so that two managers cannot each remove the other.
  const managers = await db.$queryRaw<{ id: string }[]>`
    SELECT person_id::text AS id FROM member
    WHERE project_id = ${projectId}::uuid AND role = 'manager' ORDER BY person_id FOR NO KEY UPDATE`;
  if (role !== "manager" && managers.length === 1 && managers[0]?.id === personId) {
    throw new Refusal(
      `${scope.project.name} must keep a manager. Make someone else a manager first.`,
      "role",
    );
  }
  await db.member.upsert({
    where: { projectId_personId: { projectId, personId } },
    create: { projectId, personId, role },
    update: { role },
  });
}
