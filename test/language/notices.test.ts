// The real reader, with no model.
import { afterAll, beforeAll, expect, test } from "vitest";
import { startBot } from "../support/bot.ts";
import { sampleProject } from "../support/project.ts";

let bot;
let atlas;
beforeAll(async () => {
  bot = await startBot();
  atlas = await sampleProject(bot);
  await atlas.join(bot.chat.addUser("Helen"), "viewer");
  await atlas.seed({ "R-1": { title: "Supplier may fold" }, "R-2": { title: "Key tester leaving" } });
  await approve(atlas.cleo, atlas.client, "issue: The site is down");
  await approve(atlas.pam, atlas.team, "escalate R-2 to Helen: may we hire?");
});
afterAll(() => bot.close());

async function approve(user, where, words) {
  await bot.press(user, (await bot.say(user, where, words)).reply, "Approve");
}

const ESCALATED = /Escalate R-1.*Escalated to Helen\s+(?:need )?a decision by Friday\n/s;
const ESCALATIONS = /1 open escalation.*R-2/s;
const UNTRIAGED = /nobody has taken: 1 in all.*I-1/s;
const TAKEN = /I-1.*Owner.*Pam/s;

test.each([
  ["Escalate r1 to Helen: need a decision by Friday", /R-1.*to Helen\s+need a decision by Friday\n/s],
  ["please escalate R-1 to Helen, need a decision by Friday", ESCALATED],
  ["can you escalate the supplier risk to Helen - need a decision by Friday", ESCALATED],
  ["escalate R-1 to Helen", /Say what you need/],
  ["any open escalations?", ESCALATIONS],
  ["which escalations are still open?", ESCALATIONS],
  ["what has been escalated?", ESCALATIONS],
  ["withdraw the escalation of R-2", /Withdraw the escalation of R-2/],
  ["de-escalate R-1", /R-1 has no open escalation/],
  ["untriaged items", UNTRIAGED],
  ["what needs triage?", UNTRIAGED],
  ["which issues are waiting for triage?", UNTRIAGED],
  ["I’ll take I-1", TAKEN],
  ["leave I-1 with me", TAKEN],
  ["withdraw I-1", /I-1.*void/s],
  ["keep me posted on R-1", /You are watching R-1/],
  ["stop following the supplier risk", /You no longer follow R-1/],
  ["please turn the reminders on", /Reminders are on/],
  ["no more reminders please", /Reminders are off/],
  ["send us a daily digest", /Daily digest in this channel: Every day at 09:00/],
  ["send the digest every day at 8:30", /Every day at 08:30/],
  ["post the digest on weekdays at 8am", /Monday to Friday at 08:00/],
  ["we don't want the daily digest any more", /this channel: off/],
  ["post alerts in this channel instead", /I post it here/],
  ["where do alerts go?", /I post it here/],
  ["send alerts to the managers again", /I tell each manager/],
])("%s", async (words, expected) => {
  const { reply, text } = await bot.say(atlas.pam, atlas.team, words);
  // A setting has no card to approve, so the bot asks first.
  const confirmed =
    text.includes("Shall I do that?") && (await bot.press(atlas.pam, reply, reply.buttons[0].label));
  expect(confirmed ? `${reply.text}\n${confirmed.text}` : text).toMatch(expected);
});
