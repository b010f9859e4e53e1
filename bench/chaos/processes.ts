import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

/** The built command, with these settings and no others. */
export function createCli(main, scratch, env) {
  const options = { cwd: scratch, env };
  const log = createWriteStream(join(scratch, "qri.log"));

  /** One `qri start`, started again whenever it ends. It has a `url` while it serves. */
  function supervise(role) {
    let child;
    let wanted = true;
    const slot = {
      role,
      url: undefined,
      /** Times that it ended by itself. */
      crashes: 0,
      async end(signal) {
        const ended = once(child, "exit");
        slot.url = undefined;
        return child.kill(signal) ? (await ended)[0] : child.exitCode;
      },
      stop(signal) {
        wanted = false;
        return slot.end(signal);
      },
    };
    function start() {
      const started = spawn(process.execPath, [main, "start", "--role", role], options);
      child = started;
      started.stderr.on("data", (text) => {
        log.write(`${role} ${started.pid} ${text}`);
        if (!started.killed) slot.url ??= /running at (\S+)/.exec(text)?.[1];
      });
      started.on("exit", () => {
        slot.url = undefined;
        if (!started.killed) slot.crashes += 1;
        if (wanted) start();
      });
    }
    start();
    return slot;
  }

  const run = (...words) => promisify(execFile)(process.execPath, [main, ...words], options);
  return { run, supervise };
}
