// What a game asks of the library. It runs in a worker.

import { clearProgress, objectOf } from "../fpuzzles.js";
import { numberOf } from "../symbols.js";
import { isGiven, marksOf, valueOf } from "./cell.js";

/** A game as an f-puzzles save, which the command and Paste both read. */
export function exportGame(puzzle: string, title: string, cells: string[]): string {
  const object = objectOf(puzzle);
  clearProgress(object);
  object.grid.flat().forEach((fields, index) => {
    const cell = cells[index];
    if (isGiven(cell)) return;
    if (valueOf(cell)) fields.value = numberOf(valueOf(cell));
    else if (cell) fields.centerPencilMarks = marksOf(cell).map(numberOf);
  });
  return `${JSON.stringify({ ...object, title })}\n`;
}
