// What a game asks of the library. It runs in a worker.

import * as sudocube from "sudocube";
import * as workbench from "sudocube/workbench";

import { type Fields, clearProgress, objectOf } from "../fpuzzles.js";
import { startPage, suspectsOf } from "../puzzle-jobs.js";
import { SYMBOLS, numberOf, symbolOf } from "../symbols.js";
import { cellOf, isGiven, marksOf, valueOf } from "./cell.js";
import { whereToLook } from "./where.js";

/** In seconds. */
const TIME = { timeout: 60 };

/** What a game is played on. Each list has an item for each cell. */
export interface Board {
  /** The puzzle without a player's entries and marks. */
  puzzle: string;
  /** A trace page that shows it. */
  html: string;
  /** The cells as they came, with the entries and marks of a position. */
  start: string[];
  /** Whether the puzzle is a grid of candidates. */
  hasCompleteMarks: boolean;
  /** The digits that the puzzle itself allows. */
  allowed: string[][];
  /** The cells that must differ from it. */
  peers: number[][];
}

export function board(text: string): Board {
  const object = objectOf(text);
  const fields = structuredClone(object.grid.flat());
  const hasProgress = fields.some((it) => it.centerPencilMarks || (it.value && !it.given));
  clearProgress(object);
  const puzzle = hasProgress ? JSON.stringify(object) : text;

  const { size } = object;
  const [record] = sudocube.read(puzzle);
  const hasGivenMarks = fields.some((it) => it.givenPencilMarks);
  const candidates = "start" in record && !hasGivenMarks ? record.start : undefined;
  const givenMarks = fields.map(
    (it, index) => it.givenPencilMarks?.map(symbolOf) ?? candidates?.slice(index * size, (index + 1) * size).match(/[^.]/g) ?? undefined,
  );
  const cell = ({ given, value, centerPencilMarks }: Fields, index: number) => {
    const digit = value ? symbolOf(value) : "";
    return given && digit ? `g${digit}` : cellOf(digit, centerPencilMarks?.map(symbolOf) ?? givenMarks[index] ?? []);
  };
  return {
    puzzle,
    html: startPage(puzzle),
    start: fields.map(cell),
    hasCompleteMarks: candidates !== undefined,
    allowed: givenMarks.map((marks) => marks ?? [...SYMBOLS.slice(0, size)]),
    peers: workbench.peers(puzzle),
  };
}

const digitOf = (cell: string): number => (valueOf(cell) ? numberOf(valueOf(cell)) : 0);

let lastCount: { puzzle: string; count: sudocube.Count } | undefined;

/** Each check and hint needs them, and the search can take long. */
function solutionsOf(puzzle: string): sudocube.Count {
  if (lastCount?.puzzle !== puzzle) lastCount = { puzzle, count: sudocube.count(puzzle, { ...TIME, limit: 2, list: true }) };
  return lastCount.count;
}

/** The lists hold the numbers of cells. */
export type Review =
  | { kind: "checked"; wrongDigits: number[]; missingMarks: number[] }
  | { kind: "broken"; suspects: number[] }
  | { kind: "dead end" | "open" | "out of time" };

/** Holds a position against the solution. If there are several, it only tells whether one is left. */
export function review(puzzle: string, cells: string[]): Review {
  const { solutions, complete, list = [] } = solutionsOf(puzzle);
  if (solutions > 1) {
    const left = sudocube.count(sudocube.fromParts({ rulesOf: puzzle, givens: cells.map(digitOf) }), { ...TIME, limit: 1 });
    if (left.solutions > 0) return { kind: "open" };
    return { kind: left.complete ? "dead end" : "out of time" };
  }
  if (!complete) return { kind: "out of time" };
  if (solutions === 0) return { kind: "broken", suspects: suspectsOf(puzzle).cells };
  const where = (isAtFault: (cell: string, right: string) => boolean) => cells.flatMap((cell, index) => (isAtFault(cell, list[0][index]) ? index : []));
  return {
    kind: "checked",
    wrongDigits: where((cell, right) => valueOf(cell) !== "" && valueOf(cell) !== right),
    missingMarks: where((cell, right) => marksOf(cell).length > 0 && !marksOf(cell).includes(right)),
  };
}

function position(puzzle: string, cells: string[]): sudocube.Puzzle {
  return sudocube.fromParts({
    rulesOf: puzzle,
    givens: cells.map((cell) => (isGiven(cell) ? digitOf(cell) : 0)),
    entries: cells.map((cell) => (isGiven(cell) ? 0 : digitOf(cell))),
    marks: cells.map((cell) => marksOf(cell).map(numberOf)),
  });
}

/** The steps of a hint, with what players call the first and where to look for it. Or else why there are none. */
export function nudge(puzzle: string, cells: string[]) {
  const at = position(puzzle, cells);
  const { steps, message } = sudocube.hint(at, TIME);
  if (steps.length === 0) return { steps, message, name: "", where: { text: "", cells: [] } };
  const [place] = sudocube.hint(at, { ...TIME, level: "where" }).steps;
  return { steps, message, name: workbench.playerName(steps[0].technique), where: whereToLook(steps[0], place, Math.sqrt(cells.length)) };
}

/** The page that shows those steps. */
export function hintPage(puzzle: string, cells: string[]): string {
  return sudocube.hint(position(puzzle, cells), { ...TIME, format: "html" });
}
