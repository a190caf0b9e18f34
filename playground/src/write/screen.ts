// The Write screen, which starts when this file is loaded. A check of the script comes first, and all else follows from it.

import "./markup.js";

import { part } from "../dom.js";
import { kindOf, watchScript } from "../open-script.js";
import { watch, work } from "../work.js";
import { failure } from "../worker-queue.js";
import { check } from "./assistance.js";
import { showComparison, startComparisons } from "./compare.js";
import { showDraft, startDrafts } from "./draft.js";
import { editor, followOpenScript, startEditor } from "./editor.js";
import { startPanels } from "./panels.js";
import { listProblems } from "./problems.js";
import { forgetRun, showRun, startRuns } from "./run.js";
import { startTallies } from "./tally.js";
import { startTemplates } from "./templates.js";
import { showTests } from "./tests.js";
import { offerUnits, startUnits } from "./units.js";
import { offerPatterns, startWhy } from "./why.js";

/** What takes a run of the script waits for this pause in the typing, in milliseconds. */
const PAUSE = 150;

let isChecking = false;
/** Whether the script or a unit has changed since the check began. */
let hasChanged = false;
let afterPause: number | undefined;

async function checkAndRun(): Promise<void> {
  let checked;
  do {
    hasChanged = false;
    checked = await check(editor);
  } while (!checked || hasChanged);
  const { findings, summary } = checked;
  listProblems(findings);
  const isSound = !findings.some((finding) => finding.isError);
  clearTimeout(afterPause);
  afterPause = setTimeout(() => {
    if (work.screen !== "write") return;
    offerUnits(summary.units);
    offerPatterns(summary.patterns, isSound);
    showTests(summary.examples, isSound);
    showRun(isSound);
    showDraft(isSound);
  }, PAUSE);
}

function followWork(): void {
  clearTimeout(afterPause);
  hasChanged = true;
  forgetRun();
  showComparison();
  if (work.screen !== "write") return;
  followOpenScript();
  const kind = kindOf(work.script);
  if (document.body.dataset.file !== kind) document.body.dataset.file = kind;
  // One check runs at a time, so keystrokes cannot pile them up.
  if (isChecking) return;
  isChecking = true;
  checkAndRun()
    .catch(failure((message) => (part("verdict").textContent = message)))
    .finally(() => (isChecking = false));
}

startEditor();
startTemplates();
startPanels();
startRuns();
startTallies();
startWhy();
startUnits();
startDrafts();
startComparisons();
// Not at once: the change may come from within the editor's own update.
watchScript(() => queueMicrotask(followWork));
watch(["screen", "puzzle"], () => queueMicrotask(followWork));
followWork();
