import type { Call } from "../contract.ts";
import { dayIn, given, typesIn } from "./cues.ts";
import { groundSearch } from "./ground-search.ts";
import { groundCreate, groundRef, groundUpdate } from "./ground-write.ts";
import type { Reading } from "./reading.ts";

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
  // A batch is not what was offered, and is left as it came.
  const batched = args.items !== undefined || args.changes !== undefined;
  return { name, args: batched ? args : given(groundArguments(reading, { name, args }, alone)) };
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
