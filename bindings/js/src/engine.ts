// The WebAssembly module: loading it, calling it, and turning its failures into errors.

import load, * as wasm from "../wasm/sudocube.js";
import { encodeOptions } from "./encode.js";
import { GaveUpError, PuzzleError, ScriptError, TraceError } from "./errors.js";
import type { Generated } from "./records.js";

interface Failure {
  kind: "type" | "value" | "puzzle" | "script" | "trace" | "gave_up";
  message: string;
  file: string | null;
  line: number | null;
  column: number | null;
  found: string;
}

let isLoaded = false;
let loading: Promise<void> | undefined;

/**
 * Loads the WebAssembly module. A page or its worker must await this once, before any other call. In Node it does nothing.
 *
 * @param source The file `sudocube/sudocube.wasm`, if it is not to be fetched from where the package has it: its address,
 * its response, its bytes or its compiled module.
 */
export function init(source?: string | object): Promise<void> {
  if (isLoaded) return Promise.resolve();
  // Bundlers know this very expression, and copy the file.
  const module_or_path = (source ?? new URL("../wasm/sudocube_bg.wasm", import.meta.url)) as wasm.InitInput;
  loading ??= load({ module_or_path })
    .then(() => void (isLoaded = true))
    .finally(() => (loading = undefined));
  return loading;
}

export function initFromBytes(module: BufferSource): void {
  wasm.initSync({ module });
  isLoaded = true;
}

/** Does some work with the module, which is as good as new after any fault. */
export function guarded<T>(work: () => T): T {
  if (!isLoaded) throw new Error("sudocube is not loaded yet: call `await init()` first");
  try {
    return work();
  } catch (thrown) {
    if (typeof thrown === "string") throw errorOf(JSON.parse(thrown) as Failure);
    // The call broke off midway, and may have left the module's memory in any state.
    wasm.__wbg_reset_state();
    throw new Error(`sudocube failed, and has restarted: ${String(thrown)}`, { cause: thrown });
  }
}

/** The text that the call of this name gives. */
export function call(name: string, options: object, input: Uint8Array = new Uint8Array()): string {
  const json = encodeOptions(options);
  return guarded(() => wasm.call(name, json, input));
}

/** A record for each input, numbered from `first`. */
export function callEach<T>(name: string, json: string, first: number, inputs: Uint8Array[]): T[] {
  let length = 0;
  const ends = Uint32Array.from(inputs, (input) => (length += input.length));
  const joined = new Uint8Array(length);
  inputs.forEach((input, index) => joined.set(input, ends[index] - input.length));
  return records(guarded(() => wasm.callEach(name, json, first, joined, ends)));
}

/** The record of a comparison. `onProgress` gets that of the puzzles so far, a few times a second. */
export function callCompare<T>(options: object, puzzles: Uint8Array, onProgress: (record: T) => void): T {
  const json = encodeOptions(options);
  const progress = { report: (record: string) => onProgress(JSON.parse(record) as T) };
  return JSON.parse(guarded(() => wasm.compare(json, puzzles, progress))) as T;
}

/** Those of a text that has one a line. */
export function records<T>(lines: string): T[] {
  return lines.split("\n").slice(0, -1).map((line) => JSON.parse(line) as T);
}

function errorOf({ kind, message, file, line, column, found }: Failure): Error {
  switch (kind) {
    case "type":
      return new TypeError(message);
    case "value":
      return new RangeError(message);
    case "puzzle":
      return Object.assign(new PuzzleError(message), line && { line });
    case "script":
      return Object.assign(new ScriptError(message), line && { file, line, column });
    case "trace":
      return new TraceError(message);
    case "gave_up":
      return Object.assign(new GaveUpError(message), { puzzles: records<Generated>(found) });
  }
}
