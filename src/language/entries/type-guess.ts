// The type of an item whose writer named none: from its wording, and from the network where that is not plain.
import { RAISES } from "../../register/access/permissions.ts";
import { PLAINEST_TYPE, STEP_TYPE, TYPES } from "../../register/items/record-types.ts";
import type { ItemType } from "../../register/items/workflow.ts";
import { sentencesOf } from "../sentences.ts";
import type { Clause } from "../tagger.ts";
import { plainForm } from "../words.ts";
import { type Cue, cuesOf } from "./cues.ts";
import type { Setting } from "./values.ts";

/** How much likelier a cue makes its type. */
const WEIGHTS = { firm: 200, faint: 3 };

const ASKS =
  /\?|(?:^\W*|[,:] )(?:wh\w+|how|is|are|do|does|can|should|will)\b|\b(?:whether|ask\w*|answer|find out|unclear|not sure|unsure|wonder\w*|(?:knows?|determine|clear(?: to \w+)?|tell \w+|say|clarity on|work out|pin down|establish\w*) (?:wh\w+|how|if))\b/i;

/** What follows a worry is feared, even "and we have to reload it all". */
const WORRIES =
  /^\W*(?:[\w']+,? ){0,4}?(?:worried|concerned|nervous|anxious|(?:my|our) (?:\w+ )?(?:worry|concern|fear) is)\b(?![,.;:]| about| by| so)/i;

export function cuesIn(setting: Setting, text: string): Cue[] {
  return sentencesOf(text).flatMap(({ start, end }) => cuesOf(setting, text.slice(start, end)));
}

function cueWeight(cues: Cue[], type: ItemType): number {
  const own = cues.filter((cue) => cue.type === type);
  if (own.length === 0) return 1;
  return own.some(({ isFirm }) => isFirm) ? WEIGHTS.firm : WEIGHTS.faint;
}

/** `share` is how much of the belief among the types is this one's. */
export function guessType(
  setting: Setting,
  text: string,
  clause?: Clause,
): { type: ItemType; share: number } {
  const cues = cuesIn(setting, text);
  const isWorry = WORRIES.test(plainForm(text.slice(0, 120)));
  const odds = TYPES.map((type) => {
    const learned = clause?.kinds.find(({ kind }) => kind === `raise_${type}`)?.chance ?? 0;
    const isAllowed = RAISES[setting.scope.role].includes(type);
    const floor = type === PLAINEST_TYPE || cues.some((cue) => cue.type === type) ? 1e-4 : 0;
    const fits = type === "question" ? ASKS.test(text) : !(isWorry && type === STEP_TYPE);
    return {
      type,
      chance: (learned + floor) * cueWeight(cues, type) * (isAllowed ? 1 : 0.01) * (fits ? 1 : 0.0005),
    };
  }).sort((one, other) => other.chance - one.chance);
  const [{ type = PLAINEST_TYPE, chance = 0 } = {}] = odds;
  return { type, share: chance / odds.reduce((sum, one) => sum + one.chance, 0) };
}
