import { IANAZone } from "luxon";
import { Refusal } from "../base/errors.ts";
import type { Place } from "../base/place.ts";
import { oneLine, storable } from "../base/text.ts";
import type { Db } from "../db/database.ts";
import { requireManager } from "./permissions.ts";
import type { Project, Scope } from "./scope.ts";

export type NewProject = Pick<Project, "key" | "name"> & Partial<Omit<Project, "id">>;

/** Returns the project's key. The caller decides who may: the operator, or an installation admin. */
export async function createProject(db: Db, project: NewProject): Promise<string> {
  const key = project.key.trim().toUpperCase();
  const name = oneLine(storable(project.name));
  if (!/^[A-Z][A-Z0-9_-]{0,19}$/.test(key)) {
    throw new Refusal(
      `"${project.key}" cannot be a key. Use up to 20 letters and digits, such as ATLAS.`,
      "key",
    );
  }
  if (!name) throw new Refusal("A project needs a name.", "name");
  const data = { ...project, key, name, timeZone: checkTimeZone(project.timeZone ?? "UTC") };
  const { count } = await db.project.createMany({ data, skipDuplicates: true });
  if (count === 0) throw new Refusal(`There is already a project ${key}. Choose another key.`, "key");
  return key;
}

export function checkTimeZone(typed: string): string {
  const timeZone = typed.trim();
  if (IANAZone.isValidZone(timeZone))
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  throw new Refusal(`"${typed}" is not a time zone. Use a name such as Europe/London.`, "timeZone");
}

type ChannelId = Pick<Place, "platform" | "workspace" | "channel">;

export async function bindChannel(db: Db, scope: Scope, place: ChannelId, external: boolean): Promise<void> {
  await requireManager(db, scope, "connect a channel");
  const id = { platform: place.platform, workspace: place.workspace, channel: place.channel };
  const binding = { projectId: scope.project.id, external };
  await db.channel.upsert({
    where: { platform_workspace_channel: id },
    create: { ...id, ...binding },
    update: binding,
  });
}

/** Keeps a channel's binding when the platform gives the channel a new id. */
export async function moveChannel(db: Db, { platform, workspace, channel }: ChannelId, to: string) {
  await db.channel.deleteMany({ where: { platform, workspace, channel: to, projectId: null } });
  await db.channel.updateMany({
    where: { platform, workspace, channel },
    data: { channel: to, checkedAt: null },
  });
}

export async function bindWorkspace(db: Db, scope: Scope, where: Omit<ChannelId, "channel">): Promise<void> {
  await requireManager(db, scope, "set a workspace's default");
  const id = { platform: where.platform, workspace: where.workspace };
  await db.workspace.upsert({
    where: { platform_workspace: id },
    create: { ...id, defaultProjectId: scope.project.id },
    update: { defaultProjectId: scope.project.id },
  });
}
