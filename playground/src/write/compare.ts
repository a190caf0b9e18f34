// The panel "Compare": the script against a bundled strategy. Results go as soon as the rival, the puzzles or the script are others.

import { proxy } from "comlink";
import type { Script } from "sudocube";
import type { Comparison } from "sudocube/workbench";

import { pastedCollection, watchCollection } from "../collection.js";
import { all, counted, make, part, sentence, toast } from "../dom.js";
import { kindOf, openScriptWithUnits } from "../open-script.js";
import { showTrace } from "../trace.js";
import { MINE, openPuzzle, watch, work } from "../work.js";
import { WorkerQueue, failure } from "../worker-queue.js";
import { comparisonParts } from "./comparison-tables.js";
import { editor } from "./editor.js";
import { markHits } from "./margins.js";
import { bundledScripts } from "./templates.js";
import { shortReason } from "./unfired.js";

/** What a comparison was asked. */
interface Input {
  script: Script;
  rival: string;
  puzzles: string[];
  /** What the puzzles are called: random or pasted. */
  field: string;
}

// It has its own progress bar and its own Stop.
const comparer = new WorkerQueue();
const opener = new WorkerQueue("Looking for where the traces part…");
const rival = part<HTMLSelectElement>("rival");
const field = part<HTMLSelectElement>("field");
const progress = part<HTMLProgressElement>("comparison-progress");
const results = part("comparison-results");

let randomPuzzles: string[] | undefined;
/** The comparison that is running, and how many puzzles it has done. */
let running: { done: number } | undefined;

function say(text: string, isCaution = false): void {
  Object.assign(part("comparison-note"), { textContent: text, className: isCaution ? "caution" : "" });
}

function setRunning(run: typeof running): void {
  running = run;
  progress.hidden = part("stop-comparison").hidden = !run;
}

function clear(): void {
  comparer.abandon();
  setRunning(undefined);
  results.replaceChildren();
  results.classList.remove("outdated");
  say("");
}

/** The puzzle opens beside the user's own, which stay in My work. */
async function openParting({ rival, puzzles, field }: Input, number: number): Promise<void> {
  const puzzle = puzzles[number - 1];
  const script = openScriptWithUnits();
  const shared = await opener.only("sharedSteps", puzzle, script, rival);
  if (script.text !== work.script) return;
  openPuzzle(`${field === "random" ? "Random" : "Pasted"} puzzle ${number}`, puzzle);
  const side = (name: string) => {
    const button = make("button", {}, name);
    button.onclick = () => {
      all("#sides button").forEach((other) => (other.ariaPressed = `${other === button}`));
      showTrace(name === MINE ? script : name, { step: shared + 1 });
    };
    return button;
  };
  const sides = [MINE, rival].map(side);
  part("sides").replaceChildren(make("span", {}, `After ${counted(shared, "step")} alike:`), ...sides);
  part("sides").hidden = false;
  sides[0].click();
  sides[0].focus({ preventScroll: true });
  part("frame").scrollIntoView({ block: "nearest" });
}

function show(input: Input, comparison: Comparison): void {
  const open = (number: number) => openParting(input, number).catch(failure(toast));
  results.replaceChildren(...comparisonParts(comparison, open));
}

async function compare(): Promise<void> {
  clear();
  if (kindOf(work.script) !== "program") return say("Only a program can be compared.");
  const run = { done: 0 };
  const script = openScriptWithUnits();
  setRunning(run);
  progress.removeAttribute("value");
  say("Starting…");
  const puzzles = field.value === "pasted" ? pastedCollection() : (randomPuzzles ??= await comparer.only("randomPuzzles"));
  const input = { script, rival: rival.value, puzzles, field: field.value };
  const onProgress = (soFar: Comparison) => {
    if (running !== run) return;
    run.done = soFar.puzzles;
    Object.assign(progress, { max: puzzles.length, value: soFar.puzzles });
    say(`${soFar.puzzles.toLocaleString("en")} of ${counted(puzzles.length, "puzzle")} so far`);
    show(input, soFar);
  };
  const comparison = await comparer.only("compare", script, input.rival, puzzles, proxy(onProgress));
  setRunning(undefined);
  say(`${work.scriptName} (${MINE}) against ${input.rival}, on ${counted(comparison.puzzles, `${input.field} puzzle`)}`);
  show(input, comparison);
  const calls = comparison.calls.filter((call) => call.file === MINE);
  markHits(editor, calls, (own) => `${shortReason(own)}, over ${counted(comparison.puzzles, "puzzle")}`);
}

function stop(): void {
  if (!running) return;
  comparer.abandon();
  say(`Stopped after ${counted(running.done, "puzzle")}.`, true);
  setRunning(undefined);
}

/** The old figures stay in view, as the thing to beat, and say that they are old. */
function followEdit(): void {
  stop();
  if (!results.hasChildNodes()) return say("");
  results.classList.add("outdated");
  say("These results are of the script before your last change. Run it again.", true);
}

function followCollection(): void {
  const count = pastedCollection().length;
  Object.assign(field.options[1], { hidden: count === 0, text: `the ${counted(count, "pasted puzzle")}` });
  if (field.value === "pasted") clear();
}

async function listRivals(): Promise<void> {
  const strategies = (await bundledScripts()).filter((script) => !script.unit);
  rival.append(...strategies.map(({ name, summary }) => Object.assign(new Option(name), { title: summary })));
  rival.value = "human";
}

export function startComparisons(): void {
  part("comparison-form").onsubmit = (event) => {
    event.preventDefault();
    compare().catch(
      failure((message, { name }) => {
        setRunning(undefined);
        say(name === "ScriptError" ? "Mend the script first." : sentence(message), true);
      }),
    );
  };
  part("stop-comparison").onclick = stop;
  rival.onchange = field.onchange = clear;
  watchCollection(followCollection);
  followCollection();
  watch(["script"], followEdit);
  watch(["scriptId"], clear);
  watch(["screen", "puzzle", "script"], () => (part("sides").hidden = true));
  listRivals().catch(failure(toast));
}
