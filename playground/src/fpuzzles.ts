// A puzzle as f-puzzles JSON, the form in which its givens, a player's entries and its rules can be changed apart.

import * as sudocube from "sudocube";

export interface Fields {
  given?: boolean;
  value?: number;
  centerPencilMarks?: number[];
  givenPencilMarks?: number[];
  region?: number | null;
}

export interface Fpuzzles {
  size: number;
  grid: Fields[][];
  title?: string;
  solution?: unknown;
}

export function objectOf(puzzle: string): Fpuzzles {
  return JSON.parse(sudocube.convert(puzzle, { to: "fpuzzles" })) as Fpuzzles;
}

/** Takes a player's entries and marks out of `object`. */
export function clearProgress(object: Fpuzzles): void {
  for (const fields of object.grid.flat()) {
    delete fields.centerPencilMarks;
    if (!fields.given) delete fields.value;
  }
}
