// What a run leaves on the script: the line that fired, and the hits beside each line.

import { type Extension, RangeSet, StateEffect, type StateEffectType, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import type { CallCount } from "sudocube/workbench";

import { counted, make } from "./dom.js";

type Marks = Parameters<typeof Decoration.set>[0];

/** The marks that `effect` last brought, which move with the text. */
export function decorations(effect: StateEffectType<Marks>): Extension {
  return StateField.define({
    create: () => Decoration.none,
    update(marks, { changes, effects }) {
      const brought = effects.findLast((it) => it.is(effect));
      return brought ? Decoration.set(brought.value) : marks.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}

const fired = StateEffect.define<Marks>();

export function markFired(view: EditorView, line?: number): void {
  if (!line || line > view.state.doc.lines) return view.dispatch({ effects: fired.of([]) });
  const { from } = view.state.doc.line(line);
  view.dispatch({ effects: fired.of(Decoration.line({ class: "fired" }).range(from)) });
  // Only the editor scrolls, and not from under one who is typing.
  const { top } = view.lineBlockAt(from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (!view.hasFocus && (top < scrollTop || top > scrollTop + clientHeight - 40)) view.scrollDOM.scrollTop = top - clientHeight / 3;
}

class Hits extends GutterMarker {
  constructor(readonly calls: CallCount[]) {
    super();
  }

  override toDOM(): Node {
    const hits = this.calls.reduce((sum, call) => sum + call.hits, 0);
    const told = this.calls.map(({ call, hits, tries }) => `${call}: ${counted(hits, "hit")} of ${tries.toLocaleString("en")} tried`);
    return make("span", { className: hits > 0 ? "" : "never", title: told.join("\n") }, hits.toLocaleString("en"));
  }
}

const profiled = StateEffect.define<RangeSet<Hits>>();

/** An edit makes them untrue. */
const hits = StateField.define<RangeSet<Hits>>({
  create: () => RangeSet.empty,
  update: (old, { docChanged, effects }) => effects.find((it) => it.is(profiled))?.value ?? (docChanged ? RangeSet.empty : old),
});

/** `calls` are in the order of their lines. */
export function markHits(view: EditorView, calls: CallCount[]): void {
  const lines = new Map<number, CallCount[]>();
  calls.forEach((call) => lines.set(call.line, [...(lines.get(call.line) ?? []), call]));
  const markers = [...lines].map(([line, own]) => new Hits(own).range(view.state.doc.line(line).from));
  view.dispatch({ effects: profiled.of(RangeSet.of(markers)) });
}

export const margins = [decorations(fired), hits, gutter({ class: "hits", markers: (view) => view.state.field(hits) })];
