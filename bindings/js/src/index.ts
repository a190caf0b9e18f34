// The package's functions. Each is one call of the module.

import { checkOptions, encode, encodeArgument, encodeOptions } from "./encode.js";
import { call, callEach, records } from "./engine.js";
import type * as O from "./options.js";
import type * as R from "./records.js";
import type { Script, Strategy } from "./strategy.js";
import type { Nudge, Parts, Puzzle } from "./types.js";

export { init } from "./engine.js";
export { GaveUpError, PuzzleError, ScriptError, TraceError } from "./errors.js";
export type * from "./options.js";
export type * from "./records.js";
export { type Script, Strategy } from "./strategy.js";
export type * from "./types.js";

/** `rateMany` hands over this many puzzles at a time, at most. */
const LARGEST_BATCH = 64;

/** A record, or the text of any other format. */
function ask<T>(name: string, puzzle: Puzzle, options: object): T {
  const text = call(name, options, encodeArgument("puzzle", puzzle));
  const { format } = options as { format?: string };
  return (format?.toLowerCase() ?? "json") === "json" ? (JSON.parse(text) as T) : (text as T);
}

/** A puzzle that every call takes. `hint` starts from its entries and marks, and the other calls from its givens. */
export function fromParts({ rulesOf, ...parts }: Parts): Puzzle {
  return { sudocube_parts: { ...parts, rules_of: rulesOf } };
}

/** What `sudocube solve` prints in this format. */
export function solve(puzzle: Puzzle, options: O.SolveOptions & { format: O.SolveFormat }): string;
/** Solves a puzzle step by step. One that is not solved is no error: see `outcome`. */
export function solve(puzzle: Puzzle, options?: O.SolveOptions): R.Report;
export function solve(puzzle: Puzzle, options = {}): R.Report | string {
  return ask("solve", puzzle, options);
}

/** What `sudocube rate` prints, or the page of that run. */
export function rate(puzzle: Puzzle, options: O.RateOptions & { format: O.RateFormat }): string;
/** Rates and grades a puzzle: the run of `solve` without its steps, which is much faster. */
export function rate(puzzle: Puzzle, options?: O.RateOptions): R.Rating;
export function rate(puzzle: Puzzle, options = {}): R.Rating | string {
  return ask("rate", puzzle, options);
}

/** The rating of each puzzle, in order and as they are asked for. One that cannot be read has the outcome `invalid`. */
export function rateMany(
  puzzles: Iterable<Puzzle>,
  options: O.RateOptions = {},
): Generator<R.Rating | R.Invalid, void, undefined> {
  if (typeof puzzles?.[Symbol.iterator] !== "function" || typeof puzzles === "string" || ArrayBuffer.isView(puzzles)) {
    throw new TypeError("puzzles: expected an iterable of puzzles; `read` makes one of a text");
  }
  const json = encodeOptions(options);
  const ratings = (first: number, batch: Uint8Array[]) => callEach<R.Rating | R.Invalid>("rate", json, first, batch);
  // So that a wrong option is refused here, and not at the first puzzle.
  ratings(1, []);
  return (function* () {
    let first = 1;
    let batch: Uint8Array[] = [];
    for (const puzzle of puzzles) {
      if (batch.push(encode(puzzle)) < Math.min(first, LARGEST_BATCH)) continue;
      yield* ratings(first, batch);
      first += batch.length;
      batch = [];
    }
    yield* ratings(first, batch);
  })();
}

/** What `sudocube hint` prints in this format. */
export function hint(position: Puzzle, options: O.HintOptions & { format: O.HintFormat }): string;
/** The next step from a position, pencil marks included, or else the player's mistakes. */
export function hint(position: Puzzle, options?: O.HintOptions & { level?: "step" }): R.Hint;
/** A hint that gives less away. */
export function hint(position: Puzzle, options: O.HintOptions): R.Hint<Nudge>;
export function hint(position: Puzzle, options = {}): R.Hint<Nudge> | string {
  return ask("hint", position, options);
}

