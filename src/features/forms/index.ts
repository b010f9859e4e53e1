import { remember, say } from "../../bot/effects.ts";
import { command, type Feature } from "../../bot/feature.ts";
import { inProject } from "../../bot/turn.ts";
import { TYPES } from "../../register/record-types.ts";
import { findChoice } from "../../register/words.ts";
import { notice } from "../../reply/reply.ts";
import { editItem } from "./edit.ts";
import { editProposal } from "./edit-proposal.ts";
import { raiseItem, typesToRaise } from "./raise.ts";

const raise = command(
  new RegExp(`(?:new|raise|log|add)(?: an?)?(?: new)?(?: (${TYPES.join("|")}))?`),
  { example: "new", does: "raise one on a form", roles: ["manager", "member", "client"] },
  async (turn, named) => {
    const types = await typesToRaise(inProject(turn), findChoice(named ?? "", TYPES));
    const question = named
      ? `What is the ${types[0]}? Say "${types[0]}: TITLE", or use the form.`
      : "What would you like to raise?";
    return [
      remember(
        question,
        undefined,
        named ? { asks: { wants: "words", said: `${types[0]}:`, aliases: {}, choices: [] } } : {},
      ),
      say(turn, notice(question, ...types.map((type) => raiseItem.button(`New ${type}`, { type })))),
    ];
  },
);

/** The bot is not allowed to read other people's messages, so "this" has to be handed to it. */
const logThis = command(/(?:log|capture|raise|record|add) (?:this|that)/, undefined, async (turn) => {
  inProject(turn);
  const how =
    'I can only read messages that mention me. Choose "Log as QRI" in that message\'s menu, or paste its text here.';
  return [say(turn, notice(how, raiseItem.button("Open the form", { link: turn.link })))];
});

export const forms: Feature = {
  commands: [raise, logThis],
  handlers: [raiseItem, editItem, editProposal],
  capture: (message) => raiseItem.button("", message).action,
};
