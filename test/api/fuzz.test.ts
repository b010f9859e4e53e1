// Requests are made from the OpenAPI document alone, and each answer is held to it.
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { startBot } from "../support/bot.ts";
import { sampleProject } from "../support/project.ts";
import { restClient, tokenFor } from "./client.ts";

const RUNS = 25 * Number(process.env.QRI_TEST_RUNS ?? 1);
const SEED = Number(process.env.QRI_TEST_SEED ?? 19);

const words = fc.oneof(
  fc.constantFrom(
    "R-1",
    "I-1",
    "me",
    "Devon",
    "risk",
    "open",
    "high",
    "3",
    "12+",
    "Friday",
    "not me",
    "none",
  ),
  fc.constantFrom(
    "\0",
    "__proto__",
    "%",
    "1e999",
    "R-99999999999",
    "0000-01-01",
    "in 99999999 days",
    "'; --",
  ),
  fc.string({ unit: "binary", maxLength: 12 }),
);

/** A few of the optional properties at a time, or one bad value would hide all the others. */
function valuesOf(schema) {
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return fc.oneof(...alternatives.map(valuesOf));
  if (Array.isArray(schema.type))
    return fc.oneof(...schema.type.map((type) => valuesOf({ ...schema, type })));
  if (schema.enum || schema.const) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.type === "array") return fc.array(valuesOf(schema.items), { minLength: 1, maxLength: 2 });
  if (schema.type === "object" && !schema.properties) return fc.dictionary(words, words, { maxKeys: 1 });
  if (schema.type === "object") {
    const { properties, required = [] } = schema;
    const names = Object.keys(properties);
    return fc.subarray(names, { maxLength: Math.min(2, names.length) }).chain((some) => {
      const chosen = [...required, ...some, ...names.filter((name) => name === "title")];
      return fc.record(Object.fromEntries(chosen.map((name) => [name, valuesOf(properties[name])])));
    });
  }
  return (
    { integer: fc.integer(), number: fc.double(), boolean: fc.boolean(), null: fc.constant(null) }[
      schema.type
    ] ?? words
  );
}

let bot;
beforeAll(async () => {
  bot = await startBot({
    env: { QRI_MAX_REQUESTS_PER_MINUTE: "10000000", QRI_MAX_WAITING_PROPOSALS: "100000" },
  });
});
afterAll(() => bot.close());

test("no request gets a 500, or an answer that the document does not describe", {
  timeout: RUNS * 4000,
}, async () => {
  const atlas = await sampleProject(bot);
  await atlas.seed({ "R-1": { title: "Supplier is late" }, "I-1": { title: "Firewall is closed" } });
  const api = restClient(bot, await tokenFor(bot, atlas.pam, "propose"));
  const { paths, components } = (await api("/openapi.json")).body;
  const body = { kind: "create", items: [{ type: "risk", title: "Sample" }] };
  const { id } = (await api(`/projects/${atlas.key}/proposals`, { body })).body;
  const real = { key: atlas.key, ref: "R-1", id };

  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { parameters, requestBody, responses }] of Object.entries(methods)) {
      const inQuery = parameters
        .filter((one) => one.in === "query")
        .map(({ name, schema }) => [name, schema]);
      const bodySchema = requestBody?.content["application/json"].schema;
      const requests = fc.record({
        inPath: fc.option(
          words.filter((word) => /[^.]/.test(word)),
          { freq: 2 },
        ),
        query: valuesOf({ type: "object", properties: Object.fromEntries(inQuery) }),
        body: bodySchema
          ? fc.oneof({ weight: 9, arbitrary: valuesOf(bodySchema) }, fc.json())
          : fc.constant(undefined),
      });
      const statuses = new Set();
      const property = fc.asyncProperty(requests, async ({ inPath, query, body }) => {
        const filled = path
          .replace(/{\w+}(?!.*{)/, (last) => (inPath === null ? last : encodeURIComponent(inPath)))
          .replace(/{(\w+)}/g, (_, name) => real[name]);
        const pairs = Object.entries(query).flatMap(([name, value]) =>
          [value].flat().map((one) => [name, one]),
        );
        const answer = await api(`${filled}?${new URLSearchParams(pairs)}`, {
          method: method.toUpperCase(),
          body,
        });
        statuses.add(answer.status);
        expect(Object.keys(responses), bot.logs.at(-1)).toContain(String(answer.status));
        const [{ schema }] = Object.values(responses[answer.status].content);
        z.fromJSONSchema(schema.$ref ? components.schemas.Error : schema).parse(answer.body);
      });
      await fc.assert(property, {
        seed: SEED,
        numRuns: bodySchema ? RUNS * 6 : inQuery.length ? RUNS * 3 : RUNS / 2.5,
      });
      expect(Math.min(...statuses), `${method} ${path} never succeeded`).toBeLessThan(300);
    }
  }
  await bot.settle();
  expect(bot.chat.refused).toEqual([]);
});
