// The list of words that fit. It opens by itself, so it takes Enter only once the user has turned to it.

import * as autocomplete from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";

import { prose } from "../dom.js";
import { openScriptWithUnits } from "../open-script.js";
import { checker } from "../worker-queue.js";
import { pointAt, span } from "./positions.js";

const WORD = /^[\p{L}\d_]*$/u;

/** Whether Ctrl+Space has opened the list. */
let isAskedFor = false;

async function complete({ state, pos, explicit }: autocomplete.CompletionContext): Promise<autocomplete.CompletionResult | null> {
  isAskedFor = explicit;
  if (!explicit && !/[\p{L}_(]/u.test(state.sliceDoc(pos - 1, pos))) return null;
  const script = openScriptWithUnits(state.doc.toString());
  const found = await checker.ask("complete", script, pointAt(state.doc, pos)).catch(() => null);
  if (!found) return null;
  const options = found.items.map(({ label, kind, detail, summary, spelling }, rank) => ({
    label: spelling ?? label,
    displayLabel: spelling ? label : undefined,
    apply: label,
    type: kind,
    sortText: `${rank}`.padStart(6, "0"),
    detail: detail.startsWith(label) ? detail.slice(label.length) : detail,
    info: summary ? () => prose(summary) : undefined,
  }));
  // After a whole keyword, a list would only keep the arrow keys from moving the cursor.
  const keywords = found.items.filter((item) => item.kind === "keyword").map((item) => item.label);
  const isFinished = (word: string) => !explicit && keywords.includes(word);
  const { from } = span(state.doc, found.range);
  if (isFinished(state.sliceDoc(from, pos))) return null;
  return { from, options, validFor: (word) => WORD.test(word) && !isFinished(word) };
}

/** Takes the word that is selected, or else the first. */
function accept(view: EditorView): boolean {
  if (autocomplete.currentCompletions(view.state).length === 0) return false;
  if (!autocomplete.selectedCompletion(view.state)) view.dispatch({ effects: autocomplete.setSelectedCompletion(0) });
  return autocomplete.acceptCompletion(view);
}

export const completion = [
  // Its own Enter takes only a word that the arrow keys have selected.
  autocomplete.autocompletion({ override: [complete], icons: false, selectOnOpen: false, interactionDelay: 0 }),
  Prec.high(
    keymap.of([
      { key: "Tab", run: accept },
      { key: "Enter", run: (view) => isAskedFor && accept(view) },
    ]),
  ),
];
