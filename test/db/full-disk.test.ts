import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startChat } from "../support/bot.ts";
import { sandbox } from "../support/command.ts";
import { onServers } from "../support/database.ts";

test.skipIf(onServers)(
  "a filling disk is warned of, a full one ends the bot by name, and nothing is lost",
  async () => {
    const chat = await startChat("slack");
    const preload = new URL("small-disk.js", import.meta.url);
    const box = await sandbox({ ...chat.env, NODE_OPTIONS: `--import=${preload}` });
    onTestFinished(() => Promise.all([box.close(), chat.close()]));
    function leaveFree(megabytes) {
      writeFileSync(join(box.folder, "next"), String(megabytes));
      renameSync(join(box.folder, "next"), join(box.folder, "free"));
    }

    leaveFree(20);
    await box.qri("project", "create", "ATLAS", "--name", "Atlas");
    const bot = await box.start();
    const health = await fetch(`${bot.url}/healthz`);
    expect([health.status, await health.json()]).toMatchObject([503, { diskFull: true }]);

    leaveFree(0);
    expect(await bot.exited).toEqual([1, null]);
    const named = /The disk that holds QRI_DATA_DIR .* is full\. Free some space.*\n$/;
    expect(bot.output()).toMatch(named);
    const { code, stderr } = await box.attempt("section", "add", "ATLAS", "Payments");
    expect([code, stderr.replace(named, "")]).toEqual([1, ""]);

    leaveFree(500);
    expect((await box.attempt("doctor")).stdout).toMatch(/with 1 project.*warn {2}Disk: 500 MB/s);
  },
  180_000,
);
