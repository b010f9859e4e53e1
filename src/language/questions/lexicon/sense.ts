// How a word's sense is written.

/** Concepts, written as `status|event:closed`, or the very words. */
export type Test = string | RegExp;

export interface Sense {
  of: Test;
  /** What comes just before it, and just after it. */
  follows?: Test;
  precedes?: Test;
  /** The question must have each of these, and none of those. */
  needs?: Test[];
  unless?: Test;
  /** The concepts that take its place. Without any it adds nothing. */
  means?: string;
}

export const ENDING = "event:closed|event:resolved|event:answered";
