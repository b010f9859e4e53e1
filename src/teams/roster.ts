import { z } from "zod";
import { ServiceError } from "../base/errors.ts";
import type { Place } from "../base/place.ts";
import type { Profile, Readers } from "../reply/platform.ts";
import { type Connector, conversationOf, dmFrom } from "./connector.ts";
import { parseBody } from "./http.ts";
import { isOurTenant, type TeamsSettings } from "./settings.ts";

const Member = z.object({
  id: z.string(),
  name: z.string().nullish(),
  aadObjectId: z.string().nullish(),
  objectId: z.string().nullish(),
  tenantId: z.string().nullish(),
  userRole: z.string().nullish(),
});
const Page = z.object({ members: z.array(Member), continuationToken: z.string().nullish() });
const Channels = z.object({
  conversations: z.array(z.object({ id: z.string(), type: z.string().nullish() })),
});

/** The most that Teams gives at once. */
const PAGE_SIZE = 500;

export async function readersOf(connector: Connector, place: Place): Promise<Readers> {
  const [shared, people] = await Promise.all([isShared(connector, place), peopleIn(connector, place)]);
  return { shared, people };
}

/** Teams names only those who share a conversation with the bot: here, or else in their direct message. */
export async function profileOf(connector: Connector, place: Place, account: string): Promise<Profile> {
  try {
    return await memberOf(connector, place, account);
  } catch (error) {
    const dm = dmFrom(place, account);
    if (dm === place || !(error instanceof ServiceError && error.final)) throw error;
    return memberOf(connector, dm, account);
  }
}

/** `id` is an object id, or the `29:` id that Teams made for this bot. */
export async function memberOf(connector: Connector, place: Place, id: string): Promise<Profile> {
  const conversation = await rosterOf(connector, place);
  const { _response } = await connector.conversations(place).getConversationMember(conversation, id);
  return toProfile(connector.settings, parseBody(Member, _response.bodyAsText));
}

async function peopleIn(connector: Connector, place: Place): Promise<Profile[]> {
  const conversation = await rosterOf(connector, place);
  const people = new Map<string, Profile>();
  let continuationToken: string | undefined;
  do {
    const options = continuationToken ? { pageSize: PAGE_SIZE, continuationToken } : undefined;
    // The body is read as sent, because the SDK's model of a member has no role or tenant.
    const { _response } = await connector
      .conversations(place)
      .getConversationPagedMembers(conversation, options);
    const page = parseBody(Page, _response.bodyAsText);
    for (const member of page.members) {
      if (!member.id.startsWith("28:")) people.set(member.id, toProfile(connector.settings, member));
    }
    continuationToken = page.continuationToken ?? undefined;
  } while (continuationToken);
  return [...people.values()];
}

/** A channel that its own team does not list is taken to be shared, which is the safe mistake. */
async function isShared(connector: Connector, place: Place): Promise<boolean> {
  if (place.shared) return true;
  if (place.kind !== "channel" || !place.route.team) return false;
  const { _response } = await connector.teams(place).fetchChannelList(place.route.team);
  const listed = parseBody(Channels, _response.bodyAsText).conversations.find(
    ({ id }) => id === place.channel,
  );
  return !listed || listed.type === "shared";
}

function rosterOf(connector: Connector, place: Place): Promise<string> {
  return conversationOf(connector, { ...place, thread: undefined });
}

function toProfile(settings: TeamsSettings, member: z.infer<typeof Member>): Profile {
  const account = member.aadObjectId ?? member.objectId;
  const guest = (member.userRole ?? "user").toLowerCase() !== "user";
  const foreign = !isOurTenant(settings, member.tenantId ?? settings.tenantId);
  return {
    account: account ?? member.id,
    name: member.name ?? "Unnamed",
    outsider: guest || foreign || !account,
  };
}
