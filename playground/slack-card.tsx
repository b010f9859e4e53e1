import { type MouseEvent, useMemo } from "react";
import { type Block, Message } from "slack-blocks-to-jsx";

/** Draws Block Kit. The renderer reports no presses, but gives each button its action id. */
export function SlackCard({ json, press }: { json: string; press(token: string): void }) {
  const { drawn, tokens } = useMemo(() => draw(json), [json]);
  function onClick({ target }: MouseEvent) {
    const token = target instanceof Element && tokens.get(target.closest("button")?.id ?? "");
    if (token) press(token);
  }
  return (
    <div className="card" onClickCapture={onClick}>
      {drawn}
    </div>
  );
}

function draw(json: string) {
  const tokens = new Map<string, string>();
  const blocks: Block[] = JSON.parse(json, (_key, node) => {
    if (node?.type === "button") tokens.set(node.action_id, node.value);
    // The renderer takes `verbatim` to mean "no formatting", which to Slack is what plain_text means.
    if (node?.type === "plain_text") return { ...node, verbatim: true };
    if (node?.type === "mrkdwn")
      return { ...node, verbatim: false, text: node.text.replaceAll("&amp;", "&") };
    return node;
  });
  return { tokens, drawn: <Message blocks={blocks} name="qri" logo="data:," theme="light" withoutWrapper /> };
}
