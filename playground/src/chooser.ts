// The dialog that brings another puzzle: pasted, typed, picked or generated.

import type { GenerateOptions } from "sudocube";

import { offerCollection } from "./collection.js";
import { all, counted, make, onFile, part, sentence } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { openSave } from "./play/open-save.js";
import type { SaveKind } from "./play/save-jobs.js";
import { forgetTyping, openTyping, startTyping, typedPuzzle } from "./typing.js";
import { checker, failure, finder } from "./worker-queue.js";
import { openPuzzle, work } from "./work.js";

const RULES = {
  x: "Diagonals",
  windoku: "Windoku",
  disjoint: "Disjoint groups",
  antiknight: "Anti-knight",
  antiking: "Anti-king",
  nonconsecutive: "Non-consecutive",
  latin: "No boxes",
};
/** Plain cells cannot carry their regions or cages. */
const GENERATED_RULES = { killer: "Killer", jigsaw: "Jigsaw", ...RULES };
const SIZES = [4, 6, 8, 9, 10, 12, 16];
const MOST_LISTED = 200;
const LARGEST_FILE = 16 << 20;

const dialog = part<HTMLDialogElement>("chooser");
const form = (id: string) => part<HTMLFormElement>(id);

function note(text: string, isFault = false): void {
  Object.assign(part("chooser-note"), { textContent: text, className: isFault ? "fault" : "" });
}

function take({ puzzle, title }: { puzzle: string; title: string }, { save = true } = {}): void {
  dialog.close();
  openPuzzle(title, puzzle, { save });
}

function choice(title: string, detail: string, onclick: () => void): HTMLElement {
  return make("li", {}, make("button", { onclick }, make("b", {}, title), " ", make("span", {}, detail)));
}

/** Says what is going on until `job` ends, with a way to stop it. */
function awaiting<T>(activity: string, job: Promise<T>, then: (result: T) => void): void {
  const end = (text: string, isFault = false) => {
    part("give-up").hidden = true;
    note(text, isFault);
  };
  note(activity);
  part("give-up").hidden = false;
  job.then(
    (result) => {
      end("");
      then(result);
    },
    failure((message) => end(sentence(message), true)),
  );
}

/** A save becomes a puzzle and a game of it. Only a position that is brought to be solved stays whole. */
function takeRead({ puzzle, title, save }: { puzzle: string; title: string; save?: SaveKind }): void {
  if (!save) return take({ puzzle, title });
  awaiting("Reading…", finder.only("splitSave", puzzle, save), (parts) => {
    if (parts.isSolvablePosition && work.screen !== "play") return take({ puzzle, title });
    dialog.close();
    openSave(title, parts);
  });
}

/** The size, unless it is the usual one, and the rules that are ticked. */
function rulesOf(id: string): string[] {
  const fields = new FormData(form(id));
  const size = fields.get("size") ?? "9";
  return [...(size === "9" ? [] : [`${size}x${size}`]), ...(fields.getAll("rule") as string[])];
}

function read(text: string | ArrayBuffer, rules: string[], usualTitle: string, onRead = () => {}): void {
  part("found").replaceChildren();
  awaiting("Reading…", finder.only("read", text, rules), ({ puzzles, count, faults }) => {
    if (count > 0) onRead();
    if (count === 1 && faults.length === 0) return takeRead({ ...puzzles[0], title: puzzles[0].title || usualTitle });
    const listed = puzzles.slice(0, MOST_LISTED).map((it, index) => ({ ...it, title: it.title || `Puzzle ${index + 1}` }));
    const told = faults.slice(0, 3).map(sentence);
    if (faults.length > told.length) told.push(`${counted(faults.length - told.length, "more fault")}.`);
    if (count > 0) told.push(`${counted(count, "puzzle")} read. Choose one${count > MOST_LISTED ? ` of the first ${MOST_LISTED}` : ""}.`);
    note(told.join("\n"), faults.length > 0);
    part("found").replaceChildren(...listed.map((it) => choice(it.title, it.cells, () => takeRead(it))));
    if (count > 1) offerCollection(puzzles.map(({ puzzle }) => puzzle));
  });
}

