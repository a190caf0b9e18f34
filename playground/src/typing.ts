// The form Type. It starts from the puzzle on show, and says what is wrong with the givens as they are typed.

import { all, counted, make, part, sentence } from "./dom.js";
import { type Draft, draftsBeside, forgetDraft, givenCount, keepDraft, newDraft } from "./drafts.js";
import { drawGrid, focusOnGrid, markSuspects, typedLine } from "./typing-grid.js";
import { work } from "./work.js";
import { checker, failure, finder } from "./worker-queue.js";

/** The givens are judged once no key has come for this many milliseconds. */
const PAUSE = 300;
const MOST_NAMED = 3;

const form = part<HTMLFormElement>("type");
const sizes = form.elements.namedItem("size") as HTMLSelectElement;
let draft = emptyDraft(9);
let timer: number | undefined;

function emptyDraft(size: number): Draft {
  return newDraft(".".repeat(size * size), "Typed puzzle");
}

/** The rules that are ticked, and the size if only this tells it. */
function rules(): string[] {
  const { ticked } = draft;
  return draft.base || sizes.value === "9" ? ticked : [`${sizes.value}x${sizes.value}`, ...ticked];
}

function say(text: string, isFault = false): void {
  Object.assign(part("typed-verdict"), { textContent: text, className: isFault ? "fault" : "" });
}

async function judge(): Promise<void> {
  const givens = counted(givenCount(draft), "given");
  const { solutions, isKnown, suspects } = await finder.only("judge", draft.line, draft.base?.puzzle, rules());
  markSuspects(suspects.cells);
  if (!isKnown) return say(`${givens}.`);
  if (solutions > 0) return say(`${givens}, and ${solutions === 1 ? "one solution" : "several solutions"}.`);
  const { names } = suspects;
  const named = names.length > MOST_NAMED ? "what is outlined" : names.join(", or ");
  say(`${givens}, and no solution.${named && ` Check ${named}.`}`, true);
}

function judgeSoon(): void {
  clearTimeout(timer);
  finder.abandon();
  markSuspects([]);
  say("");
  timer = setTimeout(() => form.offsetParent && judge().catch(failure((message) => say(sentence(message), true))), PAUSE);
}

function offer(other: Draft): HTMLElement {
  const onclick = () => {
    load(other);
    focusOnGrid();
  };
  const label = [other.title, counted(givenCount(other), "given")].join(", ");
  return make("button", { className: "button", type: "button", onclick }, label);
}

/** What it replaces is not lost, since each change has kept it. */
function load(next: Draft): void {
  draft = next;
  const size = `${Math.sqrt(draft.line.length)}`;
  if (![...sizes.options].some(({ value }) => value === size)) sizes.add(new Option(`${size}×${size}`, size));
  sizes.value = size;
  part("letters").hidden = Number(size) < 10;
  part("kept-rules").textContent = draft.base ? `The rules of “${draft.base.title}” are kept. Clear drops them.` : "";
  all<HTMLInputElement>("[name=rule]", form).forEach((rule) => (rule.checked = draft.ticked.includes(rule.value)));
  const others = draftsBeside(draft);
  part("drafts").hidden = others.length === 0;
  part("drafts").replaceChildren("Unfinished:", ...others.map(offer));
  drawGrid(draft.line, draft.base?.regions);
  judgeSoon();
}

async function draftOfShown(): Promise<Draft> {
  const { puzzle, title } = work;
  const shown = await checker.ask("givensOf", puzzle).catch(() => undefined);
  // A puzzle that cannot be read has no givens to start from.
  if (!shown) return emptyDraft(9);
  const base = shown.hasRules ? { puzzle, title, regions: shown.regions } : undefined;
  return newDraft(shown.line, `${title.replace(/ \(edited\).*/, "")} (edited)`, base);
}

export async function openTyping({ takesFocus }: { takesFocus: boolean }): Promise<void> {
  form.inert = true;
  load(await draftOfShown());
  form.inert = false;
  if (takesFocus) focusOnGrid();
}

/** The puzzle as text, with the rules that the text does not carry. */
export async function typedPuzzle(): Promise<{ text: string; rules: string[]; title: string }> {
  clearTimeout(timer);
  return { text: await checker.ask("withRulesOf", draft.line, draft.base?.puzzle), rules: rules(), title: draft.title };
}

export function forgetTyping(): void {
  forgetDraft(draft);
}

export function startTyping(): void {
  form.oninput = ({ target }) => {
    if (target === sizes) return load(emptyDraft(Number(sizes.value)));
    draft = { ...draft, line: typedLine(), ticked: new FormData(form).getAll("rule") as string[] };
    keepDraft(draft);
    judgeSoon();
  };
  part("clear").onclick = () => {
    load(emptyDraft(Number(sizes.value)));
    focusOnGrid();
  };
  part("load-shown").onclick = async () => load(await draftOfShown());
}
