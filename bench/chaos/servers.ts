import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdir } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";

const execute = promisify(execFile);

/** A PostgreSQL and a Redis of the run's own, on loopback. `bin` holds their programs, or PATH does. */
export async function createServers(scratch, bin = "") {
  const folder = join(scratch, "servers");
  await mkdir(folder);
  const data = join(folder, "postgres");
  const [postgresPort, redisPort] = (await Promise.all([freePort(), freePort()])).map(String);

  // PostgreSQL refuses to run as root.
  const asRoot = process.getuid?.() === 0;
  if (asRoot) await chmod(scratch, 0o711).then(() => execute("chown", ["nobody", folder]));
  function postgres(program, ...words) {
    const [first, ...rest] = [...(asRoot ? ["runuser", "-u", "nobody", "--"] : []), join(bin, program)];
    return execute(first, [...rest, "-D", data, ...words], { cwd: folder });
  }
  const listening = `-p ${postgresPort} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const startPostgres = () => postgres("pg_ctl", "-o", listening, "-l", join(folder, "log"), "start");
  const crashPostgres = () => postgres("pg_ctl", "-m", "immediate", "stop");

  let redis;
  const redisCommand = (...words) =>
    execute(join(bin, "redis-cli"), ["-h", "127.0.0.1", "-p", redisPort, ...words]);
  async function startRedis() {
    const words = ["--bind", "127.0.0.1", "--port", redisPort, "--save", "", "--dir", folder];
    redis = spawn(join(bin, "redis-server"), words, { stdio: ["ignore", "pipe", "inherit"] });
    await new Promise((resolve, reject) => {
      redis.on("error", reject).on("exit", () => reject(new Error("Redis did not start.")));
      redis.stdout.on("data", (text) => String(text).includes("Ready to accept") && resolve(undefined));
    });
  }
  const crashRedis = async () => redis?.kill("SIGKILL") && (await once(redis, "exit"));

  return {
    env: {
      DATABASE_URL: `postgres://qri@127.0.0.1:${postgresPort}/postgres`,
      REDIS_URL: `redis://127.0.0.1:${redisPort}`,
    },
    async start() {
      await postgres("initdb", "-U", "qri", "-A", "trust", "-E", "UTF8", "--no-sync").catch((cause) => {
        throw new Error("Could not run initdb. Put PostgreSQL and Redis on PATH, or give --bin.", { cause });
      });
      await Promise.all([startPostgres(), startRedis()]);
    },
    upsets: {
      "Redis flush": () => redisCommand("FLUSHALL"),
      "Redis restart": () => crashRedis().then(startRedis),
      "PostgreSQL restart": () => crashPostgres().then(startPostgres),
    },
    close: () => Promise.allSettled([crashPostgres(), crashRedis()]),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
