// Matrix products for the reader, in 16-bit integers. An ONNX runtime would do this, but the one that
// needs no native code takes 300 MB of memory and seconds to start, and this is all of it that we use.
import { compile } from "watr";

/** Node has this global, but its types come only with the browser's. */
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { multiply(...args: number[]): void } };
};

/** Row by row. */
export interface Matrix {
  width: number;
  values: Float32Array;
}

/** Whole numbers with a scale for each row. */
export interface Quantized {
  width: number;
  values: Int8Array;
  scales: Float32Array;
}

/** A matrix in the kernel's memory. `width` is padded to whole vectors. */
export interface Packed {
  at: number;
  width: number;
  scales: Float32Array;
}

/** A sum of 512 products of two such numbers, or of 1,536 with an int8, still fits in 32 bits. */
const LARGEST = 2047;
const LANES = 8;
const PAGE_BYTES = 65_536;
const SCRATCH_BYTES = 2 ** 21;
const [LEFT, RIGHT, PRODUCT, KEPT] = [0, SCRATCH_BYTES, 2 * SCRATCH_BYTES, 3 * SCRATCH_BYTES];

/** Four rows of the left are taken against two of the right, which keeps every sum in a register. */
const ROWS = { left: [0, 1, 2, 3], right: [0, 1] };
const BLOCK = ROWS.left.flatMap((left) =>
  ROWS.right.map((right) => ({ left, right, sum: `$sum${left}${right}` })),
);
const eachRow = (code: (side: string, row: number) => string) =>
  Object.entries(ROWS)
    .flatMap(([side, rows]) => rows.map((row) => code(`$${side}`, row)))
    .join("\n");
const eachCell = (code: (cell: (typeof BLOCK)[number]) => string) => BLOCK.map(code).join("\n");
const plus = (name: string, amount: string) => `(i32.add (local.get ${name}) ${amount})`;
const times = (name: string, factor: number) => `(i32.mul (local.get ${name}) (i32.const ${factor}))`;
const repeat = (counter: string, step: number, end: string, body: string) => `
  (local.set ${counter} (i32.const 0))
  (loop ${body} (br_if 0 (i32.lt_u (local.tee ${counter} ${plus(counter, `(i32.const ${step})`)}) (local.get ${end}))))`;
const lanePair = (sum: string, lane: number) =>
  `(i32.add (i32x4.extract_lane ${lane} (local.get ${sum})) (i32x4.extract_lane ${lane + 1} (local.get ${sum})))`;

/** Each vector is loaded once, since the compiler never merges two loads. */
const ADD_PRODUCTS = `
  ${eachRow((side, row) => `(local.set ${side}${row} (v128.load ${plus(`${side}At${row}`, "(local.get $k)")}))`)}
  ${eachCell(
    ({ left, right, sum }) => `(local.set ${sum} (i32x4.add (local.get ${sum})
      (i32x4.dot_i16x8_s (local.get $left${left}) (local.get $right${right}))))`,
  )}`;
const ONE_BLOCK = `
  (local.set $lefts (i32.mul (local.get $i) (local.get $rowBytes)))
  (local.set $rights ${plus("$right", "(i32.mul (local.get $j) (local.get $rowBytes))")})
  ${eachRow((side, row) => `(local.set ${side}At${row} ${plus(`${side}s`, times("$rowBytes", row))})`)}
  ${eachCell(({ sum }) => `(local.set ${sum} (v128.const i32x4 0 0 0 0))`)}
  ${repeat("$k", 2 * LANES, "$rowBytes", ADD_PRODUCTS)}
  ${eachCell(
    ({ left, right, sum }) => `(i32.store offset=${PRODUCT + 4 * right}
      ${`(i32.add (i32.mul ${plus("$i", `(i32.const ${left})`)} ${times("$columns", 4)}) ${times("$j", 4)})`}
      (i32.add ${lanePair(sum, 0)} ${lanePair(sum, 2)}))`,
  )}`;
