// Presses, the message shortcut and forms.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { escapeText } from "./slack-events.ts";
import { buttonsOf, matchFaults, optionsOf } from "./slack-rules.ts";
import { initialValues, inputsOf, look, stateOf } from "./slack-screen.ts";
import { delivery } from "./slack-transport.ts";
import { dmId } from "./slack-workspace.ts";

/** The bot holds its acknowledgement for up to a second. After a slower one, an answer may yet follow. */
const SLOW_ACK_MS = 950;
const LOADING_MS = 30_000;

export function interactionSenders(space, transport) {
  const sender = ({ account }) => ({
    team: { id: space.id },
    user: { id: account, team_id: space.users.get(account)?.team_id },
  });

  function interact(user, channel, thread, payload) {
    space.admit(user);
    const trigger_id = randomUUID();
    const body = {
      ...sender(user),
      trigger_id,
      response_url: `${space.url}/respond/${trigger_id}`,
      ...payload,
    };
    return delivery(async () => {
      const interaction = { user: user.account, channel, at: space.now?.() };
      const answered = new Promise((resolve) => {
        interaction.answer = (answer) => resolve(Object.assign(interaction, answer));
      });
      space.interactions.set(trigger_id, interaction);
      const started = performance.now();
      try {
        const { status } = await transport.send(body);
        if (status === 200 && performance.now() - started > SLOW_ACK_MS)
          await Promise.race([answered, sleep(2000)]);
        if (interaction.opened) await Promise.race([answered, sleep(LOADING_MS, undefined, { ref: false })]);
        const { notice, view } = interaction;
        return { status, thread, notice, form: view && openForm(user, view, initialValues(view), {}) };
      } finally {
        space.interactions.delete(trigger_id);
      }
    });
  }

  function openForm(user, view, values, errors) {
    const submit = (typed = {}, as = user) => submitForm(as, view, { ...values, ...typed });
    const search = (label, typed, as = user) => {
      const input = inputsOf(view).find((one) => one.label.text === label);
      return searchMenu(as, view, input, typed);
    };
    const shown = Object.entries(values).map(([label, value]) => [label, value?.name ?? value ?? undefined]);
    const text = look(view.blocks).text;
    return {
      title: view.title.text,
      text,
      values: Object.fromEntries(shown),
      errors,
      raw: view,
      submit,
      search,
    };
  }

  async function searchMenu(user, view, { block_id, element }, value) {
    const { action_id } = element;
    const payload = { type: "block_suggestion", ...sender(user), view, block_id, action_id, value };
    const { body } = await transport.send(payload);
    space.refused.push(...matchFaults(body));
    return body;
  }

  /** The view, with each searched menu holding what typing its wanted labels would find. */
  async function withMatches(user, view, values) {
    const seen = structuredClone(view);
    for (const input of inputsOf(seen).filter(({ element }) => element.type.endsWith("external_select"))) {
      const wanted = [values[input.label.text] ?? []].flat();
      const answers = await Promise.all(wanted.map((label) => searchMenu(user, view, input, label)));
      input.element.options = answers.flatMap(optionsOf);
    }
    return seen;
  }

  async function submitForm(user, view, values) {
    const state = { values: stateOf(await withMatches(user, view, values), values) };
    const inputs = inputsOf(view);
    const missing = inputs.filter(
      (input) => !input.optional && [values[input.label.text] || []].flat().length === 0,
    );
    const payload = {
      type: "view_submission",
      ...sender(user),
      view: { ...view, app_installed_team_id: space.id, state },
    };
    return delivery(async () => {
      // Slack's client stops an empty required input, so the bot never hears of it.
      const required = Object.fromEntries(
        missing.map((input) => [input.block_id, "Please complete this required field."]),
      );
      const { status, body } =
        missing.length > 0 ? { status: 200, body: { errors: required } } : await transport.send(payload);
      if (!body?.errors) return { status };
      const errors = Object.entries(body.errors).map(([id, message]) => {
        const input = inputs.find((candidate) => candidate.block_id === id);
        if (!input) space.refused.push(`an error names the unknown block ${id}`);
        return [input?.label.text ?? id, message];
      });
      if (errors.length === 0) space.refused.push("response_action errors with no error");
      return { status, form: openForm(user, view, values, Object.fromEntries(errors)) };
    });
  }

  return {
    press(user, message, label, { from } = {}) {
      const button = buttonsOf(message.raw).find((candidate) => candidate.text.text === label);
      if (!button)
        throw new Error(
          `No "${label}" among [${message.buttons.map((one) => one.label)}] on: ${message.text}`,
        );
      const payload = { type: "block_actions", actions: [{ ...button, action_ts: space.nextTs() }] };
      if (message.home && !from) {
        const view = { type: "home", app_installed_team_id: space.id };
        return interact(user, undefined, undefined, {
          ...payload,
          container: { type: "view" },
          view,
          response_url: undefined,
        });
      }
      const id = from?.id ?? (space.channels.has(message.channel) ? message.channel : dmId(message.channel));
      const is_ephemeral = message.ephemeral === true;
      const thread_ts = is_ephemeral ? undefined : message.thread;
      const container = { type: "message", channel_id: id, message_ts: message.id, is_ephemeral, thread_ts };
      return interact(user, id, message.thread, { ...payload, container, channel: { id } });
    },

    /** `what` is a message's text, or its fields. */
    capture(user, where, what) {
      const fields = typeof what === "string" ? { text: escapeText(what) } : what;
      const message = { type: "message", ts: space.nextTs(), ...fields };
      const payload = { type: "message_action", callback_id: "capture", channel: { id: where.id }, message };
      return interact(user, undefined, message.ts, payload);
    },
  };
}
