// What a run leaves on the script: the line that fired, the steps of each line, and why a line has none.

import { type Extension, RangeSet, StateEffect, type StateEffectType, StateField } from "@codemirror/state";
import { type BlockInfo, Decoration, EditorView, GutterMarker, gutter, lineNumbers } from "@codemirror/view";
import type { CallCount, StepsByLine } from "sudocube/workbench";

import { counted, make } from "../dom.js";

export type Marks = Parameters<typeof Decoration.set>[0];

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
export const firedLine = decorations(fired);

export function markFired(view: EditorView, line?: number): void {
  if (!line || line > view.state.doc.lines) return view.dispatch({ effects: fired.of([]) });
  const { from } = view.state.doc.line(line);
  view.dispatch({ effects: fired.of(Decoration.line({ class: "fired" }).range(from)) });
  // Only the editor scrolls, and not from under one who is typing.
  const { top } = view.lineBlockAt(from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (!view.hasFocus && (top < scrollTop || top > scrollTop + clientHeight - 40)) view.scrollDOM.scrollTop = top - clientHeight / 3;
}

const totalHits = (calls: CallCount[]) => calls.reduce((sum, call) => sum + call.hits, 0);

/** A line that has fired with no step of its own, such as the call of a procedure above, has its hits in parentheses. */
class Count extends GutterMarker {
  constructor(
    readonly calls: CallCount[],
    readonly steps: number,
  ) {
    super();
  }

  override toDOM(): Node {
    const hits = totalHits(this.calls);
    const told = this.calls.map(({ call, hits, tries }) => `${call}: ${counted(hits, "hit")} of ${tries.toLocaleString("en")} tried`);
    const title = [`${counted(this.steps, "step")} from this line`, ...told].join("\n");
    if (this.steps === 0 && hits > 0) return make("span", { className: "indirect", title }, `(${hits.toLocaleString("en")})`);
    return make("span", { className: this.steps > 0 ? "" : "never", title }, this.steps.toLocaleString("en"));
  }
}

const counts = StateEffect.define<RangeSet<Count>>();
const notes = StateEffect.define<Marks>();

const hits = StateField.define<RangeSet<Count>>({
  create: () => RangeSet.empty,
  update: (old, { changes, effects }) => effects.find((it) => it.is(counts))?.value ?? old.map(changes),
});

/** Shows the steps of each line, and after one that never fired what `note` says. `calls` are in the order of their lines. */
export function markCounts(view: EditorView, calls: CallCount[], steps: StepsByLine, note: (calls: CallCount[]) => string): void {
  const byLine = new Map<number, CallCount[]>();
  calls.forEach((call) => byLine.set(call.line, [...(byLine.get(call.line) ?? []), call]));
  const lines = [...byLine].map(([number, own]) => ({ number, from: view.state.doc.line(number).from, own }));
  const markers = lines.map(({ number, from, own }) => new Count(own, steps[number] ?? 0).range(from));
  const unfired = lines.filter(({ own }) => totalHits(own) === 0);
  const noted = unfired.map(({ from, own }) => Decoration.line({ attributes: { "data-note": note(own) } }).range(from));
  view.dispatch({ effects: [counts.of(RangeSet.of(markers)), notes.of(noted)] });
}

let onMarginClick: (line: number) => void = () => {};

/** Tells of each click on a line's number or count. */
export function watchMargin(listener: typeof onMarginClick): void {
  onMarginClick = listener;
}

function click(view: EditorView, line: BlockInfo): boolean {
  onMarginClick(view.state.doc.lineAt(line.from).number);
  return true;
}

export const margins = [
  lineNumbers({ domEventHandlers: { click } }),
  gutter({ class: "hits", markers: (view) => view.state.field(hits), domEventHandlers: { click } }),
  hits,
  firedLine,
  decorations(notes),
];
