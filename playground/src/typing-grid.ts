// A grid to type a puzzle into.

import { all, make, moved, part } from "./dom.js";
import { SYMBOLS } from "./symbols.js";

const cells = () => all<HTMLInputElement>("#blank input");

/** The usual boxes: as near to square as can be, and no taller than wide. */
function boxOf(index: number, size: number): number {
  const height = [4, 3, 2].find((rows) => size % rows === 0 && rows * rows <= size) ?? 1;
  const band = Math.floor(index / size / height);
  return band * height + Math.floor((index % size) / (size / height));
}

function cell(index: number, size: number): HTMLInputElement {
  const input = make("input", {
    ariaLabel: `Row ${Math.floor(index / size) + 1}, column ${(index % size) + 1}`,
    autocomplete: "off",
    inputMode: size > 9 ? "text" : "numeric",
    tabIndex: index === 0 ? 0 : -1,
  });
  input.onfocus = () => {
    cells().forEach((other) => (other.tabIndex = other === input ? 0 : -1));
    input.select();
  };
  input.onkeydown = (event) => {
    const next = event.key === "Backspace" && !input.value ? index - 1 : moved(index, size, event.key);
    if (next === undefined) return;
    event.preventDefault();
    cells()[next]?.focus();
  };
  // Each symbol or blank moves on, so a puzzle can be typed, or pasted, in one go.
  input.oninput = (event) => {
    const isDigit = (symbol: string) => SYMBOLS.slice(0, size).includes(symbol);
    const text = ((event as InputEvent).data ?? input.value).toUpperCase();
    const symbols = [...text].filter((symbol) => isDigit(symbol) || (text === " " ? true : "0._".includes(symbol)));
    const rest = cells().slice(index);
    input.value = "";
    symbols.slice(0, rest.length).forEach((symbol, at) => (rest[at].value = isDigit(symbol) ? symbol : ""));
    rest[Math.min(symbols.length, rest.length - 1)].focus();
  };
  return input;
}

/** @param regions For each cell, its region if that is not its usual box. */
export function drawGrid(line: string, regions: (number | null | undefined)[] = []): void {
  const size = Math.sqrt(line.length);
  const regionOf = (index: number) => regions[index] ?? boxOf(index, size);
  const inputs = [...line].map((symbol, index) => {
    const input = cell(index, size);
    input.value = symbol === "." ? "" : symbol;
    input.classList.toggle("top", index >= size && regionOf(index) !== regionOf(index - size));
    input.classList.toggle("left", index % size > 0 && regionOf(index) !== regionOf(index - 1));
    return input;
  });
  part("blank").style.setProperty("--size", `${size}`);
  part("blank").replaceChildren(...inputs);
}

export function typedLine(): string {
  return cells().map((input) => input.value || ".").join("");
}

export function markSuspects(suspects: number[]): void {
  cells().forEach((input, index) => (input.ariaInvalid = suspects.includes(index) ? "true" : null));
}

export function focusOnGrid(): void {
  cells()[0].focus();
}
