// The Play screen: moves by keyboard and touch, the check, and hints in three stages.

import type { Hint, Step } from "sudocube";

import { all, counted, make, moved, part, sentence } from "./dom.js";
import { Game, marks, marksOf, valueOf } from "./game.js";
import { gridCells, layGrid, showGrid } from "./grid.js";
import { failure, solver } from "./worker-queue.js";
import { SYMBOLS, numberOf } from "./symbols.js";
import * as viewer from "./viewer.js";
import { watch, work } from "./work.js";

const STAGES = ["technique", "where", "step"] as const;
const HINT_LABELS = ["Hint", "Where?", "Show me", "Do it"];

/** The game, with the page that shows its bare board. */
let table: { game: Game; html: string } | undefined;
let selected = 0;
let isPencil = false;
let wrong: number[] = [];
/** How many stages of a hint have been given. */
let stage = 0;
/** The hint once all have, and which of its steps is on show. It has several if it goes on to a digit. */
let hinted: { steps: Step[]; html: string; at: number } | undefined;

function advise(title: string, text = "", className = ""): void {
  part("advice").replaceChildren(...(title ? [make("h2", { className }, title), make("p", {}, text)] : []));
  if (title) part("advice").scrollIntoView({ block: "nearest" });
}

function show(): void {
  if (!table) return;
  const { game } = table;
  // The whole step is shown on the marks that it needs.
  if (!hinted) viewer.fillCells(game.cells);
  showGrid(game, selected, wrong, stage > 1);
  part("pencil").ariaPressed = `${isPencil}`;
  part("digits").classList.toggle("pencil", isPencil);
  part("pad").classList.toggle("hinted", Boolean(hinted));
  part("undo").ariaDisabled = `${!game.can("past")}`;
  part("redo").ariaDisabled = `${!game.can("future")}`;
  part("hint").textContent = hinted && hinted.at < hinted.steps.length - 1 ? "Next" : HINT_LABELS[stage];
  all("#digits button").forEach((button, index) => {
    button.classList.toggle("done", game.cells.filter((cell) => valueOf(cell) === SYMBOLS[index]).length >= game.size);
  });
}

function forgetAdvice(): void {
  solver.abandon();
  if (stage > 0 && table) viewer.show(table.html, 0);
  [stage, hinted, wrong] = [0, undefined, []];
  advise("");
}

function move(act: (game: Game) => void): void {
  if (!table) return;
  act(table.game);
  forgetAdvice();
  show();
  if (table.game.cells.every(valueOf)) check();
}

/** Tells whether there were any. */
function showMistakes({ mistakes = [], message = "" }: Hint, size: number): boolean {
  wrong = mistakes.map(({ cell: [row, column] }) => (row - 1) * size + column - 1);
  if (wrong.length > 0) advise(counted(mistakes.length, "mistake"), sentence(message), "loss");
  return wrong.length > 0;
}

function check(): void {
  if (!table) return;
  const { game } = table;
  forgetAdvice();
  solver.only("mistakes", work.puzzle, game.cells).then(
    ({ hint, solutions }) => {
      const left = game.cells.filter((cell) => !valueOf(cell)).length;
      if (showMistakes(hint, game.size)) return show();
      if (solutions !== 1) advise("No check", "This puzzle does not have exactly one solution.");
      else if (left === 0) advise("Solved", "Every digit is right.", "gain");
      else advise("No mistakes", `${counted(left, "cell")} to go.`, "gain");
      show();
    },
    failure((message) => advise("No check", sentence(message))),
  );
}

function take(game: Game, { place, eliminate }: Step): void {
  const index = ([row, column]: number[]) => (row - 1) * game.size + column - 1;
  const shown = viewer.currentCells();
  place.forEach((candidate) => game.enter(index(candidate), SYMBOLS[candidate[2] - 1]));
  game.play((cell, at) => {
    const gone = eliminate.filter((candidate) => index(candidate) === at).map(([, , digit]) => SYMBOLS[digit - 1]);
    return gone.length > 0 && !valueOf(cell) ? marks(marksOf(shown[at]).filter((mark) => !gone.includes(mark))) : cell;
  });
}

