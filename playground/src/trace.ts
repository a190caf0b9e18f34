// The trace of the puzzle, which the Solve and Write screens both show.

import { part } from "./dom.js";
import type { Choice } from "./jobs.js";
import { failure, solver } from "./worker-queue.js";
import * as viewer from "./viewer.js";
import { MINE, change, watch, work } from "./work.js";

/** Told of the line of the editor's script that took the step on show. */
let onLine: (line?: number) => void = () => {};

export function followLines(listener: typeof onLine): void {
  onLine = listener;
}

function chosen(): Choice {
  return work.screen === "write" || work.strategy === MINE ? { text: work.script } : work.strategy;
}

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
  onLine();
  if (name !== "ScriptError") viewer.fail("No trace", message, name === "Error" ? () => showTrace() : undefined);
  else viewer.fail("The script has an error", work.screen === "write" ? "The trace returns once it is mended." : message);
}

/** Shows the trace of the screen's strategy or another, at the step that it was left on or another. */
export function showTrace(choice = chosen(), at?: { step: number }): void {
  const onSlide: viewer.Listener = (step, line) => {
    change({ step });
    onLine(typeof choice === "string" ? undefined : line);
  };
  const draw = (step: number, inner: number) => solver.ask("slide", step, inner);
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

export function startTraces(): void {
  const strategy = part<HTMLSelectElement>("strategy");
  strategy.onchange = () => change({ strategy: strategy.value, step: 0 });
  addEventListener("keydown", (event) => work.screen !== "play" && viewer.press(event));
  watch(["screen", "puzzle", "strategy"], followWork);
  watch(["script"], () => typeof chosen() !== "string" && followWork());
  watch(["strategy"], () => (strategy.value = work.strategy));
}
