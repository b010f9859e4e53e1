import { refsIn } from "../register/items/refs.ts";
import { WORKFLOW } from "../register/items/workflow.ts";
import type { Target } from "./descriptions.ts";
import type { Fields } from "./fields.ts";
import type { Parts } from "./parts.ts";
import { asksToMove, isGivenUp } from "./plain-asking.ts";
import { sentencesOf, wordCount } from "./sentences.ts";

/** Ends an item as well as its type allows. With no resolution or answer to give, it is just closed. */
export function finish({ type, response: had }: Target, parts: Parts): Fields {
  const { finished, needsResponse, wentWrong, loggedFinished } = WORKFLOW[type];
  const saysClose = /\bclos/.test(parts.filler);
  // A type that can end well or badly is not said to have ended well by "close" alone.
  const isOnlyClosed =
    (wentWrong || loggedFinished) &&
    saysClose &&
    !parts.has("response") &&
    !asksToMove("close", parts.mended.replace(/\bclos\w*/gi, ""));
  if (finished === "closed" || isOnlyClosed || isGivenUp(parts.mended))
    return { status: "closed", note: parts.text("note", "response") };
  // What is said beside "resolved" is how it was resolved.
  if (
    needsResponse &&
    !had &&
    !parts.has("response") &&
    /\b(?:resolv|fix|sorted|solved|finished|done)/.test(parts.filler) &&
    (!saysClose || /\bresolv/.test(parts.filler)) &&
    !/\bnote\b/.test(parts.filler)
  )
    parts.recast("note", "response");
  const note = parts.text("note");
  const response =
    parts.text("response") ??
    (needsResponse && !had && !saysClose && !note ? newsIn(parts.whole, type) : undefined);
  return { status: needsResponse && !response && (saysClose || !had) ? "closed" : finished, response, note };
}

/** "The printer is sorted" says how it ended, where "resolve the printer one" does not. */
function newsIn(text: string, type: Target["type"]): string | undefined {
  const sentences = sentencesOf(text).map(({ start, end }) => text.slice(start, end));
  const news = sentences.find((one) => !/\b(?:mark|resolve|please|pls)\b/i.test(one));
  if (news && wordCount(news) > 2 && refsIn(news).length === 0) return news;
  // Whoever says "resolved" does not mean "closed", though they give no more words than that.
  const [, reason] = /^(.{15,}?),? so /.exec(text) ?? [];
  const isResolved = WORKFLOW[type].finished === "resolved" && /\bresolved\b/i.test(text);
  return isResolved ? (reason ?? "Resolved") : undefined;
}
