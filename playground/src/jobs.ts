// All that the page asks of the library. It runs in a worker.

import * as sudocube from "sudocube";
import * as workbench from "sudocube/workbench";

export * from "./manual/jobs.js";
export * from "./play/jobs.js";
export * from "./puzzle-jobs.js";
export * from "./write/jobs.js";

/** A bundled strategy by its name, the library's choice by none, or a script. */
export type Choice = string | sudocube.Script;

/** In seconds. */
const TIME = { timeout: 60 };
const MOST_PUZZLES = 10_000;

function strategyOf(choice: Choice): string | sudocube.Strategy | undefined {
  return typeof choice === "string" ? choice || undefined : new sudocube.Strategy(choice.text, { file: choice.file, units: choice.units });
}

let hasTraced = false;

/** The trace page, with its slides only listed. */
export function trace(puzzle: string, choice: Choice): string {
  hasTraced = true;
  return workbench.outline(puzzle, { ...TIME, strategy: strategyOf(choice) });
}

/** A slide of the last trace. A worker that has taken another's place first repeats that run. */
export function slide(puzzle: string, choice: Choice, step: number, inner: number): string {
  if (!hasTraced) trace(puzzle, choice);
  return workbench.slide(step, inner);
}

export function rate(puzzle: string) {
  return sudocube.rate(puzzle, TIME);
}

export function scripts() {
  return sudocube.strategies();
}

/** A puzzle as it is kept: a text that needs no list of rules beside it. */
function kept({ puzzle, start, rules, label }: sudocube.Head) {
  return { puzzle: rules ? JSON.stringify(rules) : (start ?? puzzle), title: label ?? "", cells: puzzle };
}

export function read(text: string | ArrayBuffer, rules: string[]) {
  const records = sudocube.read(text, { rules });
  const faults = records.filter((record) => record.puzzle === null);
  const puzzles = records.filter((record) => record.puzzle !== null);
  const place = (source: string) => (records.length > 1 ? `Line ${source.split(":").at(-1)}: ` : "");
  return {
    puzzles: puzzles.slice(0, MOST_PUZZLES).map(kept),
    count: puzzles.length,
    faults: faults.map(({ source, message }) => place(source) + message),
  };
}

/** What a puzzle can be ordered by. */
export function menu() {
  const text = (wanted: string) => sudocube.strategies().find(({ name }) => name === wanted)?.text ?? "";
  const called = new Set(text("human").replace(/\{[^}]*\}/g, "").match(/\w+/g));
  const steps = sudocube.techniques().flatMap(({ name, steps }) => steps.map((step) => step.technique).filter((it) => called.has(name) || called.has(it)));
  return { grades: new sudocube.Strategy(text("human")).grades, techniques: [...new Set(steps)].sort() };
}

export function generate(order: sudocube.GenerateOptions & { rules?: string[] }) {
  // It knows more techniques by name than the default does.
  const strategy = order.needs && !order.rules ? "human" : undefined;
  return kept(sudocube.generate(1, { ...order, strategy })[0]);
}