/** What `sudocube count` prints in this format. */
export function count(puzzle: Puzzle, options: O.CountOptions & { format: O.CountFormat }): string;
/** Counts the solutions of a puzzle, by search. */
export function count(puzzle: Puzzle, options?: O.CountOptions): R.Count;
export function count(puzzle: Puzzle, options = {}): R.Count | string {
  return ask("count", puzzle, options);
}

/** What `sudocube draft` prints in this format. */
export function draft(puzzle: Puzzle, options: O.DraftOptions & { format: O.DraftFormat }): string;
/** What a setter asks of an unfinished puzzle: its possible digits, its needless clues, or its clash and suspects. */
export function draft(puzzle: Puzzle, options?: O.DraftOptions): R.Draft;
export function draft(puzzle: Puzzle, options = {}): R.Draft | string {
  return ask("draft", puzzle, options);
}

/** A puzzle in another form, or as a picture. That has pencil marks if `to` is `marks`. */
export function convert(
  puzzle: Puzzle,
  options: Omit<O.ConvertOptions, "fields"> & { format?: O.ConvertFormat } = {},
): string {
  const answer = ask<R.Converted | string>("convert", puzzle, options);
  return typeof answer === "string" ? answer : answer.converted;
}

/** Each puzzle of a text or a file's bytes, in any mix of formats. The other calls take these records as puzzles. */
export function read(
  text: string | Uint8Array | ArrayBuffer,
  options: O.ConvertOptions = {},
): (R.Converted | R.Invalid)[] {
  return records(call("read", options, encodeArgument("text", text)));
}

/**
 * Makes new puzzles, each with exactly one solution.
 *
 * @throws {GaveUpError} If the time is up before there are enough.
 */
export function generate(count = 1, options: O.GenerateOptions = {}): R.Generated[] {
  checkOptions(options);
  const seed = options.seed ?? Math.floor(Math.random() * 2 ** 32);
  return records(call("generate", { count, ...options, seed }));
}

/**
 * Checks the record of `solve` or `hint`, or its JSON, step by step and with no technique code involved.
 *
 * @throws {TraceError} If it does not hold.
 */
export function verify(trace: R.Report | R.Hint | string): R.Verified {
  return JSON.parse(call("verify", {}, encodeArgument("trace", trace))) as R.Verified;
}

/**
 * Runs the examples of a bundled script, of a `Strategy`, or of the text of a program or unit. One that fails is no error: see `passed`.
 *
 * @throws {ScriptError} If the script is wrong, or a position in it cannot be read.
 */
export function test(
  script: string | Strategy | (Pick<Script, "text"> & Partial<Script>),
  options: Pick<O.RateOptions, "timeout"> = {},
): R.Tested[] {
  checkOptions(options);
  const hasText = typeof script === "object" && script !== null && "text" in script;
  return records(call("test", { ...options, strategy: hasText ? { file: "script.pas", ...script } : script }));
}

/**
 * Improves a script on some puzzles, and gives its new `text` with the figures before and after. It needs `minimize` or `fit`.
 *
 * @param puzzles A text of puzzles, the bytes of such a file, or an array with an item for each.
 */
export function tune(
  puzzles: string | Uint8Array | ArrayBuffer | readonly Puzzle[],
  options: O.TuneOptions & { strategy: string | Strategy },
): R.Tuned {
  const decoder = new TextDecoder();
  const text = Array.isArray(puzzles) ? puzzles.map((puzzle) => decoder.decode(encode(puzzle))).join("\n") : puzzles;
  return JSON.parse(call("tune", options, encodeArgument("puzzles", text))) as R.Tuned;
}

/** All the techniques, or just the one of this name. */
export function techniques(name?: string): R.Technique[] {
  return records(call("techniques", { name }));
}

/** The bundled strategies and units, with their texts. */
export function strategies(): R.Bundled[] {
  return records(call("strategies", {}));
}
