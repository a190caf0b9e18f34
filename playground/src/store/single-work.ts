// Work in the first stored format: one puzzle, one script and ten games, under a key for each field.

import { type CellChange, type Item, importItem, itemIn, nameOfScript, newItem, refusedIds } from "./items.js";
import type { JsonStorage } from "./storage.js";

const KEYS = ["screen", "puzzle", "title", "strategy", "script", "step", "games", "visit"];

interface Game {
  puzzle: string;
  cells: string[];
  past: CellChange[][];
  future: CellChange[][];
}

function itemOfGame(value: unknown, name: string): Item | undefined {
  const { puzzle, cells, past, future } = Object(value) as Game;
  const moves = (list: CellChange[][]) => (Array.isArray(list) ? list.map((changes) => ({ changes })) : []);
  const game = { cells, past: moves(past), future: moves(future), hasCompleteMarks: false };
  return itemIn({ ...newItem("puzzle", name, puzzle), game });
}

/**
 * Moves such work into the list of items, and gives what was open.
 * Its keys go only once the browser has stored all of it.
 * @param nameOf The name of a puzzle that was stored without one.
 */
export function importSingleWork(storage: JsonStorage, nameOf: (puzzle: string) => string): Record<string, unknown> | undefined {
  const found = Object.fromEntries(KEYS.map((key) => [key, storage.read(key)]));
  if (Object.values(found).every((value) => value === null)) return undefined;
  const { puzzle, title, script, games } = found;
  const name = (text: unknown) => (text === puzzle && typeof title === "string" && title) || nameOf(`${text}`);
  for (const game of Array.isArray(games) ? games.toReversed() : []) {
    const item = itemOfGame(game, name(game?.puzzle));
    if (item) importItem(item);
  }
  const opened = {
    ...found,
    puzzle: typeof puzzle === "string" && importItem(newItem("puzzle", name(puzzle), puzzle)),
    script: typeof script === "string" && importItem(newItem("script", nameOfScript(script), script)),
  };
  if (refusedIds().length === 0) KEYS.forEach((key) => storage.remove(key));
  return opened;
}
