// The panel "Compare": the script against a bundled strategy. Each choice of script, rival and puzzles keeps its last results.

import { proxy } from "comlink";
import type { Script } from "sudocube";
import type { Comparison } from "sudocube/workbench";

import { isCollectionLost, pastedCollection, watchCollection } from "../collection.js";
import { all, counted, make, part, sentence, toast } from "../dom.js";
import { kindOf, openScriptWithUnits, usedUnits, watchScript } from "../open-script.js";
import { showTrace } from "../trace.js";
import { openPuzzle, watch, work } from "../work.js";
import { WorkerQueue, failure } from "../worker-queue.js";
import { comparisonParts } from "./comparison-tables.js";
import { type Tally, offerComparisonTally } from "./tally.js";
import { bundledScripts } from "./templates.js";

/** What a comparison was asked, and what it has found so far. */
interface Run {
  script: Script;
  /** The texts of the units that the script used, as JSON. */
  units: string;
  rival: string;
  /** What the puzzles are called: random or pasted. */
  field: string;
  puzzles: string[];
  found?: Comparison;
  /** It has them once it has come to its end. */
  totals?: { tally: Tally; puzzles: string };
}

// It has its own progress bar and its own Stop.
const comparer = new WorkerQueue();
const opener = new WorkerQueue("Looking for where the traces part…");
const rival = part<HTMLSelectElement>("rival");
const field = part<HTMLSelectElement>("field");
const progress = part<HTMLProgressElement>("comparison-progress");
const results = part("comparison-results");

/** The last for each choice. */
const runs = new Map<string, Run>();
const choice = () => `${work.scriptId} ${rival.value} ${field.value}`;

let randomPuzzles: string[] | undefined;
let running: Run | undefined;
/** That whose tables are on show. */
let drawn: Comparison | undefined;

function say(text: string, isCaution = false): void {
  Object.assign(part("comparison-note"), { textContent: text, className: isCaution ? "caution" : "" });
}

/** The puzzle opens beside the user's own, which stay in My work. */
async function openParting({ rival, puzzles, field }: Run, number: number): Promise<void> {
  const puzzle = puzzles[number - 1];
  const script = openScriptWithUnits();
  const shared = await opener.only("sharedSteps", puzzle, script, rival);
  if (script.text !== work.script) return;
  openPuzzle(`${field === "random" ? "Random" : "Pasted"} puzzle ${number}`, puzzle);
  const side = (strategy: Script | string) => {
    const button = make("button", {}, typeof strategy === "string" ? strategy : strategy.file);
    button.onclick = () => {
      all("#sides button").forEach((other) => (other.ariaPressed = `${other === button}`));
      showTrace(strategy, { step: shared + 1 });
    };
    return button;
  };
  const sides = [script, rival].map(side);
  part("sides").replaceChildren(make("span", {}, `After ${counted(shared, "step")} alike:`), ...sides);
  part("sides").hidden = false;
  sides[0].click();
  sides[0].focus({ preventScroll: true });
  part("frame").scrollIntoView({ block: "nearest" });
}

/** What has changed since a run, if anything has. */
function changeSince(run: Run): string | undefined {
  if (run.script.text !== work.script) return "the script";
  if (run.units !== JSON.stringify(usedUnits())) return "a unit";
  if (run.field === "pasted" && run.puzzles !== pastedCollection()) return "the pasted puzzles";
  return undefined;
}

function drawTables(run?: Run): void {
  if (run?.found === drawn) return;
  drawn = run?.found;
  if (!run?.found) return results.replaceChildren();
  const open = (number: number) => openParting(run, number).catch(failure(toast));
  results.replaceChildren(...comparisonParts(run.found, open));
}

function sayProgress({ found, puzzles }: Run): void {
  if (!found) {
    progress.removeAttribute("value");
    return say("Starting…");
  }
  Object.assign(progress, { max: puzzles.length, value: found.puzzles });
  say(`${found.puzzles.toLocaleString("en")} of ${counted(puzzles.length, "puzzle")} so far`);
}

function stop(): void {
  comparer.abandon();
  running = undefined;
}

/** Shows the run of the present choice. Old figures stay in view, as the thing to beat, and say that they are old. */
export function showComparison(): void {
  const run = runs.get(choice());
  const changed = run && changeSince(run);
  if (running && (running !== run || changed)) stop();
  progress.hidden = part("stop-comparison").hidden = !running;
  drawTables(run);
  results.classList.toggle("outdated", Boolean(changed));
  offerComparisonTally(changed ? undefined : run?.totals);
  if (running) sayProgress(running);
  else if (!run?.found) say(isCollectionLost() ? "The pasted puzzles were too many to keep over a reload. Paste them again to compare on them." : "");
  else if (changed) say(`These results are from before your last change of ${changed}. Run it again.`, true);
  else if (run.totals) say(`${run.script.file} against ${run.rival}, on ${run.totals.puzzles}`);
  else say(`Stopped after ${counted(run.found.puzzles, "puzzle")}.`, true);
}

async function compare(): Promise<void> {
  stop();
  if (kindOf(work.script) !== "program") return say("Only a program can be compared.");
  const script = openScriptWithUnits();
  const run: Run = { script, units: JSON.stringify(usedUnits()), rival: rival.value, field: field.value, puzzles: pastedCollection() };
  runs.set(choice(), run);
  running = run;
  showComparison();
  if (run.field === "random") run.puzzles = randomPuzzles ??= await comparer.only("randomPuzzles");
  const onProgress = (soFar: Comparison) => {
    if (running !== run) return;
    run.found = soFar;
    showComparison();
  };
  const found = await comparer.only("compare", script, run.rival, run.puzzles, proxy(onProgress));
  const tally = { calls: found.calls.filter((call) => call.file === script.file), stepsByLine: found.stepsByLine, classicOnly: [] };
  run.found = found;
  run.totals = { tally, puzzles: counted(found.puzzles, `${run.field} puzzle`) };
  running = undefined;
  showComparison();
}

function followCollection(): void {
  const count = pastedCollection().length;
  Object.assign(field.options[1], { hidden: count === 0, text: `the ${counted(count, "pasted puzzle")}` });
  showComparison();
}

async function listRivals(): Promise<void> {
  const strategies = (await bundledScripts()).filter((script) => !script.unit);
  rival.append(...strategies.map(({ name, summary }) => Object.assign(new Option(name), { title: summary.replaceAll("`", "") })));
  rival.value = "human";
}

export function startComparisons(): void {
  const end = () => {
    stop();
    showComparison();
  };
  part("comparison-form").onsubmit = (event) => {
    event.preventDefault();
    compare().catch(
      failure((message, { name }) => {
        end();
        say(name === "ScriptError" ? "Mend the script first." : sentence(message), true);
      }),
    );
  };
  part("stop-comparison").onclick = end;
  rival.onchange = field.onchange = showComparison;
  watchCollection(followCollection);
  followCollection();
  const hideSides = () => (part("sides").hidden = true);
  watch(["screen", "puzzle"], hideSides);
  watchScript(hideSides);
  listRivals().catch(failure(toast));
}
