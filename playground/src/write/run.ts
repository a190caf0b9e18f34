// The script's run on the open puzzle, shown on the script: its outcome, its hits, and the line that took the step on show.

import type { Usage } from "sudocube/workbench";

import { counted, part, sentence } from "../dom.js";
import { kindOf, openScriptWithUnits } from "../open-script.js";
import { MINE, work } from "../work.js";
import { WorkerQueue, failure } from "../worker-queue.js";
import { editor } from "./editor.js";
import { markFired, markHits, watchMargin } from "./margins.js";
import { type ShownStep, showNextStep, watchShownStep } from "./shown-step.js";
import { shortReason } from "./unfired.js";
import { markInUnit } from "./units.js";
import { askAbout, listUnfired } from "./why.js";

const profiler = new WorkerQueue("Counting each line's steps…");

let usage: Usage | undefined;
let shown: ShownStep | undefined;

/** The script's own line for a step, which for one inside a unit is the line that called it. */
const ownLine = (step: Usage["steps"][number]) => (step.file === MINE ? step.line : step.caller);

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
  part("bench").classList.add("outdated");
}

function showUsage(found: Usage | undefined, outcome: string): void {
  usage = found;
  const calls = found?.calls.filter((call) => call.file === MINE) ?? [];
  markHits(editor, calls, (own) => shortReason(own, found?.classicOnly));
  listUnfired(calls, found?.classicOnly ?? []);
  markShownStep();
  showOutcome(outcome);
}

export function showRun(isSound: boolean): void {
  const kind = kindOf(work.script);
  if (kind === "puzzle") return showUsage(undefined, "");
  if (kind === "unit") return showUsage(undefined, "A unit has no run. The trace is the default strategy's.");
  // The hits stay dimmed while an error is being mended.
  if (!isSound) return part("outcome").replaceChildren();
  profiler.only("usage", work.puzzle, openScriptWithUnits()).then(
    (found) => showUsage(found, describe(found)),
    failure((message) => showUsage(undefined, sentence(message))),
  );
}

/** Goes to the next step that the line took, or says why it took none. */
function followLine(line: number): void {
  const calls = usage?.calls.filter((call) => call.file === MINE && call.line === line) ?? [];
  if (calls.length > 0 && calls.every((call) => call.hits === 0)) return askAbout(calls[0].call);
  showNextStep(line, usage?.steps.map(ownLine) ?? []);
}

export function startRuns(): void {
  watchMargin(followLine);
  watchShownStep((step) => {
    shown = step;
    markShownStep();
  });
}
