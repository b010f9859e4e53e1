import { MARKS } from "../labels.ts";
import type { Word } from "../words.ts";
import { createMultiplier, type Matrix, type Multiplier, rowOf, softmax } from "./matrix.ts";
import type { Weights } from "./weights.ts";

export type Encoder = ReturnType<typeof createEncoder>;

/** The forward pass of a BERT encoder, with one row of scores for each word. */
export function createEncoder(weights: Weights) {
  const multiplier = createMultiplier(weights.byteLength);
  const ids = new Map(weights.vocabulary.map((piece, id) => [piece, id]));
  const special = (name: string) => ids.get(`[${name}]`) ?? 0;

  function linear(name: string) {
    const [kept, bias] = [multiplier.keep(weights.matrix(`${name}.weight`)), weights.vector(`${name}.bias`)];
    return (input: Matrix) => multiplier.dots(input, kept, bias);
  }

  function norm(name: string) {
    const [gain, bias] = [
      weights.vector(`${name}.LayerNorm.weight`),
      weights.vector(`${name}.LayerNorm.bias`),
    ];
    return (input: Matrix, residual?: Matrix) => normalized(input, residual, gain, bias);
  }

  function layer(name: string) {
    const query = linear(`${name}.attention.self.query`);
    const key = linear(`${name}.attention.self.key`);
    const value = linear(`${name}.attention.self.value`);
    const [merge, firstNorm] = [linear(`${name}.attention.output.dense`), norm(`${name}.attention.output`)];
    const widen = linear(`${name}.intermediate.dense`);
    const [narrow, secondNorm] = [linear(`${name}.output.dense`), norm(`${name}.output`)];
    return (input: Matrix) => {
      const attended = attend(multiplier, weights.heads, query(input), key(input), value(input));
      const mixed = firstNorm(merge(attended), input);
      return secondNorm(narrow(gelu(widen(mixed))), mixed);
    };
  }

  const tables = ["word", "position", "token_type"].map((name) =>
    weights.matrix(`embeddings.${name}_embeddings.weight`),
  );
  const layers = Array.from({ length: weights.layers }, (_, index) => layer(`encoder.layer.${index}`));
  const steps = [norm("embeddings"), ...layers, linear("head")];

  function embed(pieces: { id: number; mark: number }[]): Matrix {
    const width = tables[0]?.width ?? 0;
    const values = new Float32Array(pieces.length * width);
    for (const [position, { id, mark }] of pieces.entries()) {
      for (const [index, table] of tables.entries()) {
        const row = [id, position, mark][index] ?? 0;
        const scale = table.scales[row] ?? 0;
        for (let k = 0, at = position * width; k < width; k++, at++) {
          values[at] = (values[at] ?? 0) + (table.values[row * width + k] ?? 0) * scale;
        }
      }
    }
    return { width, values };
  }

  /** WordPiece: the longest known start, again and again. */
  function piecesOf(word: string): number[] {
    const pieces: number[] = [];
    for (let rest = word.slice(0, 40); rest && pieces.length < weights.piecesPerWord; ) {
      const pieceOf = (length: number) => ids.get((pieces.length > 0 ? "##" : "") + rest.slice(0, length));
      let length = rest.length;
      while (length > 0 && pieceOf(length) === undefined) length--;
      if (length === 0) break;
      pieces.push(pieceOf(length) ?? 0);
      rest = rest.slice(length);
    }
    return pieces.length > 0 ? pieces : [special("UNK")];
  }

  return {
    piecesOf,
    scores(words: Word[]): Float32Array[] {
      const pieces = [{ id: special("CLS"), mark: 0 }];
      const firsts = words.map(({ text, mark }) => {
        const first = pieces.length;
        pieces.push(...piecesOf(text).map((id) => ({ id, mark: MARKS.indexOf(mark) })));
        return first;
      });
      const input = embed([...pieces, { id: special("SEP"), mark: 0 }]);
      const output = steps.reduce((matrix, step) => step(matrix), input);
      return firsts.map((first) => rowOf(output, first));
    },
  };
}

function attend(
  { dots }: Multiplier,
  heads: number,
  queries: Matrix,
  keys: Matrix,
  contents: Matrix,
): Matrix {
  const { width } = queries;
  const [size, rows] = [width / heads, queries.values.length / width];
  const values = new Float32Array(rows * width);
  for (let from = 0; from < width; from += size) {
    const shares = dots(columns(queries, from, size), columns(keys, from, size));
    for (let row = 0; row < rows; row++) softmax(rowOf(shares, row), size ** -0.5);
    const mixed = dots(shares, transposed(columns(contents, from, size)));
    for (let row = 0; row < rows; row++) values.set(rowOf(mixed, row), row * width + from);
  }
  return { width, values };
}

function columns(matrix: Matrix, from: number, width: number): Matrix {
  const values = new Float32Array((matrix.values.length / matrix.width) * width);
  for (let to = 0, at = from; to < values.length; to += width, at += matrix.width) {
    for (let k = 0; k < width; k++) values[to + k] = matrix.values[at + k] ?? 0;
  }
  return { width, values };
}

function transposed({ values, width }: Matrix): Matrix {
  const rows = values.length / width;
  const turned = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    for (let k = 0; k < width; k++) turned[k * rows + row] = values[row * width + k] ?? 0;
  }
  return { width: rows, values: turned };
}

/** GELU is x times this gate. Looking it up, in steps of 1/1024 from -6 to 6, spares a call of Math.exp. */
const [GATE_STEPS, GATE_REACH] = [1024, 6];
const GATE = Float32Array.from({ length: 2 * GATE_REACH * GATE_STEPS }, (_, step) => {
  const x = (step + 0.5) / GATE_STEPS - GATE_REACH;
  return 1 / (1 + Math.exp(-x * (1.595769 + 0.071355 * x * x)));
});

function gelu(matrix: Matrix): Matrix {
  const { values } = matrix;
  for (let k = 0; k < values.length; k++) {
    const x = values[k] ?? 0;
    if (x <= -GATE_REACH) values[k] = 0;
    else if (x < GATE_REACH) values[k] = x * (GATE[((x + GATE_REACH) * GATE_STEPS) | 0] ?? 1);
  }
  return matrix;
}

function normalized(
  matrix: Matrix,
  residual: Matrix | undefined,
  gain: Float32Array,
  bias: Float32Array,
): Matrix {
  const { values, width } = matrix;
  for (let from = 0; from < values.length; from += width) {
    let [sum, squares] = [0, 0];
    for (let at = from; at < from + width; at++) {
      const x = (values[at] ?? 0) + (residual?.values[at] ?? 0);
      values[at] = x;
      sum += x;
      squares += x * x;
    }
    const mean = sum / width;
    const factor = (squares / width - mean * mean + 1e-12) ** -0.5;
    for (let k = 0; k < width; k++) {
      values[from + k] = ((values[from + k] ?? 0) - mean) * factor * (gain[k] ?? 0) + (bias[k] ?? 0);
    }
  }
  return matrix;
}
