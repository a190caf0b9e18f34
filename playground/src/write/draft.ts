// A puzzle file in the editor: its picture and what a setter asks of it, in place of the trace.

import { imageAddress, make, part, sentence } from "../dom.js";
import { kindOf } from "../open-script.js";
import { type Work, change, openPuzzle, watch, work } from "../work.js";
import { type Result, WorkerQueue, failure } from "../worker-queue.js";
import { showOutcome } from "./run.js";

const drafter = new WorkerQueue("Looking at the draft…");
const picture = part("draft-picture");
const buttons = { solve: part<HTMLButtonElement>("solve-draft"), play: part<HTMLButtonElement>("play-draft") };

/** A line, and under it perhaps a list. */
function finding(text: string): HTMLElement[] {
  const [lead, ...items] = text.split("\n");
  const list = make("ul", {}, ...items.map((item) => make("li", {}, item.trim())));
  return items.length > 0 ? [make("p", {}, lead), list] : [make("p", {}, lead)];
}

function show(file: string, { title, verdict, findings, svg }: Result<"draft">): void {
  picture.replaceChildren(make("img", { src: imageAddress(svg), alt: `The draft: ${verdict}` }));
  part("draft-findings").replaceChildren(...findings.flatMap(finding));
  part("draft").classList.remove("outdated");
  showOutcome(verdict);
  for (const [screen, button] of Object.entries(buttons)) {
    button.disabled = false;
    button.onclick = () => {
      change({ screen: screen as Work["screen"] });
      openPuzzle(title ?? work.scriptName, file);
    };
  }
}

function dim(): void {
  drafter.abandon();
  part("draft").classList.add("outdated");
  Object.values(buttons).forEach((button) => (button.disabled = true));
}

export function showDraft(isSound: boolean): void {
  const file = work.script;
  if (kindOf(file) !== "puzzle") return;
  const say = (text: string) => part("draft-findings").replaceChildren(make("p", { className: "fault" }, text));
  if (!isSound) return say("The draft returns once the file is mended.");
  drafter.only("draft", file).then((found) => show(file, found), failure((message) => say(sentence(message))));
}

export function startDrafts(): void {
  watch(["script"], dim);
  watch(["scriptId"], () => {
    picture.replaceChildren();
    part("draft-findings").replaceChildren();
  });
}
