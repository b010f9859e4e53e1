import { createHash } from "node:crypto";
import express from "express";
import { serveOnLoopback } from "./loopback.ts";

/** Words that the stand-in takes to mean the same, so that a test can tell meaning from keywords. */
const SYNONYMS = [
  ["payment", "invoicing", "billing"],
  ["supplier", "vendor"],
  ["late", "delayed"],
  ["delivery", "shipment"],
];

/** Not a model: the sum of one fixed random direction for each word. */
export function madeUpVector(text, size = 256) {
  const vector = new Array(size).fill(0);
  for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [text]) {
    const meaning = SYNONYMS.find((group) => group.includes(word))?.[0] ?? word;
    const bytes = createHash("shake128", { outputLength: size }).update(meaning).digest();
    for (let index = 0; index < size; index++) vector[index] += bytes[index] - 127.5;
  }
  return vector;
}

/** An OpenAI-compatible `/embeddings` service which, like many, sends floats whatever it is asked for. */
export async function startEmbeddings() {
  const requests = [];
  const standard = (text) => madeUpVector(text);
  let answer = standard;

  const app = express().use(express.json({ limit: "10mb" }));
  app.post("/v1/embeddings", async (request, response) => {
    requests.push(request.body);
    const { model, input } = request.body;
    const answers = await Promise.all(input.map((text) => answer(text, model)));
    const status = input.includes("") ? 400 : answers.find((each) => typeof each === "number");
    if (status) return response.status(status).json({ error: { message: `Refused: ${input}` } });
    const data = answers.map((embedding, index) => ({ object: "embedding", index, embedding }));
    // The index gives the order, and nothing else may be relied on.
    response.json({ object: "list", model, data: data.reverse() });
  });
  const { url, close } = await serveOnLoopback(app);

  return {
    settings: { kind: "api", model: "made-up", apiKey: "test-key", baseUrl: `${url}/v1` },
    requests,
    texts: () => requests.flatMap(({ input }) => input),
    /** Answers each text with a vector, or fails the call with an HTTP status. */
    answerWith(custom) {
      answer = custom;
    },
    reset() {
      answer = standard;
      requests.length = 0;
    },
    close,
  };
}
