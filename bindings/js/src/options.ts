// Made from api/src/requests and render/src/json/schema.rs by `UPDATE_BINDINGS=1 cargo test generated`.

import type { Strategy } from "./strategy.js";
import type { Puzzle } from "./types.js";

export interface SolveOptions {
  /** A bundled strategy, or a script. Default: human, or variant for other sizes and rules. */
  strategy?: string | Strategy;
  /** Give a constant of the script another value. */
  set?: Readonly<Record<string, number | string>>;
  /** Show each run of singles as one line, which does not depend on their order. */
  brief?: boolean;
  /** Drop the eliminations that no later step needs. */
  prune?: boolean;
  /** Explain each step in plain sentences. */
  words?: boolean;
  /** Keep only these fields of JSON records; a dot leads inside one, as in steps.text. */
  fields?: string | readonly string[];
  /** Add this number to each record, such as 'Backdoor(Singles)' or 'Steps - Count(Single)'. */
  show?: string | readonly string[];
  /** Give up on a puzzle after this many seconds. */
  timeout?: number;
  /** Pass each step through the proof checker, and name the technique of one that fails. */
  checkProofs?: boolean;
  /**
   * Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
   * antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
   */
  rules?: string | readonly string[];
}

/** The formats in which the call gives a string. */
export type SolveFormat = "text" | "line" | "csv" | "forum" | "html";

export interface RateOptions {
  /**
   * A bundled strategy, or a script. Default: explainer's ratings and human's grades, or variant for other sizes
   * and rules.
   */
  strategy?: string | Strategy;
  /** Give a constant of the script another value. */
  set?: Readonly<Record<string, number | string>>;
  /** Keep only these fields of JSON records; a dot leads inside one, as in steps.text. */
  fields?: string | readonly string[];
  /** Add this number to each record, such as 'Backdoor(Singles)' or 'Steps - Count(Single)'. */
  show?: string | readonly string[];
  /** Give up on a puzzle after this many seconds. */
  timeout?: number;
  /** Pass each step through the proof checker, and name the technique of one that fails. */
  checkProofs?: boolean;
  /**
   * Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
   * antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
   */
  rules?: string | readonly string[];
}

/** The formats in which the call gives a string. */
export type RateFormat = "text" | "line" | "csv" | "html";

export interface HintOptions {
  /**
   * A bundled strategy, or a script, whose first step is the hint. Default: human, or variant for other sizes and
   * rules.
   */
  strategy?: string | Strategy;
  /** Give a constant of the script another value. */
  set?: Readonly<Record<string, number | string>>;
  /** Ask only this technique, such as 'Fish(3)', or this pattern or procedure of the script. */
  techniques?: string | readonly string[];
  /** For the pattern that is asked, count the matches that each statement leaves, and say what became of the rest. */
  why?: boolean;
  /** Keep to steps that place or eliminate this digit. */
  digit?: number;
  /** List every step; of chains and the like, a shortest one for each conclusion. */
  all?: boolean;
  /** Go on to the first placement, with only the steps that it needs, even if the position has pencil marks. */
  toDigit?: boolean;
  /** Give just the first step, even if the position has no pencil marks for it to erase. */
  oneStep?: boolean;
  /** How much to give away. Default: step. */
  level?: "technique" | "where" | "step";
  /** The puzzle that the position started from, where its format does not tell entries from givens. */
  givens?: Puzzle;
  /** Explain each step in plain sentences. */
  words?: boolean;
  /** Keep only these fields of JSON records; a dot leads inside one, as in steps.text. */
  fields?: string | readonly string[];
  /** Give up on a puzzle after this many seconds. */
  timeout?: number;
  /**
   * Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
   * antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
   */
  rules?: string | readonly string[];
}

/** The formats in which the call gives a string. */
export type HintFormat = "text" | "line" | "csv" | "html" | "svg";

export interface CountOptions {
  /** Stop at this many solutions. In text, a count that reaches it is shown with a +. Default: 2. */
  limit?: number | bigint;
  /** Give the solutions too, up to the limit and a million at most. */
  list?: boolean;
  /** Keep only these fields of JSON records; a dot leads inside one, as in steps.text. */
  fields?: string | readonly string[];
  /** Give up on a puzzle after this many seconds. */
  timeout?: number;
  /**
   * Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
   * antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
   */
  rules?: string | readonly string[];
}

/** The formats in which the call gives a string. */
export type CountFormat = "text" | "line" | "csv";

