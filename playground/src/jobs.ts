// All that the page asks of the library. It runs in a worker.

import * as sudocube from "sudocube";
import * as workbench from "sudocube/workbench";

import { kindOfSave } from "./play/save-jobs.js";
import { textOf } from "./puzzle-jobs.js";

export * from "./manual/jobs.js";
export * from "./play/jobs.js";
export * from "./play/save-jobs.js";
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

function kept(record: sudocube.Head) {
  return { puzzle: textOf(record), title: record.label ?? "", cells: record.puzzle };
}

export function read(text: string | ArrayBuffer, rules: string[]) {
  const records = sudocube.read(text, { rules });
  const faults = records.filter((record) => record.puzzle === null);
  const puzzles = records.filter((record) => record.puzzle !== null);
  const lineOf = (source: string) => Number(source.split(":").at(-1));
  const place = (source: string) => (records.length > 1 ? `Line ${lineOf(source)}: ` : "");
  const lines = (typeof text === "string" ? text : new TextDecoder().decode(text)).split("\n");
  const linesOf = (record: sudocube.Head, next?: sudocube.Head) => lines.slice(lineOf(record.source) - 1, next && lineOf(next.source) - 1).join("\n");
  return {
    puzzles: puzzles.slice(0, MOST_PUZZLES).map((record, index) => ({ ...kept(record), save: kindOfSave(record, linesOf(record, puzzles[index + 1])) })),
    count: puzzles.length,
    faults: faults.map(({ source, message }) => place(source) + message),
  };
}

/** What a puzzle can be ordered by. */
export function menu() {
  const text = (wanted: string) => sudocube.strategies().find(({ name }) => name === wanted)?.text ?? "";
  const called = new Set(text("human").replace(/\{[^}]*\}/g, "").match(/\w+/g));
  const steps = sudocube.techniques().flatMap(({ name, steps }) => steps.map((step) => step.technique).filter((it) => called.has(name) || called.has(it)));
  const techniques = [...new Set(steps)].map((technique) => ({ technique, name: workbench.playerName(technique) }));
  return { grades: new sudocube.Strategy(text("human")).grades, techniques: techniques.sort((one, other) => one.name.localeCompare(other.name, "en")) };
}

export function generate(order: sudocube.GenerateOptions & { rules?: string[] }) {
  // It knows more techniques by name than the default does.
  const strategy = order.needs && !order.rules ? "human" : undefined;
  return kept(sudocube.generate(1, { ...order, strategy })[0]);
}
