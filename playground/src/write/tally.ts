// Which counts the margin has: those on the open puzzle, or those of a comparison. The line under the editor says which.

import type { Usage } from "sudocube/workbench";

import { part } from "../dom.js";
import { watch } from "../work.js";
import { editor } from "./editor.js";
import { markCounts } from "./margins.js";
import { shortReason } from "./unfired.js";

/** With only the calls of the script's own file. */
export type Tally = Pick<Usage, "calls" | "stepsByLine" | "classicOnly">;

const NONE: Tally = { calls: [], stepsByLine: [], classicOnly: [] };
const switcher = part("tally");

/** There is none from an edit until the next run, and the margin then keeps what it has. */
let ofPuzzle: Tally | undefined;
let ofComparison: { tally: Tally; puzzles: string } | undefined;
let showsComparison = false;

function draw(): void {
  if (!ofPuzzle) return;
  const totals = showsComparison ? ofComparison : undefined;
  const { calls, stepsByLine, classicOnly } = totals?.tally ?? ofPuzzle;
  markCounts(editor, calls, stepsByLine, (own) => shortReason(own, classicOnly) + (totals ? `, over ${totals.puzzles}` : ""));
  switcher.hidden = !ofComparison;
  switcher.textContent = `Margin: steps on ${totals?.puzzles ?? "this puzzle"}`;
  switcher.title = `Show those on ${totals ? "this puzzle" : ofComparison?.puzzles}`;
}

export function forgetPuzzleTally(): void {
  ofPuzzle = undefined;
}

export function showPuzzleTally(tally = NONE): void {
  ofPuzzle = tally;
  draw();
}

/** @param totals Those of the comparison on show, if that is of the script as it now is. */
export function offerComparisonTally(totals?: typeof ofComparison): void {
  if (totals === ofComparison) return;
  ofComparison = totals;
  showsComparison = true;
  draw();
}

export function startTallies(): void {
  switcher.onclick = () => {
    showsComparison = !showsComparison;
    draw();
  };
  watch(["puzzle"], () => (showsComparison = false));
  watch(["scriptId"], () => (switcher.hidden = true));
}
