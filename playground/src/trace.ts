// The trace of the puzzle, which the Solve and Write screens both show.

import { part } from "./dom.js";
import type { Choice } from "./jobs.js";
import { kindOf, openScriptWithUnits, watchScript } from "./open-script.js";
import { failure, solver } from "./worker-queue.js";
import * as viewer from "./viewer.js";
import { MINE, change, watch, work } from "./work.js";

/** The slide on show, if the trace is that of the editor's script. */
let ownSlide: number | undefined;
let onOwnSlide: (index?: number) => void = () => {};

export function followSlides(listener: typeof onOwnSlide): void {
  onOwnSlide = listener;
  listener(ownSlide);
}

function tellOwnSlide(index?: number): void {
  ownSlide = index;
  onOwnSlide(index);
}

function chosen(): Choice {
  if (work.screen !== "write") return work.strategy === MINE ? openScriptWithUnits() : work.strategy;
  // A unit cannot run, but its patterns can be tried on the boards of another trace.
  return kindOf(work.script) === "program" ? openScriptWithUnits() : "";
}

/** Whether the trace on show is that of a script's text, so that an edit outdates it. */
let isOfScript = false;

/** After an edit, the editor's diagnostics have the page to themselves for this many milliseconds. */
const HEAD_START = 12;
let afterEdit: number | undefined;

/** The puzzle that the viewer has the board of, unless a game has taken the viewer. */
let shownPuzzle: string | undefined;

/** A slow run must not leave the last puzzle under the new title. */
function showBoard(puzzle: string): void {
  shownPuzzle = undefined;
  viewer.clear();
  const show = (html: string) => {
    viewer.showBoardAlone(html);
    shownPuzzle = puzzle;
  };
  // The trace fails for the same cause, and tells it.
  solver.ask("startPage", puzzle).then(show, () => {});
}

function showFailure({ name, message }: Error): void {
  tellOwnSlide();
  if (name !== "ScriptError") viewer.fail("No trace", message, name === "Error" ? () => showTrace() : undefined);
  else viewer.fail("The script has an error", work.screen === "write" ? "The trace returns once it is mended." : message);
}

/** Shows the trace of the screen's strategy or another, at the step that it was left on or another. */
export function showTrace(choice = chosen(), at?: { step: number }): void {
  const onSlide: viewer.Listener = (step) => {
    change({ step });
    tellOwnSlide(typeof choice === "string" ? undefined : step);
  };
  const { puzzle } = work;
  const draw = (step: number, inner: number) => solver.ask("slide", puzzle, choice, step, inner);
  isOfScript = typeof choice !== "string";
  clearTimeout(afterEdit);
  solver.abandon();
  if (shownPuzzle === work.puzzle) viewer.wait();
  else showBoard(work.puzzle);
  solver
    .ask("trace", work.puzzle, choice)
    .then((html) => viewer.showOutline(html, at ?? work.step, { draw, onSlide, onFailure: showFailure }))
    .catch(failure((_, error) => showFailure(error)));
}

function followWork(): void {
  if (work.screen === "play") shownPuzzle = undefined;
  else showTrace();
}

function followEdit(): void {
  if (!isOfScript && typeof chosen() === "string") return;
  clearTimeout(afterEdit);
  afterEdit = setTimeout(followWork, HEAD_START);
}

export function startTraces(): void {
  const strategy = part<HTMLSelectElement>("strategy");
  strategy.onchange = () => change({ strategy: strategy.value, step: 0 });
  addEventListener("keydown", (event) => work.screen !== "play" && viewer.press(event));
  watchScript(followEdit);
  watch(["screen", "puzzle", "strategy"], followWork);
  watch(["strategy"], () => (strategy.value = work.strategy));
}