function showHint(html: string, step: number): void {
  viewer.show(html, { step });
  part("advice").replaceChildren(...all("#words > :not(.place)"));
  part("advice").scrollIntoView({ block: "nearest" });
}

function hint(): void {
  if (!table) return;
  const { game } = table;
  if (hinted) {
    const step = hinted.steps[hinted.at];
    if (hinted.at === hinted.steps.length - 1) return move(() => take(game, step));
    showHint(hinted.html, ++hinted.at);
    return show();
  }
  solver.only("hint", work.puzzle, game.cells, STAGES[stage]).then(
    (found) => {
      if (found.steps.length > 0) {
        showHint(found.html, 0);
        if (++stage === STAGES.length) hinted = { steps: found.steps, html: found.html, at: 0 };
      } else if (!showMistakes(found, game.size)) advise("No hint", sentence(found.message ?? ""));
      show();
    },
    failure((message) => advise("No hint", sentence(message))),
  );
}

const write = (symbol: string, isMark: boolean) => move((game) => game[isMark ? "mark" : "enter"](selected, symbol));

const ACTIONS = {
  pencil() {
    isPencil = !isPencil;
    show();
  },
  erase: () => move((game) => game.erase(selected)),
  undo: () => move((game) => game.undo()),
  redo: () => move((game) => game.redo()),
  fill: () => move((game) => game.fillMarks()),
  restart: () => move((game) => game.play((_, index) => game.start[index])),
  check,
  hint,
};

function actionOf(event: KeyboardEvent, game: Game): (() => void) | undefined {
  const key = event.key.toUpperCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return { Z: event.shiftKey ? ACTIONS.redo : ACTIONS.undo, Y: ACTIONS.redo }[key];
  // With Shift, a digit's key types something else; on some layouts only then does it type its digit.
  const digit = event.code.match(/^Digit(\d)$/)?.[1];
  const symbol = digit ?? key;
  if (game.symbols.includes(symbol)) return () => write(symbol, isPencil !== (event.shiftKey && key !== digit));
  const next = moved(selected, game.size, event.key);
  if (next !== undefined) return () => gridCells()[next].focus();
  const isOnButton = event.target instanceof HTMLButtonElement;
  return { BACKSPACE: ACTIONS.erase, DELETE: ACTIONS.erase, "0": ACTIONS.erase, H: hint, " ": isOnButton ? undefined : ACTIONS.pencil }[key];
}

function open(): void {
  table = undefined;
  [stage, hinted, wrong] = [0, undefined, []];
  advise("");
  if (work.screen !== "play") return;
  solver.only("table", work.puzzle).then(
    ({ html, peers, hasMarks }) => {
      viewer.show(html, 0);
      const shown = viewer.currentCells();
      const start = peers.map((_, index) => (hasMarks || valueOf(shown[index] ?? "") ? (shown[index] ?? "") : ""));
      const game = new Game(start, peers);
      table = { game, html };
      selected = Math.max(0, game.cells.findIndex((cell) => !valueOf(cell)));
      layGrid(game.size, (index) => {
        selected = index;
        show();
      });
      const key = (symbol: string) =>
        make("button", { className: "button", title: `Key ${symbol}`, onclick: () => write(symbol, isPencil) }, `${numberOf(symbol)}`);
      part("digits").replaceChildren(...game.symbols.map(key));
      part("digits").style.setProperty("--count", `${game.size > 10 ? game.size / 2 : game.size}`);
      part("digits").style.setProperty("--root", `${Math.ceil(Math.sqrt(game.size))}`);
      show();
    },
    failure((message) => {
      viewer.fail("No board", message);
      advise("No board", sentence(message));
    }),
  );
}

export function startPlay(): void {
  Object.entries(ACTIONS).forEach(([id, act]) => (part(id).onclick = act));
  addEventListener("keydown", (event) => {
    const act = table && !(event.target as Element).closest("dialog") && actionOf(event, table.game);
    if (!act) return;
    event.preventDefault();
    act();
  });
  watch(["screen", "puzzleId"], open);
}