function generate(): void {
  const fields = new FormData(form("generate"));
  const [grade, needs, symmetry] = ["grade", "needs", "symmetry"].map((name) => (fields.get(name) as string) || undefined);
  const rules = rulesOf("generate");
  const order = { grade, needs, symmetry: symmetry as GenerateOptions["symmetry"], rules: rules.length > 0 ? rules : undefined };
  const names = rules.map((rule) => GENERATED_RULES[rule as keyof typeof RULES] ?? rule.replace("x", "×"));
  const needed = needs && all("[name=needs] :checked")[0].textContent;
  const title = [names.join(", ") || `${grade ?? "Random"} puzzle`, needed].filter(Boolean).join(" with ");
  awaiting("Looking for a puzzle…", finder.only("generate", order), ({ puzzle }) => take({ puzzle, title }));
}

function fillMenu(): void {
  const select = (name: string) => form("generate").elements.namedItem(name) as HTMLSelectElement;
  if (select("grade").length > 1) return;
  const fill = (name: string, options: HTMLOptionElement[]) => select(name).replaceChildren(select(name)[0], ...options);
  checker.ask("menu").then(
    ({ grades, techniques }) => {
      fill("grade", grades.map((grade) => new Option(grade)));
      fill("needs", techniques.map(({ name, technique }) => new Option(name, technique)));
    },
    failure((message) => note(message, true)),
  );
}

function showWay(id: string): void {
  finder.abandon();
  for (const way of all<HTMLInputElement>("#ways input")) {
    way.checked = way.value === id;
    part(way.value).hidden = !way.checked;
  }
  part("found").hidden = id !== "paste";
  part("give-up").hidden = true;
  note("");
  if (id === "generate") fillMenu();
  // Arrow keys move on through the ways, so the grid does not take the focus from them.
  if (id === "type") void openTyping({ takesFocus: !document.activeElement?.matches("#ways :focus-visible") });
}

/** @param way The id of a form, or of the list of examples. */
export function openChooser(way: string): void {
  showWay(way);
  dialog.showModal();
  all("textarea, li button, .primary", part(way))[0].focus();
}

export function startChooser(): void {
  for (const list of all(".rules")) {
    const rules = Object.entries(list.closest("#generate") ? GENERATED_RULES : RULES);
    list.append(...rules.map(([value, name]) => make("label", {}, make("input", { type: "checkbox", name: "rule", value }), name)));
  }
  for (const select of all("[name=size]")) {
    select.append(...SIZES.map((size) => new Option(`${size}×${size}`, `${size}`, size === 9, size === 9)));
  }
  startTyping();
  const actions = {
    paste: () => read(part<HTMLTextAreaElement>("pasted").value, rulesOf("paste"), "Pasted puzzle"),
    type: () => typedPuzzle().then(({ text, rules, title }) => read(text, rules, title, forgetTyping), failure((message) => note(message, true))),
    generate,
  };
  for (const [id, act] of Object.entries(actions)) {
    form(id).onsubmit = (event) => {
      event.preventDefault();
      void act();
    };
  }
  onFile(part("browse"), part("puzzle-file"), async (file) => {
    if (file.size > LARGEST_FILE) note("A file may be 16 MiB at most here. The command reads any size.", true);
    else read(await file.arrayBuffer(), rulesOf("paste"), file.name);
  });
  const examples = EXAMPLES.map((example) => choice(example.title, example.note, () => take(example, { save: false })));
  part("examples").append(make("ul", { className: "choices" }, ...examples));
  all<HTMLButtonElement>("#sources button").forEach((button) => (button.onclick = () => openChooser(button.value)));
  all<HTMLInputElement>("#ways input").forEach((way) => (way.onchange = () => showWay(way.value)));
  part("give-up").onclick = () => finder.stop();
  // The event comes late, maybe after the dialog has opened again.
  dialog.onclose = () => dialog.open || finder.abandon();
}
