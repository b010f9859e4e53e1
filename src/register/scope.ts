import { IANAZone } from "luxon";
import { Refusal } from "../base/errors.ts";
import type { Actor, Place } from "../base/place.ts";
import { type Db, type Sql, sql } from "../db/database.ts";
import type { DateOrder } from "../db/generated/enums.ts";
import type { Audience, Named } from "./fields.ts";
import type { Survey } from "./survey.ts";

export const ROLES = ["manager", "member", "viewer", "client"] as const;
export type Role = (typeof ROLES)[number];

export interface Project {
  id: string;
  key: string;
  name: string;
  description: string;
  timeZone: string;
  dateOrder: DateOrder;
}

const MADE_HERE = Symbol("scope");

/** Who asks, about which project, in front of whom. Only this module can make one. */
export interface Scope {
  readonly [MADE_HERE]: true;
  readonly project: Project;
  /** Null for the operator and for schedules. */
  readonly person: Named | null;
  readonly role: Role;
  readonly audience: Audience;
  readonly timeZone: string;
  readonly now: Date;
}

export type Access =
  | { kind: "scoped"; scope: Scope }
  /** The channel belongs to no project. */
  | { kind: "unbound" }
  | { kind: "no-role" }
  /** A direct message from someone with several projects, none of them picked. */
  | { kind: "which-project"; scopes: Scope[] };

export interface Visit {
  actor: Actor;
  place: Place;
  survey: Survey;
  now: Date;
}

/** From a verified chat event. `named` chooses among the person's own projects, in a direct message only. */
export async function chatAccess(db: Db, visit: Visit, named?: string): Promise<Access> {
  if (visit.place.kind !== "dm") return channelAccess(db, visit);
  const own = await memberships(db, isActor(visit.actor));
  const chosen = named
    ? own.find(({ project }) => project.key === named)
    : own.find(({ picked }) => picked || own.length === 1);
  if (chosen) return { kind: "scoped", scope: make(chosen, "internal", visit.now, visit.actor.timeZone) };
  if (named || own.length === 0) return { kind: "no-role" };
  return {
    kind: "which-project",
    scopes: own.map((one) => make(one, "internal", visit.now, visit.actor.timeZone)),
  };
}

/** One Scope for each of the actor's projects, for what only they will read. */
export async function ownScopes(db: Db, actor: Actor, now: Date): Promise<Scope[]> {
  const own = await memberships(db, isActor(actor));
  return own.map((one) => make(one, "internal", now, actor.timeZone));
}

/** From a web session, or for a message to one person. Undefined when they have no role there. */
export async function personScope(
  db: Db,
  personId: string,
  key: string,
  now: Date,
): Promise<Scope | undefined> {
  const [one] = await memberships(db, sql`person.id = ${personId}::uuid AND project.key = ${key}`);
  return one && make(one, "internal", now);
}

/** For the operator at the command line, and for an installation admin who has just made the project. */
export async function operatorScope(db: Db, key: string, now: Date): Promise<Scope> {
  return make({ project: await projectByKey(db, key), person: null, role: "manager" }, "internal", now);
}

/** For a schedule, which only reads. With a channel, the audience is that channel's. */
export async function scheduleScope(
  db: Db,
  key: string,
  now: Date,
  channel?: Pick<Visit, "place" | "survey">,
): Promise<Scope> {
  const project = await projectByKey(db, key);
  const inside = !channel || (await isInside(db, channel, key));
  return make({ project, person: null, role: "viewer" }, inside ? "internal" : "external", now);
}

/** The same asker, seeing only what a client would. */
export function asExternal(scope: Scope): Scope {
  return { ...scope, audience: "external" };
}

/** Whether everyone who reads a place may see this project's internal items. */
export async function isInside(db: Db, { place, survey }: Pick<Visit, "place" | "survey">, key: string) {
  if (survey.outsiders) return false;
  const [row] = await db.$queryRaw<{ inside: boolean }[]>`
    SELECT ${readersAreInside(place, survey)} AS inside FROM project
    WHERE project.key = ${key} AND (${place.kind === "dm"} OR project.id = ${projectOf(place, survey)})`;
  return row?.inside ?? false;
}

interface Membership {
  project: Project;
  person: Named | null;
  role: Role;
}

