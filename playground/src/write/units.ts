// The panel "Units": the text of each unit that the script uses, with the line that took the step on show.

import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";

import { part, toast } from "../dom.js";
import { availableUnits, openScriptWithUnits } from "../open-script.js";
import { type OwnUnit, savedUnits, unitCalled } from "../own-units.js";
import { nameOfScript, newItem, saveItem } from "../store/items.js";
import { dropLinkedUnit, openItem, openScript, work } from "../work.js";
import { checker, failure } from "../worker-queue.js";
import { colours, recolour } from "./colours.js";
import { firedLine, markFired } from "./margins.js";
import { withFreshName } from "./names.js";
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

function offerButton(label: string, onclick: () => void): void {
  Object.assign(part("edit-unit"), { textContent: label, onclick });
}

/** A link's unit joins My work only where it takes the place of none. */
function offerLinkedUnit({ name, text }: OwnUnit): void {
  const hasNamesake = unitCalled(name, savedUnits(work.scriptId)) !== undefined;
  part("unit-origin").textContent = `It came with the link, and serves only this script${hasNamesake ? `, in place of your own ${name}` : ""}.`;
  part("use-own-unit").hidden = !hasNamesake;
  part("use-own-unit").onclick = () => dropLinkedUnit(name);
  const editCopy = () => {
    const copy = withFreshName(text);
    openScript(nameOfScript(copy), copy);
  };
  const adopt = () => {
    const item = saveItem(newItem("script", name, text));
    dropLinkedUnit(name);
    openItem(item);
  };
  if (hasNamesake) offerButton("Edit a copy", editCopy);
  else offerButton("Edit", adopt);
}

function offerEditing(name: string, text: string, own?: OwnUnit): void {
  const item = own?.item;
  part("unit-origin").textContent = "";
  part("use-own-unit").hidden = true;
  if (item) offerButton("Edit", () => openItem(item));
  else if (own) offerLinkedUnit(own);
  else offerButton("Edit a copy", () => openScript(name, text));
}

async function showUnit(): Promise<void> {
  if (!isPanelOpen("units") || files.length === 0) return;
  const scripts = await bundledScripts();
  const file = chooser.value;
  const name = file.replace(/\.pas$/, "");
  const own = unitCalled(name, availableUnits());
  const text = own?.text ?? scripts.find((script) => script.name === name)?.text ?? "";
  offerEditing(name, text, own);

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