const KERNEL = `(module (import "reader" "memory" (memory 1))
  (func (export "multiply") (param $rows i32) (param $right i32) (param $columns i32) (param $rowBytes i32)
    (local $i i32) (local $j i32) (local $k i32) (local $lefts i32) (local $rights i32)
    ${eachRow((side, row) => `(local ${side}At${row} i32) (local ${side}${row} v128)`)}
    ${eachCell(({ sum }) => `(local ${sum} v128)`)}
    ${repeat("$j", 2, "$columns", repeat("$i", 4, "$rows", ONE_BLOCK))}))`;

export type Multiplier = ReturnType<typeof createMultiplier>;

/** `keptValues` is how many weights `keep` will be given in all. */
export function createMultiplier(keptValues: number) {
  const memory = new WebAssembly.Memory({ initial: Math.ceil((KEPT + 2 * keptValues) / PAGE_BYTES) + 1 });
  const { multiply } = new WebAssembly.Instance(new WebAssembly.Module(compile(KERNEL)), {
    reader: { memory },
  }).exports;
  const numbers = new Int16Array(memory.buffer);
  const products = new Int32Array(memory.buffer, PRODUCT);
  let free = KEPT;

  function pack({ values, width }: Matrix, at: number): Packed {
    const padded = Math.ceil(width / LANES) * LANES;
    const scales = new Float32Array(values.length / width);
    for (let row = 0; row < scales.length; row++) {
      const [from, to] = [row * width, at / 2 + row * padded];
      let largest = 1e-9;
      for (let k = 0; k < width; k++) {
        const size = Math.abs(values[from + k] ?? 0);
        if (size > largest) largest = size;
      }
      const factor = LARGEST / largest;
      // Adding an offset makes the cut to a whole number round, at a fraction of the cost of Math.round.
      for (let k = 0; k < width; k++)
        numbers[to + k] = (((values[from + k] ?? 0) * factor + 4096.5) | 0) - 4096;
      numbers.fill(0, to + width, to + padded);
      scales[row] = 1 / factor;
    }
    return { at, width: padded, scales };
  }

  return {
    /** Stores weights, whose width must be a whole number of vectors. */
    keep({ values, width, scales }: Quantized): Packed {
      const at = free;
      numbers.set(values, at / 2);
      free += 2 * values.length;
      return { at, width, scales };
    },

    /** The dot product of each row of `left` with each row of `right`, plus that column's bias. */
    dots(left: Matrix, right: Matrix | Packed, bias?: Float32Array): Matrix {
      const { scales, width: length } = pack(left, LEFT);
      const { at, scales: columnScales } = "at" in right ? right : pack(right, RIGHT);
      const width = columnScales.length;
      const even = width + (width % 2);
      multiply(scales.length, at, even, 2 * length);
      const values = new Float32Array(scales.length * width);
      for (let row = 0; row < scales.length; row++) {
        const scale = scales[row] ?? 0;
        for (let column = 0; column < width; column++) {
          const product = (products[row * even + column] ?? 0) * scale * (columnScales[column] ?? 0);
          values[row * width + column] = product + (bias?.[column] ?? 0);
        }
      }
      return { width, values };
    },
  };
}

export function rowOf({ values, width }: Matrix, row: number): Float32Array {
  return values.subarray(row * width, (row + 1) * width);
}

export function softmax(scores: Float32Array, scale = 1): Float32Array {
  let [largest, total] = [Number.NEGATIVE_INFINITY, 0];
  for (const score of scores) largest = Math.max(largest, score);
  for (let k = 0; k < scores.length; k++) {
    scores[k] = Math.exp(((scores[k] ?? 0) - largest) * scale);
    total += scores[k] ?? 0;
  }
  for (let k = 0; k < scores.length; k++) scores[k] = (scores[k] ?? 0) / total;
  return scores;
}
