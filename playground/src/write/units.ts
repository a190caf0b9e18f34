// The panel "Units": the text of each unit that the script uses, with the line that took the step on show.

import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";

import { part, toast } from "../dom.js";
import { openScriptWithUnits, savedUnits } from "../open-script.js";
import { openItem, openScript } from "../work.js";
import { checker, failure } from "../worker-queue.js";
import { colours, recolour } from "./colours.js";
import { firedLine, markFired } from "./margins.js";
import { isPanelOpen, showPanel, watchPanels } from "./panels.js";
import type { ShownStep } from "./shown-step.js";
import { bundledScripts } from "./templates.js";

const extensions = [
  lineNumbers(),
  colours,
  firedLine,
  EditorState.readOnly.of(true),
  EditorView.contentAttributes.of({ "aria-label": "Text of the unit", tabindex: "0" }),
];
const reader = new EditorView({ extensions });
const chooser = part<HTMLSelectElement>("unit-file");

/** The file names of the units, in the order of the trace's files after the script's own. */
let files: string[] = [];
let fired: { file: string; line: number } | undefined;

async function showUnit(): Promise<void> {
  if (!isPanelOpen("units") || files.length === 0) return;
  const scripts = await bundledScripts();
  const file = chooser.value;
  const name = file.replace(/\.pas$/, "");
  const saved = savedUnits().find((unit) => unit.name === name)?.item;
  const text = saved?.text ?? scripts.find((script) => script.name === name)?.text ?? "";
  part("edit-unit").textContent = saved ? "Edit" : "Edit a copy";
  part("edit-unit").onclick = () => (saved ? openItem(saved) : openScript(name, text));

  if (!reader.dom.isConnected) part("unit-text").append(reader.dom);
  const isNew = !reader.state.doc.eq(reader.state.toText(text));
  if (isNew) reader.setState(EditorState.create({ doc: text, extensions }));
  // The lines have their heights only once they are laid out.
  requestAnimationFrame(() => markFired(reader, fired?.file === chooser.value ? fired.line : undefined));
  if (!isNew) return;
  const { doc } = reader.state;
  const checked = await checker.ask("check", openScriptWithUnits(doc.toString()));
  if (reader.state.doc === doc) reader.dispatch({ effects: recolour(doc, checked.colours) });
}

const refresh = () => void showUnit().catch(failure(toast));

export function offerUnits(used: string[]): void {
  if (`${used}` !== `${files}`) chooser.replaceChildren(...used.map((file) => new Option(file)));
  files = used;
  part("no-units").hidden = files.length > 0;
  part("unit").hidden = files.length === 0;
  refresh();
}

/** Follows the step on show into its unit, if it was taken in one. */
export function markInUnit(step?: ShownStep): void {
  const file = step && files[step.file - 1];
  fired = file ? { file, line: step.line } : undefined;
  part("in-unit").hidden = !fired;
  if (fired) {
    part("in-unit").textContent = `Step in ${fired.file}:${fired.line}`;
    chooser.value = fired.file;
  }
  refresh();
}

export function startUnits(): void {
  part("in-unit").onclick = () => showPanel("units");
  chooser.onchange = refresh;
  watchPanels(refresh);
}
