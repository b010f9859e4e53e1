import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { eventually } from "../faults/waiting.ts";
import { onServers } from "./database.ts";

/** Whether a test that starts this program can run. With servers in CI it must. */
export function canRun(program) {
  return onServers && (Boolean(process.env.CI) || !spawnSync(program, ["--version"]).error);
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs a server until the test ends. Resolves once it listens. */
export async function runServer(port, program, args, options = {}) {
  const child = spawn(program, args, { stdio: "ignore", ...options });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child, "spawn");
  await eventually(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect").finally(() => socket.destroy());
  });
}

/**
 * A loopback proxy in front of the server at `url`. `accept` may wrap each incoming socket.
 * After `swallow()`, the connections open then stay open, and nothing more crosses them.
 */
export async function startProxy(url, accept = async (socket) => socket) {
  const target = new URL(url);
  const pairs = [];
  const server = createServer(async (socket) => {
    const near = await accept(socket.on("error", () => {}));
    const far = connect(target.port, target.hostname);
    pairs.push([near, far].map((end) => end.on("error", () => {})));
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: Object.assign(new URL(url), { port: server.address().port }).href,
    swallow() {
      for (const end of pairs.flat()) end.unpipe().resume();
    },
    close() {
      server.close();
      for (const end of pairs.flat()) end.destroy();
    },
  };
}
