// The script's run on the open puzzle, shown on the script: its outcome, its counts, and the line that took the step on show.

import type { CallCount, Usage } from "sudocube/workbench";

import { counted, part, sentence } from "../dom.js";
import { kindOf, openScriptWithUnits } from "../open-script.js";
import { work } from "../work.js";
import { WorkerQueue, failure } from "../worker-queue.js";
import { editor } from "./editor.js";
import { markFired, watchMargin } from "./margins.js";
import { type ShownStep, showBoardAfter, showNextStep, watchShownStep } from "./shown-step.js";
import { forgetPuzzleTally, showPuzzleTally } from "./tally.js";
import { markInUnit } from "./units.js";
import { askAbout, listUnfired } from "./why.js";

const profiler = new WorkerQueue("Counting each line's steps…");

let usage: Usage | undefined;
let shown: ShownStep | undefined;

/** The script's own line for a step, which for one inside a unit is the line that called it. */
const ownLine = (step: Usage["steps"][number]) => step.caller ?? step.line;

function ownCalls(): CallCount[] {
  const { file } = openScriptWithUnits();
  return usage?.calls.filter((call) => call.file === file) ?? [];
}

function markShownStep(): void {
  const step = shown && usage?.steps[shown.number - 1];
  const isOwn = shown?.file === 0;
  markFired(editor, isOwn ? shown?.line : (step && ownLine(step)) || undefined);
  markInUnit(isOwn ? undefined : shown);
}

function describe({ outcome, message, rating, grade, empty, steps }: Usage): string {
  const taken = counted(steps.length, "step");
  if (outcome === "solved") return `Solved in ${taken}, rated ${rating.toFixed(1)}${grade ? `, ${grade}` : ""}`;
  if (outcome === "stuck") return `Stuck after ${taken}, with ${counted(empty, "cell")} empty`;
  return sentence(message ?? outcome);
}

/** Says what the script has come to, beside its problems. */
export function showOutcome(text: string): void {
  part("outcome").textContent = text;
  part("bench").classList.remove("outdated");
}

/** Dims all that was said of the last run. Taking it away would make the lines jump at each keystroke. */
export function forgetRun(): void {
  profiler.abandon();
  usage = undefined;
  forgetPuzzleTally();
  part("bench").classList.add("outdated");
}

function showUsage(found: Usage | undefined, outcome: string): void {
  usage = found;
  const calls = ownCalls();
  showPuzzleTally(found && { ...found, calls });
  listUnfired(calls, found?.classicOnly ?? [], askWhereTried);
  markShownStep();
  showOutcome(outcome);
}

export function showRun(isSound: boolean): void {
  const kind = kindOf(work.script);
  if (kind === "puzzle") return showUsage(undefined, "");
  if (kind === "unit") return showUsage(undefined, "A unit has no run. The trace is the default strategy's.");
  // The counts stay dimmed while an error is being mended.
  if (!isSound) return part("outcome").replaceChildren();
  profiler.only("usage", work.puzzle, openScriptWithUnits()).then(
    (found) => showUsage(found, describe(found)),
    failure((message) => showUsage(undefined, sentence(message))),
  );
}

/**
 * The run does not note where a call was tried. Most often it was passed on the way to a step of a later line, or to the
 * end of a run that got stuck. The answer says so if the board is another.
 */
function askWhereTried(call: CallCount): void {
  const steps = usage?.steps ?? [];
  const passed = steps.findIndex((step) => ownLine(step) > call.line);
  if (call.tries > 0 && passed >= 0) showBoardAfter(passed);
  else if (call.tries > 0 && usage?.outcome === "stuck") showBoardAfter(steps.length);
  askAbout(call);
}

/** Goes to the next step that the line took, or says why it took none. */
function followLine(line: number): void {
  const calls = ownCalls().filter((call) => call.line === line);
  if (calls.length > 0 && calls.every((call) => call.hits === 0)) return askWhereTried(calls[0]);
  showNextStep(line, usage?.steps.map(ownLine) ?? []);
}

export function startRuns(): void {
  watchMargin(followLine);
  watchShownStep((step) => {
    shown = step;
    markShownStep();
  });
}
