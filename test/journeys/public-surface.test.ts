import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Environment } from "../../src/app/environment.ts";
import { LIMITS } from "../../src/base/limits.ts";
import { createProgram } from "../../src/cli/program.ts";
import { sandbox } from "../support/command.ts";

// People's scripts are written against these names. Add to the lists; never rename or remove.

const COMMANDS = {
  start: ["--role"],
  "project create <key>": ["--name", "--time-zone", "--date-order", "--description"],
  "member add <key>": ["--name", "--role", "--slack", "--teams", "--email"],
  "channel bind <key>": ["--slack", "--teams", "--external"],
  "workspace bind <key>": ["--slack", "--teams"],
  "section add <key> <name>": ["--number", "--parent"],
  "import <key> <file>": ["--type", "--dry-run", "--json", "--encoding", "--map"],
  "export <key> <file>": [],
  "search <key> [text]": ["--type", "--status", "--limit", "--json"],
  "report <key> <file>": ["--external", "--period"],
  "manifest slack": ["--url"],
  "manifest teams [file]": ["--app-id", "--url"],
  doctor: ["--json", "--retry", "--discard"],
  "backup <file>": [],
  "restore <file>": [],
  reindex: [],
  trace: [],
};

const SETTINGS = `PORT HOST PUBLIC_URL QRI_DATA_DIR DATABASE_URL REDIS_URL QRI_ADMINS SLACK_BOT_TOKEN SLACK_SIGNING_SECRET
  SLACK_APP_TOKEN SLACK_API_URL TEAMS_APP_ID TEAMS_APP_PASSWORD TEAMS_TENANT_ID TEAMS_OPENID_URL TEAMS_TOKEN_URL
  OPENAI_API_KEY OPENAI_BASE_URL QRI_MODEL QRI_MODEL_API QRI_EMBEDDINGS QRI_EMBEDDING_MODEL QRI_MAX_INPUT_TOKENS`;

const ITEM = {
  ref: "R-1",
  source_ref: "A7",
  type: "risk",
  title: "Supplier late",
  description: "By a week",
  status: "open",
  priority: "medium",
  owner: "Pam",
  assignee: null,
  due: "2027-03-12",
  section: "4.2 Payment terms",
  visibility: "shared",
  likelihood: 3,
  impact: 4,
  response: "Second source",
};

function leaves(command, path = []) {
  if (command.commands.length > 0)
    return command.commands.flatMap((child) => leaves(child, [...path, child.name()]));
  const names = command.registeredArguments.map((one) =>
    one.required ? `<${one.name()}>` : `[${one.name()}]`,
  );
  return [[[...path, ...names].join(" ").toLowerCase().replace("...", ""), command]];
}

let box;
beforeAll(async () => {
  box = await sandbox();
});
afterAll(() => box.close());

test.each(Object.entries(COMMANDS))("qri %s keeps its flags, and its help has an example", (usage, flags) => {
  const [, command] = leaves(createProgram()).find(([found]) => found.startsWith(usage));
  expect(command.options.map(({ long }) => long)).toEqual(expect.arrayContaining(flags));
  let help = "";
  const writeOut = (text) => {
    help += text;
  };
  command.configureOutput({ writeOut }).outputHelp();
  expect(help).toMatch(/Example:\n {2}.*qri /);
});

test("settings keep their names", () => {
  const known = [...Object.keys(Environment.shape), ...Object.values(LIMITS).map(({ setting }) => setting)];
  expect(known).toEqual(expect.arrayContaining(SETTINGS.split(/\s+/)));
});

test("import, search and export keep their JSON and CSV, and a failure exits non-zero", {
  timeout: 180_000,
}, async () => {
  await writeFile(join(box.folder, "in.csv"), `${Object.keys(ITEM)}\n${Object.values(ITEM)}\n`);
  await box.qri("project", "create", "ATLAS", "--name", "Atlas");
  await box.qri("section", "add", "ATLAS", "Payment terms", "--number", "4.2");
  expect(JSON.parse(await box.qri("import", "ATLAS", "in.csv", "--json"))).toMatchObject({
    created: 1,
    updated: 0,
    skipped: [],
  });

  const found = JSON.parse(await box.qri("search", "ATLAS", "supplier", "--limit", "5", "--json"));
  expect(found).toMatchObject({
    total_count: 1,
    returned_count: 1,
    max_allowed: 5,
    has_more_matches: false,
    rows: [ITEM],
  });
  expect(await box.exported("ATLAS")).toMatchObject([ITEM]);
  await box.qri("export", "ATLAS", "out.csv");
  expect(await readFile(join(box.folder, "out.csv"), "utf8")).toContain(Object.keys(ITEM).join(","));

  const failed = await box.attempt("search", "NOPE", "--json");
  expect(failed).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("no project NOPE") });
});
