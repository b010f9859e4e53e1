import { respell } from "../../base/spelling.ts";
import { rowOf, type Sequence } from "../../inference/onnx/run.ts";
import { MARKS } from "../labels.ts";
import { isNegated } from "../negation.ts";
import { LINE_BREAK, mendSlip, type Word } from "../words.ts";
import type { Network } from "./load.ts";

/** What the network makes of one word. */
export interface Scored {
  word: Word;
  /** The chance of each role. */
  roles: Float32Array;
  /** The log odds of each kind, for the word's clause. */
  kinds: Float32Array;
  startsClause: boolean;
}

interface Spelled {
  word: Word;
  pieces: number[];
}

interface Window {
  /** Read again, so that a line of a long list is still seen under its heading. */
  context: Spelled[];
  words: Spelled[];
}

/** Time grows faster than length, and the examples are no longer than this. */
const WINDOW_PIECES = 120;
const HEADING_WORDS = 12;
/** No word of the vocabulary is longer, and splitting a word takes time by the square of its length. */
const WORD_LETTERS = 40;

export async function scoreWords(network: Network, words: Word[]): Promise<Scored[]> {
  const cut = windows(words.map((word) => spelled(network, word)));
  const outputs = await network.run(cut.map((window) => sequenceOf(network, window)));
  const roles = network.roles.length;
  return outputs.flatMap((rows, index) => {
    const { context = [], words = [] } = cut[index] ?? {};
    let at = network.tokenizer.opening.length + context.flatMap(({ pieces }) => pieces).length;
    return words.map(({ word, pieces }) => {
      // A word's scores are those of its first piece.
      const row = rowOf(rows, at);
      at += pieces.length;
      const startsClause = (row.at(-1) ?? 0) > 0;
      return { word, roles: softmax(row.subarray(0, roles)), kinds: row.subarray(roles, -1), startsClause };
    });
  });
}

export function softmax(scores: Float32Array, scale = 1): Float32Array {
  const largest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp((score - largest) * scale));
  const total = odds.reduce((sum, one) => sum + one, 0);
  return odds.map((one) => one / total);
}

function spelled({ tokenizer, keyWords, piecesPerWord }: Network, word: Word): Spelled {
  const { text, mark } = word;
  const typed = tokenizer.piecesOf(text.slice(0, WORD_LETTERS));
  // "Critcal" would fall into pieces that mean nothing. What is saved is still the text as typed.
  const meant = mark === "plain" && typed.length > 1 ? mendSlip(respell(text, keyWords), keyWords) : text;
  const pieces = meant === text ? typed : tokenizer.piecesOf(meant);
  return {
    word: meant === text || isNegated(text) ? word : { ...word, meant },
    pieces: pieces.length > 0 ? pieces.slice(0, piecesPerWord) : tokenizer.piecesOf("[UNK]"),
  };
}

/** Cuts a long message between lines where it can. */
function windows(words: Spelled[]): Window[] {
  const endsLine = ({ word }: Spelled) => word.text === LINE_BREAK;
  const heading = words.slice(0, Math.min(HEADING_WORDS, words.findIndex(endsLine) + 1));
  const cut: Window[] = [];
  for (let rest = words; rest.length > 0; ) {
    let length = 0;
    const over = rest.findIndex(({ pieces }) => {
      length += pieces.length;
      return length > WINDOW_PIECES;
    });
    const end = over < 0 ? rest.length : rest.slice(0, over).findLastIndex(endsLine) + 1 || over;
    cut.push({ context: cut.length > 0 ? heading : [], words: rest.slice(0, end) });
    rest = rest.slice(end);
  }
  return cut;
}

function sequenceOf({ tokenizer: { opening, closing } }: Network, { context, words }: Window): Sequence {
  const all = [...context, ...words];
  const marks = all.flatMap(({ word, pieces }) => pieces.map(() => MARKS.indexOf(word.mark)));
  return {
    ids: [...opening, ...all.flatMap(({ pieces }) => pieces), ...closing],
    types: [...opening.map(() => 0), ...marks, ...closing.map(() => 0)],
  };
}
