// The panel "Tests": the script's examples, which run after each change.

import type { Tested } from "sudocube";

import { make, part, sentence } from "../dom.js";
import { openScriptWithUnits } from "../open-script.js";
import { WorkerQueue, failure } from "../worker-queue.js";
import { goToLine } from "./editor.js";
import { countFailedExamples } from "./problems.js";

const MOST_STEPS = 5;

const tester = new WorkerQueue("Running the examples…");

function item({ line, call, passed, expected, got, message }: Tested): HTMLElement {
  const place = make("button", { className: "place-link", onclick: () => goToLine(line) }, `Line ${line}`);
  const subject = call === null ? "The program" : make("code", {}, call);
  if (passed) return make("li", { className: "passed" }, place, subject, ` passed: ${expected}`);
  const steps = got.length > MOST_STEPS ? [...got.slice(0, MOST_STEPS), `and ${got.length - MOST_STEPS} more`] : got;
  const details = [`expected: ${expected}`, `got:      ${steps.join("\n          ") || "nothing"}`, ...(message ? [message] : [])];
  return make("li", { className: "error" }, place, subject, " failed", make("pre", {}, details.join("\n")));
}

function show(items: HTMLElement[], count = "", hasFailed = false): void {
  part("test-results").replaceChildren(...items);
  part("tests-count").textContent = count;
  part("tests-count").classList.toggle("failed", hasFailed);
}

export function showTests(examples: number, isSound: boolean): void {
  const note = (text: string) => show([make("li", {}, text)]);
  tester.abandon();
  part("no-tests").hidden = examples > 0 || !isSound;
  if (!isSound || examples === 0) countFailedExamples(0);
  if (!isSound) return note("Mend the script first.");
  if (examples === 0) return show([]);
  note("Running…");
  tester.ask("testExamples", openScriptWithUnits()).then((results) => {
    const passed = results.filter((result) => result.passed).length;
    show(results.map(item), `${passed}/${results.length}`, passed < results.length);
    countFailedExamples(results.length - passed);
  }, failure((message) => {
    note(sentence(message));
    countFailedExamples(0);
  }));
}
