import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { call, startModel } from "../stand-ins/model.ts";
import { PLATFORMS, startChat } from "../support/bot.ts";
import { BIN, sandbox } from "../support/command.ts";
import { inThisProcess } from "../support/operator.ts";
import { publicData } from "../support/public-data.ts";

const MINUTES = 60_000;
const corpus = publicData("retrieval", "corpus.csv");
/** Sample data, for when the real tickets are not at hand. */
const SAMPLE = [
  "id,title,status,priority",
  ...Array.from(
    { length: 40 },
    (_, row) => `${row + 1},Ticket ${row + 1},${["new", "closed", "reopened"][row % 3]},minor`,
  ),
].join("\n");

let box;
let chats;
let model;
beforeAll(async () => {
  [model, ...chats] = await Promise.all([startModel(), ...PLATFORMS.map(startChat)]);
  box = await sandbox(Object.assign({ QRI_READER: "off" }, model.env, ...chats.map(({ env }) => env)));
});
afterAll(() => Promise.all([box, model, ...chats].map((part) => part.close())));

const until = (check) => vi.waitFor(check, { timeout: MINUTES, interval: 20 });

async function ask(chat, user, channel, text) {
  const { thread } = await chat.say(user, channel, text);
  return until(() => {
    const reply = chat.messages.find((message) => message.thread === thread);
    expect(reply).toBeDefined();
    return reply;
  });
}

async function decide(chat, user, card, label, outcome) {
  const pending = { ...card };
  await Promise.all([1, 2].map(() => chat.press(user, pending, label)));
  await until(() => expect(card.text).toContain(outcome));
}

test("an imported register is listed, changed and exported, from Slack and from Teams", {
  timeout: 5 * MINUTES,
}, async () => {
  const places = chats.map((chat) => {
    const [pam, newt] = [chat.addUser("Pam"), chat.addUser("Newt")];
    return { chat, pam, newt, channel: chat.addChannel("atlas", [pam, newt]) };
  });
  const flag = ({ chat }, id) => [`--${chat.name}`, `${chat.workspace}/${id}`];
  await box.qri("project", "create", "ATLAS", "--name", "Atlas", "--time-zone", "Europe/London");
  const running = await box.start();
  const { qri, exported } = inThisProcess(box);
  const identities = places.flatMap((place) => flag(place, place.pam.account));
  await qri("member", "add", "ATLAS", "--name", "Pam", "--role", "manager", ...identities);
  for (const place of places) await qri("channel", "bind", "ATLAS", ...flag(place, place.channel.id));
  await writeFile(join(box.folder, "sample.csv"), SAMPLE);
  const imported = JSON.parse(
    await box.qri("import", "ATLAS", corpus ?? "sample.csv", "--type", "issue", "--json"),
  );
  expect(imported).toMatchObject({ created: corpus ? 4000 : 40, updated: 0, skipped: [] });

  const before = await exported("ATLAS");
  const open = before.filter(({ status }) => ["open", "in_progress"].includes(status));
  expect((await fetch(`${running.url}/healthz`)).status).toBe(200);
  expect((await fetch(running.url)).status).toBe(404);

  for (const [index, { chat, pam, newt, channel }] of places.entries()) {
    chat.deliverTo(running.url);
    expect((await ask(chat, pam, channel, "show me all open issues")).text).toContain(
      `10 of ${open.length.toLocaleString("en")}`,
    );
    expect((await ask(chat, newt, channel, "tell me about ATLAS")).text).toContain("Ask a project manager");

    model.script(
      call("create_qris", { items: [{ type: "risk", title: `Raised in ${chat.name}`, priority: "high" }] }),
    );
    const risk = await ask(chat, pam, channel, "the vendor API may slip, high");
    expect((await chat.press(newt, risk, "Approve")).notice).toContain("Only the person who asked");
    await decide(chat, pam, risk, "Approve", `Saved R-${index + 1}`);

    const { ref } = open[index];
    model.script(call("update_qris", { changes: [{ ref, due: "2030-01-18" }] }));
    await decide(
      chat,
      pam,
      await ask(chat, pam, channel, `${ref} is due 2030-01-18`),
      "Approve",
      `Saved ${ref}`,
    );
    await decide(chat, pam, await ask(chat, pam, channel, `close ${ref}`), "Cancel", "Not saved");
    expect(chat.refused).toEqual([]);
  }
  expect(model.requests).toHaveLength(4);
  expect(await running.stop()).toBe(0);

  const after = await box.exported("ATLAS");
  const unchanged = new Set(before.map((item) => JSON.stringify(item)));
  expect(after).toHaveLength(before.length + 2);
  const changed = after.filter((item) => !unchanged.has(JSON.stringify(item)));
  expect(changed.toSorted((one, other) => one.type.localeCompare(other.type))).toMatchObject([
    ...open
      .slice(0, 2)
      .map(({ ref, title, status, priority }) => ({ ref, title, status, priority, due: "2030-01-18" })),
    ...PLATFORMS.map((name) => ({
      title: `Raised in ${name}`,
      priority: "high",
      owner: "Pam",
      status: "open",
    })),
  ]);
});

test("with no model, a plain sentence is raised, approved and found", async ({ onTestFinished }) => {
  const chat = await startChat("slack");
  const plain = await sandbox({ ...chat.env, PUBLIC_URL: "http://127.0.0.1" }, BIN, { firstStart: true });
  onTestFinished(() => Promise.all([plain.close(), chat.close()]));
  const [pam, devon] = [chat.addUser("Pam"), chat.addUser("Devon")];
  const channel = chat.addChannel("atlas", [pam, devon]);
  const flag = (id) => ["--slack", `${chat.workspace}/${id}`];
  const { url } = await plain.start();
  const { qri } = inThisProcess(plain);
  await qri("project", "create", "ATLAS", "--name", "Atlas");
  await qri("member", "add", "ATLAS", "--name", "Pam", "--role", "manager", ...flag(pam.account));
  await qri("member", "add", "ATLAS", "--name", "Devon", "--role", "member", ...flag(devon.account));
  await qri("channel", "bind", "ATLAS", ...flag(channel.id));
  chat.deliverTo(url);
  for (const bundled of ["grid.js", "grid.css"])
    expect((await fetch(`${url}/p/-/${bundled}`)).status).toBe(200);

  const card = await ask(chat, pam, channel, "the vendor API may slip, high, give it to Devon by Friday");
  await decide(chat, pam, card, "Approve", "Saved R-1");
  const list = await ask(chat, pam, channel, "which risks is Devon looking after?");
  expect(list.text).toMatch(/R-1 The vendor API may slip\n.*high.*Devon.*due Fri/);
}, 120_000);
