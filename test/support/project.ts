import { randomUUID } from "node:crypto";
import { identityKey } from "../../src/base/place.ts";
import { operatorScope } from "../../src/register/access/scope.ts";
import { recordAudit, roleEntry } from "../../src/register/items/audit.ts";
import { blankValues } from "../../src/register/items/changes.ts";
import { getItem, listItems } from "../../src/register/items/items.ts";
import { parseRef } from "../../src/register/items/refs.ts";
import { writeChanges } from "../../src/register/items/write.ts";
import { addMember } from "../../src/register/people/team.ts";
import { bindChannel, createProject } from "../../src/register/projects/projects.ts";
import { inOneStatement, withInserts } from "../../src/storage/insert.ts";

const TEAM = { Pam: "manager", Devon: "member", Tess: "member", Spence: "viewer", Cleo: "client" };
let made = 0;

/**
 * A sample project with its own people and channels, so that tests can share a bot: `pam` (manager),
 * `devon` and `tess` (members), `spence` (viewer), `cleo` (client), `newt` (no role), and the
 * channels `team` (internal) and `client` (external).
 */
export async function sampleProject(bot, { name = "Atlas", key = `P${++made}` } = {}) {
  const { db, chat } = bot;
  const where = { platform: chat.name, workspace: chat.workspace };
  await createProject(db, { key, name, timeZone: "Europe/London" });
  const scope = () => operatorScope(db, key, bot.now);
  const founder = await scope();

  /** Returns the chat user, with the register's `person`. */
  async function join(user, role) {
    const identities = [{ ...where, account: user.account }];
    return Object.assign(user, {
      person: await addMember(db, await scope(), { name: user.name, role, identities }),
    });
  }
  const newUser = (called) => chat.addUser(called, { timeZone: "Europe/London" });
  const people = { newt: newUser("Newt") };
  for (const called of Object.keys(TEAM)) people[called.toLowerCase()] = newUser(called);
  await addTeam(db, founder, where, people);

  const { cleo, ...insiders } = people;
  const team = chat.addChannel(`${key}-team`, Object.values(insiders));
  const client = chat.addChannel(`${key}-client`, Object.values(people));
  await bindChannel(db, founder, { ...where, channel: team.id }, false);
  await bindChannel(db, founder, { ...where, channel: client.id }, true);

  return {
    ...people,
    key,
    team,
    client,
    scope,
    join,
    /** Puts items straight into the register: `seed({ "R-7": { title, owner: pam, notes } })`. */
    async seed(items) {
      const changes = Object.entries(items).map(
        ([ref, { notes = [], owner = people.pam, assignee, ...values }]) => ({
          kind: "create",
          ...parseRef(ref),
          values: {
            ...blankValues(ref, parseRef(ref).type),
            owner: owner?.person ?? null,
            assignee: assignee?.person ?? null,
            ...values,
          },
          notes,
          links: [],
        }),
      );
      await writeChanges(db, await scope(), changes);
    },
    item: async (ref) => getItem(db, await scope(), ref),
    items: async (filter = {}) => (await listItems(db, await scope(), { sort: "oldest", ...filter })).items,
  };
}

/** The rows that `addMember` would write for each of the team, in two statements where it takes fifty. */
async function addTeam(db, founder, where, people) {
  const team = Object.entries(TEAM).map(([name, role]) => {
    const user = Object.assign(people[name.toLowerCase()], { person: { id: randomUUID(), name } });
    return { ...user.person, role, identity: { ...where, account: user.account } };
  });
  const rowsOf = {
    person: ({ id, name, role }) => ({ id, name, ever_client: role === "client" }),
    identity: ({ id, identity }) => ({ ...identity, person_id: id }),
    member: ({ id, role }) => ({ project_id: founder.project.id, person_id: id, role }),
  };
  const inserts = Object.entries(rowsOf).map(([table, rowOf]) => ({ table, rows: team.map(rowOf) }));
  await db.$executeRaw(inOneStatement(withInserts(inserts)));
  const entries = team.flatMap(({ id, role, identity }) => [
    { kind: "team", personId: id, field: "account", after: identityKey(identity) },
    roleEntry(id, undefined, role),
  ]);
  await recordAudit(db, founder, ...entries);
}
