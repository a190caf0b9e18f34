// The colours of a script's words.

import { StateEffect, type Text } from "@codemirror/state";
import { Decoration } from "@codemirror/view";
import type { Checked } from "sudocube/workbench";

import { type Marks, decorations } from "./margins.js";

const recoloured = StateEffect.define<Marks>();
export const colours = decorations(recoloured);

/** One for each kind, so that CodeMirror sees at once which lines have not changed. */
const marks: Record<string, Decoration> = {};

export function recolour(text: Text, words: Checked["colours"]): StateEffect<Marks> {
  const ranges = words.map(([line, from, to, kind]) => {
    const start = text.line(line + 1).from;
    return (marks[kind] ??= Decoration.mark({ class: `word-${kind}` })).range(start + from, start + to);
  });
  return recoloured.of(ranges);
}
