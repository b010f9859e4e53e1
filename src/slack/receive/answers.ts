import type { WebClient } from "@slack/web-api";
import { answerOf, httpError, isSlackUrl } from "../client.ts";
import { noticeBlock, noticeModal, renderModal } from "../render/modal.ts";
import { notificationText } from "../send/platform.ts";
import type { SlackSettings } from "../settings.ts";
import type { Answered } from "./interactions.ts";

interface Sender {
  client: WebClient;
  settings: SlackSettings;
  timeoutMs: number;
}

const FORM_FAILED = "Slack did not open the form. Please try again.";

/** Shows the answer to a press or shortcut to the person who acted, and to nobody else. */
export async function showAnswer(sender: Sender, to: Answered): Promise<void> {
  const { answer } = to;
  if (answer.kind === "notice") await showNotice(sender, to, answer.text);
  if (answer.kind !== "form") return;
  try {
    await answerOf(sender.client.views.open({ trigger_id: to.trigger, view: renderModal(answer.form) }));
  } catch (error) {
    // A trigger lasts three seconds. Without a word, the button would seem dead.
    if (to.channel || to.responseUrl) await showNotice(sender, to, FORM_FAILED);
    throw error;
  }
}

async function showNotice(
  { client, settings, timeoutMs }: Sender,
  to: Answered,
  text: string,
): Promise<void> {
  const message = { text: notificationText(text), blocks: [noticeBlock(text)] };
  if (to.channel) {
    await answerOf(
      client.chat.postEphemeral({ ...message, channel: to.channel, thread_ts: to.thread, user: to.user }),
    );
  } else if (to.responseUrl && isSlackUrl(to.responseUrl, settings)) {
    // A shortcut can be used where the bot is no member, and there only its response URL gets through.
    const response = await answerOf(
      fetch(to.responseUrl, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ ...message, response_type: "ephemeral", replace_original: false }),
        redirect: "error",
        signal: AbortSignal.timeout(timeoutMs),
      }),
    );
    await response.body?.cancel();
    if (!response.ok) throw httpError(response.status, 0);
  } else {
    await answerOf(client.views.open({ trigger_id: to.trigger, view: noticeModal(text) }));
  }
}
