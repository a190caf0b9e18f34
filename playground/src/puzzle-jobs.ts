// What the page asks of the library about a puzzle as it is given. It runs in a worker.

import * as sudocube from "sudocube";
import * as workbench from "sudocube/workbench";

import { clearProgress, objectOf } from "./fpuzzles.js";
import { numberOf, symbolOf } from "./symbols.js";

/** In seconds. These answers are wanted while somebody types. */
const TIME = { timeout: 5 };

/** A puzzle as it is kept: a text that needs no list of rules beside it. */
export function textOf({ puzzle, start, rules }: sudocube.Head): string {
  return rules ? JSON.stringify(rules) : (start ?? puzzle);
}

/** A trace page with no steps. Only its board is wanted, so it gets no time to find out why it is stuck. */
export function startPage(puzzle: string, timeout = 0.01): string {
  return workbench.outline(puzzle, { timeout, strategy: new sudocube.Strategy("program Start; begin end.") });
}

/** What is likeliest at fault in a puzzle with no solution: its names, and the numbers of its cells. */
export function suspectsOf(puzzle: string, rules: string[] = []) {
  const draft = sudocube.draft(puzzle, { ...TIME, rules, limit: 2, fields: ["puzzle", "suspects", "clash"] });
  const likeliest = draft.suspects.filter(({ unique, instead }) => unique || instead.length > 0);
  // With two slips, no one given is at fault, but some still clash.
  const clues = [likeliest, draft.suspects, draft.clash].find((list) => list.length > 0) ?? [];
  const size = Math.sqrt(draft.puzzle.length);
  return {
    names: clues.map(({ name }) => name),
    cells: clues.flatMap(({ cells }) => cells.map(([row, column]) => (row - 1) * size + column - 1)),
  };
}

/** The givens as a line, and the region of each cell that lies outside its usual box. */
export function givensOf(puzzle: string) {
  const object = objectOf(puzzle);
  const fields = object.grid.flat();
  const regions = fields.map(({ region }) => region);
  const hasFurtherKeys = Object.keys(object).some((key) => !["size", "grid", "title"].includes(key));
  return {
    line: fields.map(({ given, value }) => (given && value ? symbolOf(value) : ".")).join(""),
    regions,
    hasRules: hasFurtherKeys || fields.some((it) => it.region !== undefined || it.givenPencilMarks),
  };
}

/** The givens of `line`, with the rules of another puzzle if there is one. */
export function withRulesOf(line: string, other?: string): string {
  if (other === undefined) return line;
  const object = objectOf(other);
  clearProgress(object);
  object.grid.flat().forEach((fields, index) => {
    const isGiven = line[index] !== ".";
    Object.assign(fields, { given: isGiven || undefined, value: isGiven ? numberOf(line[index]) : undefined });
  });
  return JSON.stringify({ ...object, title: undefined, solution: undefined });
}

/** How a puzzle that is being typed stands. */
export function judge(line: string, other: string | undefined, rules: string[]) {
  const puzzle = withRulesOf(line, other);
  const { solutions, complete } = sudocube.count(puzzle, { ...TIME, rules, limit: 2 });
  const isBroken = solutions === 0 && complete;
  return { solutions, isKnown: complete || solutions > 1, suspects: isBroken ? suspectsOf(puzzle, rules) : { names: [], cells: [] } };
}
