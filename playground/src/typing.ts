// The form Type. It starts from the puzzle on show, and says what is wrong with the givens as they are typed.

import { counted, part, sentence } from "./dom.js";
import { tabStorage } from "./store/storage.js";
import { drawGrid, focusOnGrid, markSuspects, typedLine } from "./typing-grid.js";
import { work } from "./work.js";
import { checker, failure, finder } from "./worker-queue.js";

interface Draft {
  line: string;
  title: string;
  /** The puzzle whose further rules are kept, with its name and its regions. */
  base?: { puzzle: string; title: string; regions: (number | null | undefined)[] };
}

/** The givens are judged once no key has come for this many milliseconds. */
const PAUSE = 300;
const MOST_NAMED = 3;

const form = part<HTMLFormElement>("type");
const sizes = form.elements.namedItem("size") as HTMLSelectElement;
let draft = emptyDraft(9);
/** What Clear or another size has replaced. */
let replaced: Draft | undefined;
let timer: number | undefined;

function emptyDraft(size: number): Draft {
  return { line: ".".repeat(size * size), title: "Typed puzzle" };
}

/** The rules that are ticked, and the size if only this tells it. */
function rules(): string[] {
  const ticked = new FormData(form).getAll("rule") as string[];
  return draft.base || sizes.value === "9" ? ticked : [`${sizes.value}x${sizes.value}`, ...ticked];
}

function say(text: string, isFault = false): void {
  Object.assign(part("typed-verdict"), { textContent: text, className: isFault ? "fault" : "" });
}

async function judge(): Promise<void> {
  const givens = counted(draft.line.replaceAll(".", "").length, "given");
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

function load(next: Draft): void {
  draft = next;
  const size = `${Math.sqrt(draft.line.length)}`;
  if (![...sizes.options].some(({ value }) => value === size)) sizes.add(new Option(`${size}×${size}`, size));
  sizes.value = size;
  part("letters").hidden = Number(size) < 10;
  part("kept-rules").textContent = draft.base ? `The rules of “${draft.base.title}” are kept. Clear drops them.` : "";
  part("unclear").hidden = !replaced;
  drawGrid(draft.line, draft.base?.regions);
  judgeSoon();
}

function replace(next: Draft): void {
  replaced = draft;
  tabStorage.remove("typing");
  load(next);
}

async function draftOfShown(): Promise<Draft> {
  const { puzzle, title } = work;
  const shown = await checker.ask("givensOf", puzzle).catch(() => undefined);
  // A puzzle that cannot be read has no givens to start from.
  if (!shown) return emptyDraft(9);
  const base = shown.hasRules ? { puzzle, title, regions: shown.regions } : undefined;
  return { line: shown.line, title: `${title.replace(/ \(edited\).*/, "")} (edited)`, base };
}

/** What was typed and not used is still there, also after a reload. */
export async function openTyping({ takesFocus }: { takesFocus: boolean }): Promise<void> {
  replaced = undefined;
  form.inert = true;
  const shown = await draftOfShown();
  load((tabStorage.read("typing") as Draft | null) ?? shown);
  form.inert = false;
  if (takesFocus) focusOnGrid();
}

/** The puzzle as text, with the rules that the text does not carry. */
export async function typedPuzzle(): Promise<{ text: string; rules: string[]; title: string }> {
  clearTimeout(timer);
  return { text: await checker.ask("withRulesOf", draft.line, draft.base?.puzzle), rules: rules(), title: draft.title };
}

export function forgetTyping(): void {
  tabStorage.remove("typing");
}

export function startTyping(): void {
  form.oninput = ({ target }) => {
    if (target === sizes) return replace(emptyDraft(Number(sizes.value)));
    draft = { ...draft, line: typedLine() };
    tabStorage.write("typing", draft);
    judgeSoon();
  };
  part("clear").onclick = () => {
    replace(emptyDraft(Number(sizes.value)));
    focusOnGrid();
  };
  part("load-shown").onclick = async () => replace(await draftOfShown());
  part("unclear").onclick = () => {
    const before = replaced ?? draft;
    replaced = undefined;
    load(before);
    tabStorage.write("typing", draft);
    focusOnGrid();
  };
}
