// The Play screen: it turns keys and touches into moves, checks and hints.

import { moved, part, sentence } from "../dom.js";
import { watchItems } from "../store/items.js";
import { symbolOf } from "../symbols.js";
import * as viewer from "../viewer.js";
import { watch, work } from "../work.js";
import { failure, solver } from "../worker-queue.js";
import { type Advice, showAdvice } from "./advice.js";
import { valueOf } from "./cell.js";
import { faultIn, isSolved, verdictOn } from "./check.js";
import { Game } from "./game.js";
import { gridCells, layGrid, showGrid } from "./grid.js";
import { Hint } from "./hint.js";
import { enablePad, layPad, showPad } from "./pad.js";

/** A figure typed within this many milliseconds of a 1 makes one number with it. */
const SECOND_FIGURE = 1200;

let game: Game | undefined;
let selected = 0;
let isPencil = false;
let advice: Advice | undefined;
let hint: Hint | undefined;
/** A 1 that was just typed on a board with digits of two figures, and whether it changed the cell. */
let firstFigure: { time: number; isMark: boolean; hasMoved: boolean } | undefined;

function show(): void {
  if (!game) return;
  showGrid(game, selected, advice, Boolean(hint?.hasPicture));
  showPad(game, selected, isPencil, hint);
}

function advise(next?: Advice): void {
  advice = next;
  showAdvice(advice);
  show();
}

function dismiss(): void {
  solver.abandon();
  if (game && hint?.hasPicture) viewer.show(game.board.html);
  hint = undefined;
  advise();
}

function adviseOfFailure(title: string): (error: Error) => void {
  return failure((message) => advise({ title, paragraphs: [sentence(message)] }));
}

async function check(game: Game): Promise<void> {
  dismiss();
  const review = await solver.only("review", game.board.puzzle, game.position());
  if (isSolved(review, game)) game.markSolved();
  advise(verdictOn(review, game));
}

/** What was said of the last position is dropped, and a full grid is checked. */
function followPosition(): void {
  firstFigure = undefined;
  dismiss();
  if (game?.emptyCount === 0) ACTIONS.check();
}

function move(act: (game: Game) => void): void {
  if (!game) return;
  game.load();
  act(game);
  followPosition();
}

async function startHint(game: Game): Promise<void> {
  if (game.emptyCount === 0) return check(game);
  const fault = faultIn(await solver.only("review", game.board.puzzle, game.position()));
  if (fault) return advise(fault);
  const nudge = await solver.only("nudge", game.board.puzzle, game.position());
  if (nudge.steps.length === 0) return advise({ title: "No hint", paragraphs: [sentence(nudge.message ?? "")] });
  hint = new Hint(game, nudge);
  advise(hint.advice());
}

async function goOnWithHint(game: Game): Promise<void> {
  const current = hint;
  if (!current) return startHint(game);
  if (current.isTold) return move(() => current.take());
  await current.goOn();
  advise(current.advice());
}

function turnHint(slides: number): void {
  hint?.turn(slides);
  advise(hint?.advice());
}

function write(symbol: string, isMark: boolean): void {
  move((game) => {
    if (!isMark) game.enter(selected, symbol);
    else if (game.peersWith(selected, symbol).length === 0) game.mark(selected, symbol);
  });
  // Such a mark would be hidden at once, which looks like a dead key.
  const seen = game && isMark && !valueOf(game.cells[selected]) ? game.peersWith(selected, symbol) : [];
  if (seen.length > 0) advise({ title: "No mark there", paragraphs: ["This cell sees that digit already."], pointed: seen });
}

function typeFigure(game: Game, figure: number, isMark: boolean): void {
  const first = firstFigure;
  if (first && performance.now() - first.time < SECOND_FIGURE && 10 + figure <= game.size) {
    if (first.hasMoved) game.undo();
    return write(symbolOf(10 + figure), first.isMark);
  }
  if (figure === 0) return ACTIONS.erase();
  if (figure > game.size) return;
  const before = game.cells[selected];
  write(symbolOf(figure), isMark);
  if (figure === 1) firstFigure = { time: performance.now(), isMark, hasMoved: game.cells[selected] !== before };
}

/** By the ids of their buttons. */
const ACTIONS = {
  pencil() {
    isPencil = !isPencil;
    firstFigure = undefined;
    show();
  },
  erase: () => move((game) => game.erase(selected)),
  undo: () => move((game) => game.undo()),
  redo: () => move((game) => game.redo()),
  fill: () => move((game) => game.fillMarks()),
  complete: () => move((game) => game.setCompleteMarks(!game.hasCompleteMarks)),
  restart() {
    move((game) => game.restart());
    if (game?.can("past")) advise({ title: "Restarted", paragraphs: ["Undo brings your game back."] });
  },
  check: (): void => void (game && check(game).catch(adviseOfFailure("No check"))),
  hint: (): void => void (game && goOnWithHint(game).catch(adviseOfFailure("No hint"))),
  "hint-back": () => turnHint(-1),
  "hint-skip": () => turnHint(Infinity),
  dismiss,
};

function actionOf(event: KeyboardEvent, game: Game): (() => void) | undefined {
  const key = event.key.toUpperCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return { Z: event.shiftKey ? ACTIONS.redo : ACTIONS.undo, Y: ACTIONS.redo }[key];
  // With Shift, a digit's key types something else; on some layouts only then does it type its digit.
  const figure = event.code.match(/^Digit(\d)$/)?.[1];
  const symbol = figure ?? key;
  const isMark = isPencil !== (event.shiftKey && key !== figure);
  if (/^\d$/.test(symbol)) return () => typeFigure(game, Number(symbol), isMark);
  if (game.symbols.includes(symbol)) return () => write(symbol, isMark);
  const next = moved(selected, game.size, event.key);
  if (next !== undefined) return () => gridCells()[next].focus();
  if (key === " ") return (event.target as Element).matches("button, input") ? undefined : ACTIONS.pencil;
  return { BACKSPACE: ACTIONS.erase, DELETE: ACTIONS.erase, H: ACTIONS.hint, ESCAPE: dismiss }[key];
}

function select(index: number): void {
  if (index !== selected) firstFigure = undefined;
  selected = index;
  show();
}

function focusOnBoard(): void {
  gridCells()[selected]?.focus({ preventScroll: true });
}

async function open(): Promise<void> {
  game = undefined;
  hint = undefined;
  advise();
  enablePad(false);
  if (work.screen !== "play") return;
  viewer.clear();
  const board = await solver.only("board", work.puzzle);
  viewer.show(board.html);
  game = new Game(board);
  selected = Math.max(0, game.cells.findIndex((cell) => !valueOf(cell)));
  layGrid(game.size, select);
  layPad(game, (symbol) => write(symbol, isPencil));
  enablePad(true);
  followPosition();
}

export function startPlay(): void {
  Object.entries(ACTIONS).forEach(([id, act]) => (part(id).onclick = act));
  // A button that was clicked would keep the focus, and Space would press it again. A key's click has no `detail`.
  addEventListener("click", ({ detail, target }) => {
    const isOnControl = (target as Element).closest("#pad button, #pad label, #screens button, #zoom");
    if (detail > 0 && isOnControl && work.screen === "play") setTimeout(focusOnBoard);
  });
  addEventListener("keydown", (event) => {
    const act = game && !(event.target as Element).closest("dialog") && actionOf(event, game);
    if (!act) return;
    event.preventDefault();
    act();
  });
  watch(["screen", "puzzleId"], () => open().catch(adviseOfFailure("No board")));
  watchItems(() => game?.load() && followPosition());
}