export interface DraftOptions {
  /**
   * Count solutions up to this many. The other answers hold for all solutions, however many there are. Default:
   * 1000.
   */
  limit?: number | bigint;
  /** Keep only these fields of JSON records; a dot leads inside one, as in steps.text. */
  fields?: string | readonly string[];
  /** Give up on a puzzle after this many seconds. */
  timeout?: number;
  /**
   * Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
   * antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
   */
  rules?: string | readonly string[];
}

/** The formats in which the call gives a string. */
export type DraftFormat = "text" | "svg";

export interface ConvertOptions {
  /** The form to write. A picture has pencil marks if this is marks. Default: line. */
  to?: "line" | "grid" | "candidates" | "marks" | "hodoku" | "minlex" | "fpuzzles" | "sudokupad" | "pascal";
  /** Write an equivalent puzzle in place of each, with its digits, rows and columns shuffled by this seed. */
  shuffle?: number | bigint;
  /** Write each puzzle's solution in its place. */
  solution?: boolean;
  /** Keep only these fields of JSON records; a dot leads inside one, as in steps.text. */
  fields?: string | readonly string[];
  /**
   * Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
   * antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
   */
  rules?: string | readonly string[];
}

/** The formats in which the call gives a string. */
export type ConvertFormat = "text" | "line" | "csv" | "svg";

export interface GenerateOptions {
  /** The same seed and options give the same puzzles. Default: a random one, which is reported. */
  seed?: number | bigint;
  /**
   * Another size or other rules, with commas between them: a size such as 6x6, x, windoku, disjoint, antiknight,
   * antiking, nonconsecutive, latin, jigsaw, killer, and boxes such as box3x2.
   */
  rules?: string | readonly string[];
  /** A puzzle whose rules, clues and givens stay, and which gets further givens until it has one solution. */
  layout?: Puzzle;
  /** The pattern that the givens keep, and a killer's cages. Default: none. */
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "mirrors" | "antidiagonal" | "diagonals" | "dihedral";
  /**
   * How many givens a puzzle has, or the least and the most. Default: as few as it can do with, and none in a
   * killer.
   */
  givens?: number | readonly [number, number];
  /** Put the givens in exactly these cells: a drawing with x for a given and . for an empty cell, or r1c23,r2c147,…. */
  pattern?: string;
  /**
   * The bundled strategy or script that must solve the puzzles, and rates them. Default: explainer's ratings and
   * human's grades, or variant for other sizes and rules.
   */
  strategy?: string | Strategy;
  /** Give a constant of the script another value. */
  set?: Readonly<Record<string, number | string>>;
  /** Keep only puzzles of this grade. With no strategy: Easy, Medium, Hard, Expert, Fiendish or Extreme. */
  grade?: string;
  /** Keep only puzzles on which the strategy is stuck, or rates higher, without this technique. */
  needs?: string | readonly string[];
  /** Keep only puzzles for which this condition holds after the run, such as 'Rating >= 8.3'. */
  where?: string;
  /** Keep only puzzles that this other strategy is stuck on. */
  notSolvedBy?: string | Strategy | readonly (string | Strategy)[];
  /** Give the position, with pencil marks, just before the wanted step, or else the hardest. */
  position?: boolean;
  /** Give up after this many seconds. Default: after a minute without a find, or ten for Extreme. */
  maxTime?: number;
  /** Keep only these fields of JSON records; a dot leads inside one, as in steps.text. */
  fields?: string | readonly string[];
  /** Add this number to each record, such as 'Backdoor(Singles)' or 'Steps - Count(Single)'. */
  show?: string | readonly string[];
  /** Give up on a puzzle after this many seconds. */
  timeout?: number;
}

export interface TuneOptions {
  /** The script to improve, or a bundled strategy. */
  strategy?: string | Strategy;
  /** What to lower: time, size (the calls), or the sum over the puzzles of a number such as 'Steps - Count(Single)'. */
  minimize?: string;
  /** Move the constants so that the rating orders the puzzles as the numbers in their labels do. */
  fit?: boolean;
  /** Give a constant of the script another value. */
  set?: Readonly<Record<string, number | string>>;
  /** The same seed and puzzles give the same script, unless the goal is time. Default: 1. */
  seed?: number | bigint;
  /** Stop after this many seconds, with the best script so far. */
  maxTime?: number;
  /** Give up on a puzzle after this many seconds. */
  timeout?: number;
  /**
   * Rules that plain text cannot carry, with commas between them: a size such as 6x6, x, windoku, disjoint,
   * antiknight, antiking, nonconsecutive, latin, boxes such as box3x2, and the alphabet 1-G, 0-F or A-P.
   */
  rules?: string | readonly string[];
}
