import { randomUUID } from "node:crypto";

/** Everything that the Teams stand-in knows. */
export function createTenant(url) {
  let lastId = 0;
  const tenant = {
    id: randomUUID(),
    appId: randomUUID(),
    appPassword: `secret-${randomUUID()}`,
    url,
    serviceUrl: `${url}/connector/`,
    teamId: "19:team@thread.tacv2",
    users: new Map(),
    channels: new Map(),
    drive: new Map(),
    driveReady: Promise.resolve(),
    messages: [],
    /** By message id: the message and the conversation that it is in. */
    posted: new Map(),
    offers: [],
    holdOffers: false,
    refused: [],
    requests: [],
    typing: [],
    faults: [],
    listeners: [],

    /** A message's id is its time in milliseconds. */
    nextId() {
      lastId = Math.max(lastId + 1, Date.now());
      return String(lastId);
    },

    addUser(name, { guest = false, timeZone = undefined, home = undefined } = {}) {
      const account = randomUUID();
      tenant.users.set(account, { account, name, guest, timeZone, home, id: `29:${randomUUID()}` });
      return { account, name };
    },

    addChannel(name, members, { shared = false, group = false } = {}) {
      const id = `19:${randomUUID().replaceAll("-", "")}@thread.${group ? "v2" : "tacv2"}`;
      tenant.channels.set(id, { id, name, shared, group, members: members.map((user) => user.account) });
      return { id, name };
    },

    /** By object id or by `29:` id. */
    findUser(id) {
      return tenant.users.get(id) ?? [...tenant.users.values()].find((user) => user.id === id);
    },

    /** Reads a conversation id. A channel or person that only a raw activity has named is taken on trust. */
    locate(conversation) {
      if (conversation.startsWith("a:") && tenant.users.has(conversation.slice(2))) {
        const account = conversation.slice(2);
        return { channel: account, onlyFor: account, members: [account] };
      }
      const [channel, thread] = conversation.split(";messageid=");
      return { channel, thread, members: tenant.channels.get(channel)?.members };
    },

    /** The fault that a test has set for this call, if any. */
    takeFault(kinds, channel) {
      const fault = tenant.faults.find(
        (each) =>
          each.times > 0 &&
          kinds.includes(each.on) &&
          (!each.channel || each.channel === channel) &&
          (each.when?.() ?? true),
      );
      if (fault) fault.times -= 1;
      return fault;
    },
  };
  return tenant;
}

export function sendError(response, status, code) {
  response.status(status).json({ error: { code, message: code } });
}

export function sendFault(response, fault) {
  if (fault.status === "final") return sendError(response, 403, "BotNotInConversationRoster");
  if (fault.retryAfter) response.set("retry-after", String(fault.retryAfter));
  return sendError(response, fault.status, fault.status === 429 ? "Throttled" : "ServiceError");
}
