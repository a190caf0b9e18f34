// The buttons of a game.

import { all, make, part } from "../dom.js";
import { numberOf } from "../symbols.js";
import { marksOf, valueOf } from "./cell.js";
import type { Game } from "./game.js";
import type { Hint } from "./hint.js";

const LONGEST_ROW = 10;

/** With no game, a press would be lost without a word. */
export function enablePad(isEnabled: boolean): void {
  all("#tools, #digits, #extras").forEach((buttons) => (buttons.inert = !isEnabled));
}

export function layPad({ size, symbols }: Game, onDigit: (symbol: string) => void): void {
  const key = (symbol: string) => make("button", { className: "button", onclick: () => onDigit(symbol) }, `${numberOf(symbol)}`);
  part("digits").replaceChildren(...symbols.map(key));
  part("digits").style.setProperty("--count", `${size > LONGEST_ROW ? Math.ceil(size / 2) : size}`);
  part("digits").style.setProperty("--root", `${Math.ceil(Math.sqrt(size))}`);
  part("digits").classList.toggle("two-rows", size > LONGEST_ROW);
  part("two-figures").hidden = size < 10;
}

export function showPad(game: Game, selected: number, isPencil: boolean, hint?: Hint): void {
  part("pencil").ariaPressed = `${isPencil}`;
  part("digits").classList.toggle("pencil", isPencil);
  part("undo").ariaDisabled = `${!game.can("past")}`;
  part("redo").ariaDisabled = `${!game.can("future")}`;
  part<HTMLInputElement>("complete").checked = game.hasCompleteMarks;
  part("marks-note").textContent = game.hasCompleteMarks
    ? "Checks and hints take the marks of a cell for all that it can be."
    : "Your marks are notes. Checks and hints leave them alone.";
  part("hint").textContent = hint?.label ?? "Hint";
  part("pad").classList.toggle("hinting", Boolean(hint));
  part("pad").classList.toggle("hinted", Boolean(hint?.hasPicture));
  part("hint-back").hidden = !hint?.hasEarlierSlide;
  part("hint-skip").hidden = !hint || hint.slidesLeft < 2;
  const marks = marksOf(game.shownCells()[selected]);
  all("#digits button").forEach((button, index) => {
    const symbol = game.symbols[index];
    button.classList.toggle("done", game.cells.filter((cell) => valueOf(cell) === symbol).length >= game.size);
    button.classList.toggle("marked", marks.includes(symbol));
  });
}
