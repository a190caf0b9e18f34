// A game's cells and its moves. A cell is as the viewer has it: `g5` a given, `e5` an entry, `m15` marks, or empty.

import { SYMBOLS } from "./symbols.js";
import type { CellChange, SavedGame } from "./store/items.js";
import { saveGame, savedGame } from "./work.js";

const MOST_MOVES = 1000;

export function marks(symbols: Iterable<string>): string {
  const sorted = [...new Set(symbols)].sort().join("");
  return sorted && `m${sorted}`;
}

export const marksOf = (cell: string): string[] => (cell[0] === "m" ? [...cell.slice(1)] : []);
export const valueOf = (cell: string): string => (cell[0] === "m" ? "" : cell.slice(1));

export class Game {
  #state: SavedGame;
  readonly size: number;

  /** Takes up the saved game of this puzzle, if there is one. */
  constructor(
    readonly start: string[],
    readonly peers: number[][],
  ) {
    const fits = ({ cells }: SavedGame) => cells.length === start.length && cells.every((cell) => /^([gem][1-9A-G]+)?$/.test(cell));
    const saved = savedGame();
    this.#state = saved && fits(saved) ? saved : { cells: [...start], past: [], future: [], hasCompleteMarks: false };
    this.size = Math.sqrt(start.length);
  }

  get cells(): string[] {
    return this.#state.cells;
  }

  get symbols(): string[] {
    return [...SYMBOLS.slice(0, this.size)];
  }

  can(way: "past" | "future"): boolean {
    return this.#state[way].length > 0;
  }

  /** One move, which gives each cell but the givens what `rule` says. */
  play(rule: (cell: string, index: number) => string): void {
    const changes = this.cells.map((cell, index): CellChange => [index, cell, cell[0] === "g" ? cell : rule(cell, index)]);
    const move = changes.filter(([, before, after]) => before !== after);
    if (move.length === 0) return;
    this.#state.future = [{ changes: move }];
    this.redo();
  }

  /** The same digit again takes it back. Cells that see it lose its mark. */
  enter(at: number, symbol: string): void {
    if (this.cells[at][0] === "g") return;
    if (this.cells[at] === `e${symbol}`) return this.erase(at);
    const loses = (cell: string, index: number) => cell[0] === "m" && this.peers[at].includes(index);
    this.play((cell, index) => (index === at ? `e${symbol}` : loses(cell, index) ? marks(marksOf(cell).filter((mark) => mark !== symbol)) : cell));
  }

  mark(at: number, symbol: string): void {
    const old = marksOf(this.cells[at]);
    const toggled = marks(old.includes(symbol) ? old.filter((mark) => mark !== symbol) : [...old, symbol]);
    this.play((cell, index) => (index === at && !valueOf(cell) ? toggled : cell));
  }

  erase(at: number): void {
    this.play((cell, index) => (index === at ? "" : cell));
  }

  /** Gives each bare cell the digits that it does not see. */
  fillMarks(): void {
    const seen = (index: number) => this.peers[index].map((peer) => valueOf(this.cells[peer]));
    this.play((cell, index) => cell || marks(this.symbols.filter((symbol) => !seen(index).includes(symbol))));
  }

  undo(): void {
    const move = this.#state.past.pop();
    move?.changes.forEach(([index, before]) => (this.cells[index] = before));
    if (move) this.#state.future.push(move);
    this.#save();
  }

  redo(): void {
    const move = this.#state.future.pop();
    move?.changes.forEach(([index, , after]) => (this.cells[index] = after));
    if (move) this.#state.past = [...this.#state.past, move].slice(-MOST_MOVES);
    this.#save();
  }

  #save(): void {
    saveGame(this.#state);
  }
}
