// What each call takes. The options are the command's flags, in camelCase.

import type { Strategy } from "./strategy.js";

/** A digit, or a blank such as 0, null or ".". */
export type Cell = number | string | null | undefined;

/**
 * One puzzle: text in any format that the command reads, the bytes of such a file, an array of cells or of rows, or an
 * object, such as the JSON of f-puzzles or a record from any call.
 */
export type Puzzle = string | ArrayLike<Cell> | ArrayLike<ArrayLike<Cell>> | ArrayBuffer | object;

/** The parts of a puzzle. Each list has an item for each cell, row by row, and a blank is 0 or null. */
export interface Parts {
  /** Names such as `"x,antiknight"`, or an f-puzzles object. With none, the rules are the usual ones of its size. */
  rules?: string | readonly string[] | object;
  /** Another puzzle, whose rules and drawings are taken instead. */
  rulesOf?: string | object;
  givens: ArrayLike<number | null | undefined>;
  /** What a player has filled in. */
  entries?: ArrayLike<number | null | undefined>;
  /** A player's pencil marks. A cell with none has all its candidates. */
  marks?: ArrayLike<readonly number[] | null | undefined>;
}

export interface Reading {
  /** The rules that plain text cannot carry, such as `"x,antiknight"` or `["6x6", "latin"]`. */
  rules?: string | readonly string[];
}

export interface Timed {
  /** Gives up on a puzzle after this many seconds. */
  timeout?: number;
}

export interface RateOptions extends Reading, Timed {
  /**
   * The name of a bundled strategy, or a script. With none, `solve` runs `human`, and `rate` gives Sudoku Explainer's
   * ratings with the grade of `solve`. Other sizes and rules go to `variant`.
   */
  strategy?: string | Strategy;
  /** Numbers to add under `shown`, such as `"Backdoor(Singles)"`. */
  show?: string | readonly string[];
  /** Passes each step through the proof checker. */
  checkProofs?: boolean;
  /** Keeps only these fields. `["all", "steps.candidates"]` adds one that is not usual. */
  fields?: readonly string[];
}

export interface SolveOptions extends RateOptions {
  /** Explains each step in plain sentences. */
  words?: boolean;
  /** Drops the eliminations that no later step needs. */
  prune?: boolean;
  /** In text, shows each run of singles as one line. */
  brief?: boolean;
}

export interface HintOptions extends Reading, Timed {
  /** Its first step is the hint. The default is `human`. */
  strategy?: string | Strategy;
  /** Asks only these in place of a strategy, such as `["XYWing", "Fish(3)"]`. */
  techniques?: string | readonly string[];
  /** Keeps to steps that place or eliminate this digit. */
  digit?: number;
  /** Lists every step. */
  all?: boolean;
  /** Goes on to the first placement, with only the steps that it needs, even if the position has pencil marks. */
  toDigit?: boolean;
  /** Gives just the first step, even if the position has no pencil marks for it to erase. */
  oneStep?: boolean;
  /** The puzzle that the position started from, so that a wrong entry can be named. */
  givens?: Puzzle;
  /** Explains each step in plain sentences. */
  words?: boolean;
  fields?: readonly string[];
}

/** How much a hint gives away. */
export type Level = "technique" | "where" | "step";

export interface CountOptions extends Reading, Timed {
  /** Where the count stops. The default is 2. */
  limit?: number;
  /** Also lists the solutions. */
  list?: boolean;
}

export interface ConvertOptions extends Reading {
  /** The default is `line`. */
  to?: "line" | "grid" | "candidates" | "marks" | "hodoku" | "minlex" | "fpuzzles" | "sudokupad";
  /** A seed. Writes an equivalent puzzle, with its digits, rows and columns shuffled. */
  shuffle?: number | bigint;
  /** Writes the puzzle's solution in its place. */
  solution?: boolean;
}

export interface GenerateOptions extends Timed {
  /** The same seed and options give the same puzzles, as those of the command. The default is a random one. */
  seed?: number | bigint;
  symmetry?:
    | "none"
    | "rotate180"
    | "rotate90"
    | "mirror"
    | "flip"
    | "diagonal"
    | "mirrors"
    | "antidiagonal"
    | "diagonals"
    | "dihedral";
  /** Another size or other rules, such as `"6x6,jigsaw"`. The default strategy is then `variant`. */
  rules?: string | readonly string[];
  /** The cells that hold the givens: a drawing with `x` for a given and `.` for an empty cell. */
  pattern?: string;
  /** How many givens a puzzle has, or the least and the most. */
  givens?: number | readonly [number, number];
  /** It must solve the puzzles, and rates them. With none, they are rated and graded as by `rate`. */
  strategy?: string | Strategy;
  /** One of the strategy's grades. */
  grade?: string;
  /** Techniques without which the strategy is stuck, or rates higher. */
  needs?: string | readonly string[];
  /** A condition on the run, such as `"Rating >= 8.3"`. */
  where?: string;
  /** Strategies that must be stuck. */
  notSolvedBy?: string | Strategy | readonly (string | Strategy)[];
  /** Adds the position just before the wanted step as `start`, and that step. */
  position?: boolean;
  show?: string | readonly string[];
  /** Gives up after this many seconds. The default is after a minute without a find, or ten for `Extreme`. */
  maxTime?: number;
}
