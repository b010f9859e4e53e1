import type { ItemType } from "../../register/items/workflow.ts";
import type { Given } from "../entries/phrases.ts";
import type { Claim } from "./claims/weights.ts";
import type { Line } from "./outline.ts";

/** Words that are, or may be, one record. */
export interface Found {
  line: Line;
  /** Less any label. */
  text: string;
  type: ItemType;
  given: Given;
  /** The sentence that states it, if that was picked from several. */
  sentence?: string;
  speaker?: string;
  /** `marked` by a label, a heading or a box; `plain` from its wording; or only `doubtful`. */
  certainty: "marked" | "plain" | "doubtful";
  /** The evidence for it, where its wording is what shows it. */
  claim?: Claim;
  /** The other sentences of its line that are records themselves. */
  apart?: string[];
  /** The clause of a task's line that is offered apart as a risk. */
  worry?: string;
  /** The cells of its row that give no field. */
  aside?: string;
  /** The heading or bullet above it that says what it is about. */
  topic?: string;
  /** Its paragraph tells of a whole meeting, so the sentences beside it may be about anything. */
  isAmongNews?: boolean;
  /** The lines that lie directly under the same one as its own does. */
  siblings?: Line[];
  /** The heading of the list of records that it is a line of. */
  list?: Line;
  /** The lines under it. */
  details: Line[];
}
