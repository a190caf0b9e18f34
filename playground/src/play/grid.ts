// The cells that a player points at. They lie over the viewer's picture, which draws the digits.

import { all, make, part } from "../dom.js";
import { numberOf } from "../symbols.js";
import { fillCells, picture } from "../viewer.js";
import type { Advice } from "./advice.js";
import { isGiven, marksOf, valueOf } from "./cell.js";
import type { Game } from "./game.js";

const SPOKEN: Record<string, string> = { g: "given", e: "entered", m: "marks" };
/** On a larger board, a fixed place for each mark would leave it too small to read. The marks then share the cell. */
const LARGEST_WITH_FIXED_MARKS = 9;

export const gridCells = (): HTMLElement[] => all("#grid [role=gridcell]");

/** Lays a grid of this size over the cells of the picture, whatever stands around them. */
export function layGrid(size: number, onSelect: (index: number) => void): void {
  const view = picture().viewBox.baseVal;
  const [first, second] = all<SVGGElement>("#cells > g").map((cell) => cell.transform.baseVal[0].matrix);
  const side = (second.e - first.e) * size;
  Object.assign(part("grid").style, {
    left: `${(100 * (first.e - view.x)) / view.width}%`,
    top: `${(100 * (first.f - view.y)) / view.height}%`,
    width: `${(100 * side) / view.width}%`,
    height: `${(100 * side) / view.height}%`,
  });
  part("grid").style.setProperty("--size", `${size}`);
  const cell = (index: number) => make("div", { role: "gridcell", tabIndex: -1, onfocus: () => onSelect(index) });
  const row = (top: number) => make("div", { role: "row" }, ...Array.from({ length: size }, (_, left) => cell(top * size + left)));
  part("grid").replaceChildren(...Array.from({ length: size }, (_, top) => row(top)));
}

/** All marks have one size: the largest at which those of the fullest cell fit. */
function sizeMarks(cells: string[]): void {
  const most = Math.max(...cells.map((cell) => marksOf(cell).length));
  part("grid").dataset.across = `${most <= 4 ? 2 : most <= 12 ? 3 : 4}`;
}

function writeMarks(element: HTMLElement, marks: string[]): void {
  if (element.dataset.marks === marks.join("")) return;
  element.dataset.marks = marks.join("");
  element.replaceChildren(...marks.map((mark) => make("span", {}, `${numberOf(mark)}`)));
}

/** @param hasHintPicture Whether a hint has drawn the cells, with the marks that it needs. */
export function showGrid(game: Game, selected: number, advice: Advice | undefined, hasHintPicture: boolean): void {
  const { wrong = [], pointed = [] } = advice ?? {};
  const cells = game.shownCells();
  const writesMarks = game.size > LARGEST_WITH_FIXED_MARKS && !hasHintPicture;
  if (!hasHintPicture) fillCells(cells.map((cell) => (writesMarks && !valueOf(cell) ? "" : cell)));
  if (writesMarks) sizeMarks(cells);
  const followsSelection = !hasHintPicture && pointed.length === 0;
  const digit = valueOf(cells[selected]);
  gridCells().forEach((element, index) => {
    const cell = cells[index];
    const [kind, ...symbols] = cell;
    const clashes = valueOf(cell) !== "" && game.peersWith(index, valueOf(cell)).length > 0;
    const place = `Row ${Math.floor(index / game.size) + 1}, column ${(index % game.size) + 1}`;
    const remark = wrong.includes(index) ? ", a mistake" : clashes ? ", repeated" : "";
    element.ariaLabel = `${place}: ${[SPOKEN[kind] ?? "empty", ...symbols.map(numberOf)].join(" ")}${remark}`;
    element.ariaSelected = `${index === selected}`;
    element.ariaReadOnly = `${isGiven(cell)}`;
    element.tabIndex = index === selected ? 0 : -1;
    element.classList.toggle("wrong", wrong.includes(index));
    element.classList.toggle("clash", clashes);
    element.classList.toggle("pointed", pointed.includes(index));
    element.classList.toggle("seen", followsSelection && game.board.peers[selected].includes(index));
    element.classList.toggle("alike", followsSelection && digit !== "" && valueOf(cell) === digit);
    writeMarks(element, writesMarks ? marksOf(cell) : []);
  });
}
