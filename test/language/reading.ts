// A sample project on the default settings, and what its cards would save.
import { afterAll } from "vitest";
import { startBot } from "../support/bot.ts";
import { sampleProject } from "../support/project.ts";

export async function startReading(options) {
  const bot = await startBot(options);
  afterAll(() => bot.close());
  const atlas = await sampleProject(bot);
  for (const name of ["Lex", "Jürgen", "May Chen"]) await atlas.join(bot.chat.addUser(name), "member");
  await atlas.seed({
    "R-1": { title: "Crane may be late", response: "Hire a second crane" },
    "R-2": { title: "Key tester leaving" },
    "R-4": { title: "Load may exceed capacity" },
    "I-4": { title: "Checkout hangs" },
    "DP-1": { title: "Permit from the council" },
  });

  /** Pam says each in one thread. Returns what the last got, with the changes on every card that still waits. */
  async function say(...messages) {
    await bot.db.$executeRaw`UPDATE conversation SET memory = NULL WHERE memory IS NOT NULL`;
    const before = await bot.db.proposal.count();
    let answer;
    for (const text of messages)
      answer = await bot.say(atlas.pam, atlas.team, text, { thread: answer?.thread });
    const made = await bot.db.proposal.findMany({ orderBy: { seq: "asc" }, skip: before });
    const changes = made
      .filter(({ status }) => status === "pending")
      .flatMap(({ draft }) => draft.changes ?? []);
    return { ...answer, changes: changes.map(flat) };
  }
  return { bot, atlas, say, proposed: async (...messages) => (await say(...messages)).changes };
}

function flat({ ref, type, values, after, notes, links }) {
  const fields = Object.entries(values ?? after).map(([name, value]) => [name, value?.name ?? value]);
  return {
    ref,
    type,
    ...Object.fromEntries(fields),
    note: notes[0]?.text,
    links: links.map((link) => link.ref),
  };
}
