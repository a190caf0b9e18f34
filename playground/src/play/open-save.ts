// Puts a pasted save into the list of saved work, as a puzzle with its game.

import { toast } from "../dom.js";
import { type Item, liveItems, newItem, saveItem } from "../store/items.js";
import { openItem, work } from "../work.js";
import type { Result } from "../worker-queue.js";
import { shownCells } from "./cell.js";

/** An export writes the item's name into the puzzle. */
function untitled(puzzle: string): string {
  return puzzle.startsWith("{") ? puzzle.replace(/,"title":"(\\.|[^"\\])*"/, "") : puzzle;
}

/** A game that is in the list already is only opened, and another game of that puzzle stays as it is. */
export function openSave(title: string, { puzzle, game, peers }: Result<"splitSave">): void {
  const bare = untitled(puzzle);
  const ofPuzzle = liveItems("puzzle").filter((item) => untitled(item.text) === bare);
  const shown = `${shownCells(game.cells, peers)}`;
  const hasThisGame = ({ game: other }: Item) =>
    other?.hasCompleteMarks === game.hasCompleteMarks && other.cells.length === peers.length && `${shownCells(other.cells, peers)}` === shown;
  const unplayed = ofPuzzle.find((item) => !item.game) ?? newItem("puzzle", title, puzzle);
  openItem(ofPuzzle.find(hasThisGame) ?? saveItem(unplayed, { game }));
  if (work.screen !== "play") toast("This is a saved game. Its entries and marks are under Play.");
}
