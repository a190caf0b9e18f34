// A game's moves. A digit only hides the marks that it rules out, so erasing it brings them back.

import type { CellChange, Move, SavedGame } from "../store/items.js";
import { SYMBOLS } from "../symbols.js";
import { saveGame, savedGame } from "../work.js";
import { cellOf, isCell, isGiven, marksOf, shownCells, valueOf } from "./cell.js";
import type { Board } from "./jobs.js";

const MOST_MOVES = 1000;

/** The cell as a move leaves it. */
type Rule = (cell: string, index: number) => string;

/** The number of a cell, and a symbol. */
export type Candidate = [index: number, symbol: string];

export class Game {
  #state: SavedGame;
  readonly size: number;
  readonly symbols: string[];

  /** Takes up the saved game of the open puzzle, if there is one. */
  constructor(readonly board: Board) {
    this.size = Math.sqrt(board.start.length);
    this.symbols = [...SYMBOLS.slice(0, this.size)];
    this.#state = { cells: [...board.start], past: [], future: [], hasCompleteMarks: board.hasCompleteMarks };
    this.load();
  }

  /** Takes up the moves of another tab. Tells whether there were any. */
  load(): boolean {
    const saved = savedGame();
    if (!saved || saved.cells.length !== this.cells.length || !saved.cells.every(isCell)) return false;
    const isNews = `${saved.cells}` !== `${this.cells}` || saved.hasCompleteMarks !== this.hasCompleteMarks;
    this.#state = saved;
    return isNews;
  }

  get cells(): string[] {
    return this.#state.cells;
  }

  get hasCompleteMarks(): boolean {
    return this.#state.hasCompleteMarks;
  }

  get emptyCount(): number {
    return this.cells.filter((cell) => !valueOf(cell)).length;
  }

  can(way: "past" | "future"): boolean {
    return this.#state[way].length > 0;
  }

  /** The cells that see this one, and are filled with `symbol`. */
  peersWith(index: number, symbol: string): number[] {
    return this.board.peers[index].filter((peer) => valueOf(this.cells[peer]) === symbol);
  }

  #unseen(index: number, marks: string[]): string[] {
    return marks.filter((mark) => this.peersWith(index, mark).length === 0);
  }

  shownCells(): string[] {
    return shownCells(this.cells, this.board.peers);
  }

  /** The cells that a check or a hint goes by. Notes are left out, and a cell with no marks has all its candidates. */
  position(): string[] {
    return this.shownCells().map((cell, index) => {
      if (valueOf(cell) || (cell && this.hasCompleteMarks)) return cell;
      const allowed = this.board.allowed[index];
      return allowed.length < this.size ? cellOf("", this.#unseen(index, allowed)) : "";
    });
  }

  /** The same digit again takes it back. */
  enter(at: number, symbol: string): void {
    this.#playAt(at, (cell) => cellOf(valueOf(cell) === symbol ? "" : symbol, marksOf(cell)));
  }

  mark(at: number, symbol: string): void {
    const toggled = (marks: string[]) => (marks.includes(symbol) ? marks.filter((mark) => mark !== symbol) : [...marks, symbol]);
    this.#playAt(at, (cell) => (valueOf(cell) ? cell : cellOf("", toggled(marksOf(cell)))));
  }

  /** Takes the cell's digit, or else its marks. */
  erase(at: number): void {
    this.#playAt(at, (cell) => (valueOf(cell) ? cellOf("", marksOf(cell)) : ""));
  }

  restart(): void {
    this.#play((_, index) => this.board.start[index], this.board.hasCompleteMarks);
  }

  setCompleteMarks(isComplete: boolean): void {
    this.#play((cell) => cell, isComplete);
  }

  /** Its marks if they are complete, and else all that it allows. */
  #candidates(index: number): string[] {
    const marks = marksOf(this.cells[index]);
    return this.hasCompleteMarks && this.#unseen(index, marks).length > 0 ? marks : this.board.allowed[index];
  }

  fillMarks(): void {
    this.#play((cell, index) => cellOf(valueOf(cell), this.#candidates(index)), true);
  }

  /** Does what a hint says, as one move. Notes stay as they are, unless the hint has no digit to give. */
  takeHint(placed: Candidate[], eliminated: Candidate[]): void {
    const at = (candidates: Candidate[], cell: number) => candidates.filter(([index]) => index === cell).map(([, symbol]) => symbol);
    const completesMarks = !this.hasCompleteMarks && placed.length === 0;
    const rule: Rule = (cell, index) => {
      const gone = at(eliminated, index);
      const changesMarks = completesMarks || (this.hasCompleteMarks && gone.length > 0);
      const marks = changesMarks ? this.#candidates(index).filter((mark) => !gone.includes(mark)) : marksOf(cell);
      return cellOf(at(placed, index)[0] ?? valueOf(cell), marks);
    };
    this.#play(rule, this.hasCompleteMarks || completesMarks);
  }

  #playAt(at: number, rule: Rule): void {
    this.#play((cell, index) => (index === at ? rule(cell, index) : cell));
  }

  #play(rule: Rule, hasCompleteMarks = this.hasCompleteMarks): void {
    const all = this.cells.map((cell, index): CellChange => [index, cell, isGiven(cell) ? cell : rule(cell, index)]);
    const move: Move = { changes: all.filter(([, before, after]) => before !== after) };
    if (hasCompleteMarks !== this.hasCompleteMarks) move.switchesMarks = true;
    if (move.changes.length === 0 && !move.switchesMarks) return;
    this.#state.future = [move];
    this.redo();
  }

  undo(): void {
    const move = this.#state.past.pop();
    if (!move) return;
    move.changes.forEach(([index, before]) => (this.cells[index] = before));
    this.#state.future.push(move);
    this.#finish(move);
  }

  redo(): void {
    const move = this.#state.future.pop();
    if (!move) return;
    move.changes.forEach(([index, , after]) => (this.cells[index] = after));
    this.#state.past = [...this.#state.past, move].slice(-MOST_MOVES);
    this.#finish(move);
  }

  #finish({ switchesMarks }: Move): void {
    if (switchesMarks) this.#state.hasCompleteMarks = !this.hasCompleteMarks;
    this.#state.isSolved = false;
    saveGame(this.#state);
  }

  /** Notes it for the list of saved work. */
  markSolved(): void {
    if (!this.#state.isSolved) saveGame({ ...this.#state, isSolved: true });
  }
}
