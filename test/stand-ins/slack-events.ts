// What people do that Slack reports as events.
import { delivery } from "./slack-transport.ts";
import { BOT, dmId, newId } from "./slack-workspace.ts";

export const escapeText = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export function eventSenders(space, transport) {
  function sendEvent(event, thread) {
    const payload = {
      type: "event_callback",
      team_id: space.id,
      event_id: newId("Ev"),
      event: { event_ts: space.nextTs(), ...event },
      authorizations: [{ enterprise_id: null, team_id: space.id, user_id: BOT, is_bot: true }],
      is_ext_shared_channel: space.channels.get(event.channel)?.is_ext_shared ?? false,
    };
    return delivery(async (retry) => ({ status: (await transport.send(payload, { retry })).status, thread }));
  }

  function attach({ name, bytes }) {
    const id = newId("F");
    space.files.set(id, { name, bytes });
    return { id, name, size: bytes.length, url_private_download: `${space.url}/files/${id}` };
  }

  return {
    sendEvent,

    say(user, where, typed, { thread, mentions = [], files = [], table } = {}) {
      const text = mentions.reduce(
        (result, person) => result.replaceAll(`@${escapeText(person.name)}`, `<@${person.account}>`),
        escapeText(typed),
      );
      const ts = space.nextTs();
      const message = {
        user: user.account,
        user_team: space.users.get(user.account)?.team_id,
        ts,
        thread_ts: thread,
      };
      if (files.length > 0) Object.assign(message, { subtype: "file_share", files: files.map(attach) });
      if (table) {
        const rows = table.map((row) => row.map((cell) => ({ type: "raw_text", text: cell })));
        message.attachments = [{ blocks: [{ type: "table", rows }] }];
      }
      if (where === "dm") {
        return sendEvent(
          { ...message, type: "message", channel_type: "im", channel: dmId(user.account), text },
          thread,
        );
      }
      return sendEvent(
        { ...message, type: "app_mention", channel: where.id, text: `<@${BOT}> ${text}` },
        thread ?? ts,
      );
    },

    invite(user, channel) {
      return sendEvent({
        type: "member_joined_channel",
        user: BOT,
        channel: channel.id,
        inviter: user.account,
      });
    },

    openHome(user, tab = "home") {
      return sendEvent({ type: "app_home_opened", user: user.account, channel: dmId(user.account), tab });
    },

    async join(channel, user) {
      space.channels.get(channel.id).members.push(user.account);
      await sendEvent({ type: "member_joined_channel", user: user.account, channel: channel.id });
    },

    async leave(channel, user) {
      const state = space.channels.get(channel.id);
      state.members = state.members.filter((account) => account !== user.account);
      await sendEvent({ type: "member_left_channel", user: user.account, channel: channel.id });
    },

    async share(channel) {
      space.channels.get(channel.id).is_ext_shared = true;
      await sendEvent({ type: "channel_shared", channel: channel.id, connected_team_id: "T0OTHER" });
    },
  };
}
