// A save is a puzzle and a game of it in one text. These jobs write one, and take one apart. They run in a worker.

import * as sudocube from "sudocube";
import * as workbench from "sudocube/workbench";

import { type Fields, type Fpuzzles, clearProgress, objectOf } from "../fpuzzles.js";
import { textOf } from "../puzzle-jobs.js";
import type { SavedGame } from "../store/items.js";
import { numberOf, symbolOf } from "../symbols.js";
import { cellOf, marksOf, shownCells, valueOf } from "./cell.js";

/** In seconds. */
const TIME = { timeout: 5 };

/** The command refuses a key that it does not know unless it is false, so complete marks are told this way round. */
const COMPLETE_MARKS = { marksAreNotes: false };
const SAYS_COMPLETE = /"marksAreNotes"\s*:\s*false/;

/** The marks of a `position` are all its candidates, as a solving program such as HoDoKu keeps them. */
export type SaveKind = "notes" | "complete marks" | "position";

/**
 * Tells nothing unless the record has a player's entries or marks.
 * @param source The text that it was read from.
 */
export function kindOfSave({ rules }: sudocube.Head, source: string): SaveKind | undefined {
  const open = (rules as Fpuzzles | undefined)?.grid.flat().filter((fields) => !fields.given) ?? [];
  const hasOwnMarks = (fields: Fields) => fields.centerPencilMarks && `${fields.centerPencilMarks}` !== `${fields.givenPencilMarks}`;
  if (!open.some((fields) => fields.value || hasOwnMarks(fields))) return undefined;
  if (SAYS_COMPLETE.test(source)) return "complete marks";
  const isAllMarked = open.every((fields) => fields.value || fields.centerPencilMarks);
  return isAllMarked && !source.includes('"grid"') ? "position" : "notes";
}

/** A save has no marks that a digit hides, so erasing a wrong entry would leave complete marks short of the right one. */
function withHiddenMarks(cells: string[], fields: Fields[], peers: number[][]): string[] {
  return cells.map((cell, index) => {
    if (marksOf(cell).length === 0) return cell;
    const entries = peers[index].flatMap((peer) => (fields[peer].given ? [] : (fields[peer].value ?? [])));
    const allowed = entries.filter((digit) => fields[index].givenPencilMarks?.includes(digit) ?? true);
    return cellOf(valueOf(cell), [...marksOf(cell), ...allowed.map(symbolOf)]);
  });
}

function cellIn({ given, value, centerPencilMarks = [] }: Fields): string {
  const digit = value ? symbolOf(value) : "";
  return given && digit ? `g${digit}` : cellOf(digit, centerPencilMarks.map(symbolOf));
}

/** @param save The f-puzzles JSON of a record that `kindOfSave` has taken for one. */
export function splitSave(save: string, kind: SaveKind) {
  const object = JSON.parse(save) as Fpuzzles;
  const fields = structuredClone(object.grid.flat());
  clearProgress(object);
  const [record] = sudocube.read(JSON.stringify(object));
  if (record.puzzle === null) throw new Error(record.message);
  const puzzle = textOf(record);
  const peers = workbench.peers(puzzle);
  const hasCompleteMarks = kind !== "notes";
  const written = fields.map(cellIn);
  const cells = hasCompleteMarks ? withHiddenMarks(written, fields, peers) : written;
  const game: SavedGame = { cells, past: [], future: [], hasCompleteMarks };
  const isSolvablePosition = kind === "position" && sudocube.count(save, { ...TIME, limit: 1 }).solutions > 0;
  return { puzzle, game, peers, isSolvablePosition };
}

/** A game as an f-puzzles save, which the command and Paste both read. */
export function exportGame(puzzle: string, title: string, { cells, hasCompleteMarks }: SavedGame): string {
  const object = objectOf(puzzle);
  const shown = shownCells(cells, workbench.peers(puzzle));
  clearProgress(object);
  object.grid.flat().forEach((fields, index) => {
    const cell = shown[index];
    if (valueOf(cell)) fields.value = numberOf(valueOf(cell));
    else if (cell) fields.centerPencilMarks = marksOf(cell).map(numberOf);
  });
  return `${JSON.stringify({ ...object, title, ...(hasCompleteMarks && COMPLETE_MARKS) })}\n`;
}
