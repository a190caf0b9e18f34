// The two WebAssembly modules. The lean one has only the functions that a first visit needs, and traps in any other.
// build/lean-module.js makes it from the full one.

import fullAddress from "sudocube/sudocube.wasm?url";

import leanAddress from "../generated/lean.wasm?url";

export interface Engine {
  module: WebAssembly.Module;
  isLean: boolean;
}

/** A host that gives the file a wrong type cannot have it compiled as it arrives. */
function compile(address: string): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(fetch(address)).catch(async () => WebAssembly.compile(await (await fetch(address)).arrayBuffer()));
}

let full: Promise<Engine> | undefined;
let lean: Promise<Engine> | undefined;
/** With an offline copy, it costs no download. */
let isFullAtHand = Boolean(navigator.serviceWorker?.controller);

/** Compiled once, for all workers. After a failure, the next call tries again. */
export function fullEngine(): Promise<Engine> {
  return (full ??= compile(fullAddress).then(
    (module) => {
      isFullAtHand = true;
      return { module, isLean: false };
    },
    (error) => {
      full = undefined;
      throw error;
    },
  ));
}

/** The one that can start soonest. */
export function nearestEngine(): Promise<Engine> {
  if (isFullAtHand) return fullEngine();
  return (lean ??= compile(leanAddress).then((module) => ({ module, isLean: true }), fullEngine));
}

/** Whether a call broke off inside the module, as it does at a function that the lean one lacks. */
export function isTrap(error: Error): boolean {
  return error.message.startsWith("sudocube failed");
}
