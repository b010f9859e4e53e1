import type { Call } from "../contract.ts";
import { dayIn, given, prioritiesIn, scoreIn, typesIn } from "./cues.ts";
import { groundSearch } from "./ground-search.ts";
import { groundCreate, groundRef, groundUpdate } from "./ground-write.ts";
import type { Reading } from "./reading.ts";

const ASKS = /\?|^(?:is|are|was|has|does|did)\b|\b(?:what|whats|who|when|where|why|how|show|tell)\b/i;

/**
 * A small model is good at telling what kind of request a message is, and at picking out its free text.
 * It also makes values up and leaves others out, so each one is checked against the message.
 */
export function groundCall(reading: Reading, { name, args }: Call, alone: boolean): Call {
  // "risk: …" is the command for raising one, whatever the model made of it.
  const [, type, title] = /^(?:new )?(question|risk|issue|q)\s*:\s*(.+)/is.exec(reading.text) ?? [];
  if (type && alone && name !== "create_qris") {
    return groundCall(reading, { name: "create_qris", args: { type, title } }, alone);
  }
  // A message about an item that names no type asks for no new one.
  if (name === "create_qris" && alone && reading.targets.length > 0 && typesIn(reading.text).length === 0) {
    return groundCall(reading, { name: "update_qris", args }, alone);
  }
  const stated = name === "get_qri" && alone && statedChange(reading);
  if (stated) return groundCall(reading, { name: "update_qris", args: stated }, alone);
  // A batch is not what was offered, and is left as it came.
  const batched = args.items !== undefined || args.changes !== undefined;
  const grounded = batched ? args : given(groundArguments(reading, { name, args }, alone));
  // A question that changes nothing wants to see the item.
  const looks = name === "update_qris" && Object.keys(grounded).join() === "ref" && ASKS.test(reading.text);
  return { name: looks ? "get_qri" : name, args: grounded };
}

/** A message that asks nothing, and gives a value or follows a question's ref with words, is a change. */
function statedChange({ text }: Reading): Call["args"] | undefined {
  if (ASKS.test(text)) return undefined;
  const [, response] = /^q-?\d+[\s,:-]+(\S+ \S+ .+)/is.exec(text) ?? [];
  if (scoreIn(text) || prioritiesIn(text).length > 0) return {};
  return response ? { response } : undefined;
}

function groundArguments(reading: Reading, { name, args }: Call, alone: boolean): Call["args"] {
  switch (name) {
    case "search_qris":
      return groundSearch(reading, args);
    case "get_qri":
      return { ref: groundRef(reading, args) };
    case "create_qris":
      return groundCreate(reading, args, alone);
    case "update_qris":
      return groundUpdate(reading, args, alone);
    case "run_command":
      return {
        command: args.command,
        for_client: /\b(?:client|customer)/i.test(reading.text),
        since: args.since && dayIn(reading.text),
      };
    default:
      return args;
  }
}
