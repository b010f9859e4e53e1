import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { Command } from "commander";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { withStore } from "../../src/cli/operator.ts";
import { addReindexCommand } from "../../src/cli/reindex.ts";
import { addSearchCommand } from "../../src/cli/search.ts";
import { startEmbeddings } from "../stand-ins/embeddings.ts";
import { freshServers } from "../support/database.ts";
import { newRegister } from "./register.ts";

const service = await startEmbeddings();
const servers = await freshServers();
const folder = await mkdtemp(join(tmpdir(), "qri-search-"));

beforeAll(async () => {
  const env = { QRI_DATA_DIR: folder, QRI_EMBEDDINGS: "api", OPENAI_BASE_URL: service.settings.baseUrl };
  for (const [name, value] of Object.entries({ DATABASE_URL: "", ...env, ...servers.env }))
    vi.stubEnv(name, value);
  await withStore(async ({ db }) => {
    const register = await newRegister(db, "ATLAS");
    await register.add({ title: "Vendor invoicing", status: "closed" }, "Roof \u001b[2J leaks", "Pipe leaks");
  });
});
afterAll(() => vi.unstubAllEnvs());
afterAll(() => Promise.all([service.close(), servers.drop(), rm(folder, { recursive: true })]));

async function qri(args, input = "") {
  const [out, err] = [[], []];
  vi.spyOn(console, "log").mockImplementation((text) => out.push(text));
  vi.spyOn(console, "error").mockImplementation((text) => err.push(text));
  vi.spyOn(process.stderr, "write").mockImplementation((text) => err.push(text) > 0);
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([input]));
  const program = new Command();
  addSearchCommand(program);
  addReindexCommand(program);
  await program.parseAsync(args, { from: "user" }).finally(() => vi.restoreAllMocks());
  const { exitCode = 0 } = process;
  process.exitCode = 0;
  return { out, err: err.join(""), exitCode };
}

test("reindex fails while the service does, then finishes, and search finds by meaning", async () => {
  service.answerWith(() => 401);
  expect(await qri(["reindex"])).toMatchObject({ exitCode: 1, err: expect.stringContaining("HTTP 401") });
  service.reset();
  expect(await qri(["reindex"])).toEqual({
    exitCode: 0,
    out: ["ATLAS is up to date: 3 items embedded."],
    err: expect.stringContaining("#] 3 of 3 items"),
  });
  expect((await qri(["search", "atlas", "supplier", "payment"])).out).toEqual([
    "I-1      closed      Vendor invoicing\n1 closest match.",
  ]);
});

test("each line of standard input gets one line of JSON, a refused one too", async () => {
  const input = `leaks\n${"x".repeat(10_000)}\r\nvendor\n`;
  const { out, exitCode } = await qri(["search", "ATLAS", "-", "--json", "--limit", "1"], input);
  expect(out.map((line) => JSON.parse(line))).toMatchObject([
    { total_count: 2, returned_count: 1, max_allowed: 1, has_more_matches: true },
    { error: expect.stringContaining("limit is 1000") },
    { rows: [{ ref: "I-1", source_ref: null, type: "issue", status: "closed" }] },
  ]);
  expect(exitCode).toBe(1);
});

test("a list is filtered, and a title cannot command the terminal", async () => {
  expect((await qri(["search", "ATLAS", "--status", "open", "--limit", "1"])).out).toEqual([
    "I-2      open        Roof [2J leaks\n1 of 2 items.",
  ]);
});
