// The panel "Why not?": the calls that never fired, and what any call finds on the board that is shown.

import type { CallCount } from "sudocube/workbench";

import { make, part, sentence } from "../dom.js";
import { openScriptWithUnits } from "../open-script.js";
import { work } from "../work.js";
import { WorkerQueue, failure } from "../worker-queue.js";
import { goToLine } from "./editor.js";
import { isPanelOpen, showPanel, watchPanels } from "./panels.js";
import { nameOfBoard, shownPosition, watchBoard } from "./shown-step.js";
import { longReason } from "./unfired.js";

const asker = new WorkerQueue("Trying the call…");
const question = part<HTMLInputElement>("question");

let patterns: string[] = [];
let isScriptSound = false;
/** The call of the run whose Try was pressed. */
let unfiredCall: CallCount | undefined;

function answer(text: string, note = ""): void {
  part("answer-note").textContent = note;
  if (part("answer").textContent !== text) part("answer").textContent = text;
  part("answer").classList.remove("outdated");
}

/** A step must not seem to contradict a call that had none in the run. */
function noteOn(call: string, text: string): string {
  if (call !== unfiredCall?.call || text.startsWith("no step found")) return "";
  return `It has a step here, but the run did not come to line ${unfiredCall.line} on this board.`;
}

function ask(): void {
  asker.abandon();
  if (!isPanelOpen("why")) return;
  const call = question.value.trim();
  const position = shownPosition();
  part("asked-board").textContent = `on ${position ? nameOfBoard() : "the board shown"}`;
  if (!call) return answer("");
  if (!isScriptSound) return answer("Mend the script first.");
  const isPattern = patterns.some((pattern) => pattern.toLowerCase() === call.toLowerCase());
  part("answer").classList.add("outdated");
  // It is asked again when a board comes.
  if (!position) return;
  asker.ask("why", work.puzzle, position, openScriptWithUnits(), call, isPattern).then(
    (text) => answer(text.trimEnd(), noteOn(call, text)),
    failure((message) => answer(sentence(message))),
  );
}

export function askAbout(call: CallCount): void {
  unfiredCall = call;
  question.value = call.call;
  showPanel("why");
  part("why").scrollTop = 0;
  ask();
}

export function offerPatterns(names: string[], isSound: boolean): void {
  // A pattern that was renamed or removed is no question any more.
  if (isSound && patterns.includes(question.value) && !names.includes(question.value)) question.value = "";
  if (isSound) patterns = names;
  isScriptSound = isSound;
  unfiredCall = undefined;
  part("questions").replaceChildren(...patterns.map((name) => new Option(name)));
  if (document.activeElement !== question) question.value ||= patterns[0] ?? "";
  ask();
}

export function listUnfired(calls: CallCount[], classicOnly: string[], onTry: (call: CallCount) => void): void {
  const item = (call: CallCount) =>
    make(
      "li",
      {},
      make("button", { className: "place-link", onclick: () => goToLine(call.line) }, `Line ${call.line}`),
      make("code", {}, call.call),
      ` ${longReason(call, classicOnly)}`,
      make("button", { className: "button", ariaLabel: `Try ${call.call}`, onclick: () => onTry(call) }, "Try"),
    );
  const unfired = calls.filter((call) => call.hits === 0);
  const items = unfired.map(item);
  if (calls.length > 0 && unfired.length === 0) items.push(make("li", {}, "Each call has fired on this puzzle."));
  part("unfired").replaceChildren(...items);
  part("unfired-count").textContent = unfired.length > 0 ? `${unfired.length}` : "";
}

export function startWhy(): void {
  question.oninput = ask;
  watchPanels(ask);
  watchBoard(ask);
}