const PROJECT_JSON = sql`json_build_object('id', project.id, 'key', project.key, 'name', project.name,
  'description', project.description, 'timeZone', project.time_zone, 'dateOrder', project.date_order)`;
const PERSON_JSON = sql`json_build_object('id', person.id, 'name', person.name)`;
const HAS_ROLE = sql`member.role IN ('manager', 'member', 'viewer', 'client')`;

async function channelAccess(db: Db, { actor, place, survey, now }: Visit): Promise<Access> {
  const [row] = await db.$queryRaw<(Omit<Membership, "role"> & { role: Role | null; inside: boolean })[]>`
    SELECT ${PROJECT_JSON} AS project, ${PERSON_JSON} AS person, member.role::text,
      ${readersAreInside(place, survey)} AS inside
    FROM project
    LEFT JOIN person ON ${isActor(actor)}
    LEFT JOIN member ON member.project_id = project.id AND member.person_id = person.id AND ${HAS_ROLE}
    WHERE project.id = ${projectOf(place, survey)}`;
  const inside = row?.inside === true && !survey.outsiders;
  // A workspace default never applies where outsiders read.
  if (!row || !(inside || survey.boundProjectId)) return { kind: "unbound" };
  if (!row.role) return { kind: "no-role" };
  const scope = make({ ...row, role: row.role }, inside ? "internal" : "external", now, actor.timeZone);
  return { kind: "scoped", scope };
}

function projectOf(place: Place, survey: Survey): Sql {
  return sql`coalesce(${survey.boundProjectId}::uuid, (SELECT default_project_id FROM workspace
    WHERE platform = ${place.platform}::platform_name AND workspace = ${place.workspace}))`;
}

/**
 * In a chat, everyone must have an inside role. A channel must hold no client of the project, past or
 * present; and, unless someone has declared it internal by binding it, no client of any other.
 */
function readersAreInside(place: Place, survey: Survey): Sql {
  const readers = place.kind === "dm" ? [place.channel] : survey.readers;
  const known = sql`FROM identity JOIN member AS reader ON reader.person_id = identity.person_id
    WHERE identity.platform = ${place.platform}::platform_name AND identity.account = ANY(${readers}::text[])`;
  const insider = sql`reader.project_id = project.id AND reader.role IN ('manager', 'member', 'viewer')`;
  if (place.kind !== "channel") {
    return sql`(SELECT count(DISTINCT identity.account) ${known} AND ${insider}) = ${new Set(readers).size}`;
  }
  const counts = sql`(reader.project_id = project.id OR ${survey.boundProjectId === null})`;
  return sql`NOT EXISTS (SELECT ${known} GROUP BY reader.person_id
    HAVING bool_or((reader.role = 'client' OR reader.was_client) AND ${counts}) AND NOT bool_or(${insider}))`;
}

function isActor({ platform, workspace, account, home }: Actor): Sql {
  return sql`person.id = (SELECT person_id FROM identity
    WHERE platform = ${platform}::platform_name AND account = ${account}
      AND workspace IN (${workspace}, ${home ?? workspace})
    ORDER BY workspace = ${workspace} LIMIT 1)`;
}

function memberships(db: Db, which: Sql) {
  return db.$queryRaw<(Membership & { picked: boolean | null })[]>`
    SELECT ${PROJECT_JSON} AS project, ${PERSON_JSON} AS person, member.role::text,
      person.picked_project_id = project.id AS picked
    FROM person
    JOIN member ON member.person_id = person.id AND ${HAS_ROLE}
    JOIN project ON project.id = member.project_id
    WHERE ${which} ORDER BY project.name, project.key`;
}

async function projectByKey(db: Db, key: string): Promise<Project> {
  const project = await db.project.findUnique({
    where: { key: key.toUpperCase() },
    omit: { createdAt: true },
  });
  if (project) return project;
  throw new Refusal(`There is no project ${key}. Create it with: qri project create ${key} --name NAME`);
}

function make({ project, person, role }: Membership, audience: Audience, now: Date, zone?: string): Scope {
  return {
    [MADE_HERE]: true,
    project,
    person,
    role,
    audience: role === "client" ? "external" : audience,
    // `create` remembers its answer; `isValidZone` builds a formatter every time.
    timeZone: zone && IANAZone.create(zone).isValid ? zone : project.timeZone,
    now,
  };
}
