import { fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export interface Usage {
  residentMb: number;
  peakMb: number;
  heapMb: number;
  cpuMs: number;
}

export interface Launch {
  script: string;
  args?: string[];
  env: Record<string, string>;
  /** A folder with no `.env`, so that the bot can reach nothing but the stand-ins. */
  cwd: string;
  /** Where to write a CPU profile. */
  profile?: string;
}

/** Runs a bot until it says where it listens. Anything else that it prints is passed on. */
export async function launch({ script, args = [], env, cwd, profile }: Launch) {
  const execArgv = [
    ...["--expose-gc", "--import", new URL("probe.js", import.meta.url).href],
    ...(profile ? ["--cpu-prof", `--cpu-prof-dir=${profile}`] : []),
  ];
  const child = fork(script, args, { env, cwd, execArgv, stdio: ["ignore", 2, "pipe", "ipc"] });
  const exited = once(child, "exit");
  const died = async (): Promise<never> => {
    throw new Error(`${script} ended with status ${(await exited)[0]}.`);
  };
  const listening = new Promise<string>((resolve) => {
    createInterface(child.stderr).on("line", (line) => {
      const url = /is running at (\S+)/.exec(line)?.[1];
      if (url) resolve(url);
      else console.error(line);
    });
  });
  return {
    url: await Promise.race([listening, died()]),
    /** "collect" runs the garbage collector first. */
    async usage(how: "read" | "collect" = "read"): Promise<Usage> {
      child.send(how);
      return (await Promise.race([once(child, "message"), died()]))[0];
    },
    async stop(): Promise<void> {
      if (child.connected) child.send("stop");
      await exited;
    },
  };
}
