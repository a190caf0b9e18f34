// What the playground needs beyond the package's functions. It is no stable interface.

import { encodeArgument } from "./encode.js";
import { call, callCompare } from "./engine.js";
import type { RateOptions } from "./options.js";
import type { Outcome } from "./records.js";
import type { Script } from "./strategy.js";
import type { Puzzle } from "./types.js";

type Timed = Pick<RateOptions, "timeout">;

/** Both count from 0, and the second in UTF-16 units. */
export interface Point {
  line: number;
  character: number;
}

export interface Range {
  start: Point;
  end: Point;
}

export interface Edit {
  range: Range;
  text: string;
}

export interface Problem {
  range: Range;
  isError: boolean;
  message: string;
}

export interface Checked {
  problems: Problem[];
  fixes: { problem: Problem; title: string; edit: Edit }[];
  /** What each word is, such as `keyword` or `technique`. */
  colours: [line: number, from: number, to: number, kind: string][];
  summary: Summary;
}

export interface Summary {
  /** Those that it declares or calls. */
  patterns: string[];
  examples: number;
  /** The file names of its units, and of theirs. */
  units: string[];
}

export interface Completions {
  range: Range;
  /** The likeliest first. A `spelling` is what the typed text is matched with, in place of the label. */
  items: { label: string; kind: string; detail: string; summary: string; spelling: string | null }[];
}

export interface Help {
  range: Range;
  code: string;
  /** Code stands between backticks. */
  paragraphs: string[];
  example: string | null;
}

function edit<T>(ask: string, script: Script, point?: Point): T {
  return JSON.parse(call("edit", { ask, script, ...point })) as T;
}

export const check = (script: Script): Checked => edit("check", script);
export const complete = (script: Script, point: Point): Completions => edit("complete", script, point);
export const help = (script: Script, point: Point): Help | null => edit("help", script, point);
/** @throws {ScriptError} If the script does not parse. */
export const format = (script: Script): Edit[] => edit("format", script);
/** The text of a script's file. */
export const decode = (file: ArrayBuffer): string => call("decode", {}, new Uint8Array(file));

export interface Difference {
  title: string;
  count: number;
  /** The first few. A source ends in the puzzle's line. */
  cases: { source: string; detail: string }[];
}

/** How often a call of a script was tried, and how often it changed the board. */
export interface CallCount {
  file: string;
  line: number;
  call: string;
  tries: number;
  hits: number;
}

/** The steps of each line of a program, at its number, with those in the units that it calls. It ends at the last line that has any. */
export type StepsByLine = number[];

export interface Comparison {
  /** How many have been compared. */
  puzzles: number;
  /** Those of `sudocube compare --steps`, each with its titles first. */
  tables: string[][][];
  differences: Difference[];
  /** For each strategy, on how many puzzles its time ran out. */
  timedOut: number[];
  /** Those of the last strategy. */
  calls: CallCount[];
  stepsByLine: StepsByLine;
  refusals: string[];
}

/** Holds the other strategies against the first, on each puzzle of a text. */
export function compare(
  puzzles: string,
  options: Timed & { strategies: (string | Script)[] },
  onProgress: (soFar: Comparison) => void,
): Comparison {
  return callCompare(options, encodeArgument("puzzles", puzzles), onProgress);
}

export interface Usage {
  outcome: Outcome;
  message: string | null;
  rating: number;
  grade: string | null;
  /** How many cells are left. */
  empty: number;
  /** The line that took each step. If that is a unit's, `caller` is the line of the program that led there. */
  steps: { file: string; line: number; caller: number | null }[];
  calls: CallCount[];
  stepsByLine: StepsByLine;
  /** The script's techniques that cannot serve this puzzle's size or rules. */
  classicOnly: string[];
}

/** How a run on one puzzle has used the lines of a script. */
export function usage(puzzle: Puzzle, options: Timed & { strategy: Script }): Usage {
  return JSON.parse(call("usage", options, encodeArgument("puzzle", puzzle))) as Usage;
}

/** For each cell as they are read, the numbers of those that must differ from it. */
export function peers(puzzle: Puzzle): number[][] {
  return JSON.parse(call("peers", {}, encodeArgument("puzzle", puzzle))) as number[][];
}

/** The page of `solve`, with only its first slide drawn and the others listed. The module keeps the run for `slide`. */
export function outline(puzzle: Puzzle, options: Timed & { strategy?: RateOptions["strategy"] | Script }): string {
  return call("outline", options, encodeArgument("puzzle", puzzle));
}

/** The template of a slide of the last `outline`: that of a step, or the one that comes `inner` slides after it. */
export function slide(step: number, inner: number): string {
  return call("slide", { step, inner });
}

/** What players call the steps that records call `technique`: `ALS-XZ` for `AlsXZ`. */
export function playerName(technique: string): string {
  return call("player_name", {}, encodeArgument("technique", technique));
}
