import { readFileSync } from "node:fs";
import { z } from "zod";
import { KINDS, ROLES } from "../labels.ts";
import type { Quantized } from "./matrix.ts";

const FOLDER = new URL("../../../reader/weights/", import.meta.url);

const About = z.object({
  layers: z.number(),
  heads: z.number(),
  piecesPerWord: z.number(),
  /** In the order of the network's outputs. */
  kinds: z.array(z.enum(KINDS)),
  roles: z.array(z.enum(ROLES)),
  /** The roles that the examples of each kind have. */
  rolesOfKinds: z.partialRecord(z.enum(KINDS), z.array(z.enum(ROLES))),
  /** The words that requests are made of. */
  keyWords: z.array(z.string()),
  tensors: z.record(z.string(), z.object({ at: z.number(), shape: z.array(z.number()) })),
  vocabulary: z.array(z.string()),
});

export type Weights = ReturnType<typeof loadWeights>;

/** What reader/train.py wrote. */
export function loadWeights() {
  const about = About.parse(JSON.parse(readFileSync(new URL("reader.json", FOLDER), "utf8")));
  const { buffer, byteOffset, byteLength } = readFileSync(new URL("reader.bin", FOLDER));

  function find(name: string) {
    const tensor = about.tensors[name];
    if (!tensor) throw new Error(`The reader's weights have no ${name}`);
    const [rows = 0, width = 0] = tensor.shape;
    return { at: byteOffset + tensor.at, rows, width };
  }

  return {
    ...about,
    byteLength,
    vector(name: string): Float32Array {
      const { at, rows } = find(name);
      return new Float32Array(buffer, at, rows);
    },
    matrix(name: string): Quantized {
      const { at, rows, width } = find(name);
      const scales = new Float32Array(buffer, at, rows);
      return { width, scales, values: new Int8Array(buffer, at + scales.byteLength, rows * width) };
    },
  };
}
