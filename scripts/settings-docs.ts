// Writes .env.example and docs/settings.md from the settings schema. With --check, fails if they differ.
import { readFile, writeFile } from "node:fs/promises";
import { SETTINGS } from "../src/app/environment.ts";
import { LIMITS } from "../src/base/limits.ts";

const topics = Object.entries(SETTINGS).map(([topic, settings]) => ({
  topic,
  settings: Object.entries(settings).map(([name, schema]) => ({
    name,
    standard: schema.parse(undefined),
    about: schema.description,
  })),
}));
topics.push({
  topic: "Limits",
  settings: Object.values(LIMITS).map(({ setting, standard, about, least }) => ({
    name: setting,
    standard,
    about: least > 1 ? `${about}; at least ${least}` : about,
  })),
});

const envExample = [
  "# Copy this to .env and uncomment what you need. With nothing set, qri serves the playground.",
  ...topics.flatMap(({ topic, settings }) => [
    `\n## ${topic}`,
    ...settings.map(({ name, standard, about }) => `\n# ${about}\n#${name}=${standard ?? ""}`),
  ]),
];

const reference = [
  "# Settings\n",
  "Settings come from the environment, then from `.env` in the working folder. An empty value counts as unset,",
  "and a wrong one stops start-up with its name. `npm run docs` writes this page and `.env.example` from the code.",
  ...topics.flatMap(({ topic, settings }) => [
    `\n## ${topic}\n\n| Setting | Default | Meaning |\n|---|---|---|`,
    ...settings.map(({ name, standard, about }) => `| \`${name}\` | ${standard ?? ""} | ${about} |`),
  ]),
];

for (const [path, lines] of Object.entries({ ".env.example": envExample, "docs/settings.md": reference })) {
  const file = new URL(`../${path}`, import.meta.url);
  const text = `${lines.join("\n")}\n`;
  if (!process.argv.includes("--check")) await writeFile(file, text);
  else if ((await readFile(file, "utf8")) !== text)
    throw new Error(`${path} is out of date. Run: npm run docs`);
}
