// Makes generated/lean.wasm: the package's module with only the functions that a first visit calls.
//
// It runs such a visit on a copy in which each function marks that it was called. In the lean module, any other function
// traps. The page then runs that job again on the full module, so what is left out costs time and never a wrong answer.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";

import { __wbg_reset_state as restart, initSync } from "../../bindings/js/wasm/sudocube.js";
import { encodeNumber, prepend, rewriteBodies } from "./wasm-code.js";

/** Memory starts with the far end of a stack of 4 MiB, which these jobs come nowhere near. It has room for a byte a function. */
const MARKS = 1024;
const MOST_FUNCTIONS = 1_000_000;
/** With these beside the examples, most puzzles that people paste need nothing more. */
const RANDOM_PUZZLES = 40;
const I32_CONST = 0x41;
/** With no alignment and no offset. */
const I32_STORE8 = [0x3a, 0, 0];
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.from([0, 0x00, 0x0b]);

const root = join(import.meta.dirname, "..");
const full = readFileSync(join(root, "../bindings/js/wasm/sudocube_bg.wasm"));

const mark = (/** @type {number} */ index) => Buffer.from([I32_CONST, ...encodeNumber(MARKS + index), I32_CONST, 1, ...I32_STORE8]);
// The package keeps the first module that it is given.
const marking = { module: rewriteBodies(full, (body, index) => prepend(body, mark(index))) };
initSync(marking);
/** @type {{module: typeof import("./first-visit.js")}} */
const { module: site } = await runnerImport(join(root, "build/first-visit.ts"), { root, resolve: { external: ["sudocube"] } });

const wasCalled = new Uint8Array(MOST_FUNCTIONS);

/** Notes what `work` calls in a new instance, as a worker has: one with warm caches would skip some functions. @param {() => void} work */
function record(work) {
  restart();
  work();
  const marks = new Uint8Array(initSync(marking).memory.buffer, MARKS, MOST_FUNCTIONS);
  for (let index = marks.indexOf(1); index >= 0; index = marks.indexOf(1, index + 1)) wasCalled[index] = 1;
}

const random = site.generate(RANDOM_PUZZLES, { seed: 1 });
for (const job of site.WORKERS) {
  site.EXAMPLES.forEach(({ puzzle }) => record(() => job(puzzle, true)));
  record(() => random.forEach(({ puzzle }) => job(puzzle, false)));
}

mkdirSync(join(root, "generated"), { recursive: true });
writeFileSync(join(root, "generated/lean.wasm"), rewriteBodies(full, (body, index) => (wasCalled[index] ? body : TRAP)));
