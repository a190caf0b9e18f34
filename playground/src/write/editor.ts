// The editor and its toolbar.

import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from "@codemirror/commands";
import { nextDiagnostic } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, closeHoverTooltips, keymap, tooltips } from "@codemirror/view";

import { download, onFile, part, toast } from "../dom.js";
import { nameOfScript } from "../store/items.js";
import { change, openScript, watch, work } from "../work.js";
import { checker, failure } from "../worker-queue.js";
import { assistance, explain, format } from "./assistance.js";
import { completion } from "./completion.js";
import { margins } from "./margins.js";
import { showPanel } from "./panels.js";
import { keepState, keptState, storeStates } from "./undo-history.js";

const LARGEST_SCRIPT = 1 << 20;

function dismiss(view: EditorView): boolean {
  view.dispatch({ effects: closeHoverTooltips });
  return false;
}

const extensions = [
  margins,
  assistance,
  completion,
  history(),
  tooltips({ parent: document.body }),
  // Tab is not taken for indenting, so the keyboard can always leave.
  keymap.of([
    { key: "Escape", run: dismiss },
    { key: "F1", run: explain },
    { key: "F8", run: nextDiagnostic },
    { key: "Shift-Alt-f", run: format },
    ...historyKeymap,
    ...defaultKeymap,
  ]),
  EditorState.languageData.of(() => [{ commentTokens: { line: "//" } }]),
  EditorView.contentAttributes.of({ "aria-label": "Script", "aria-describedby": "verdict", tabindex: "0" }),
  EditorView.updateListener.of(({ docChanged, state }) => docChanged && change({ script: state.doc.toString() })),
];

export const editor = new EditorView({ parent: part("editor"), extensions });

let editedId: string | undefined;

function keepHistory(): void {
  if (editedId !== undefined) keepState(editedId, editor.state);
}

function storeHistory(): void {
  keepHistory();
  storeStates();
}

/** Shows the open script, if that is another or was changed elsewhere. */
export function followOpenScript(): void {
  if (editedId !== work.scriptId) {
    // Undoing must not carry the text of one script into another.
    keepHistory();
    editor.setState(keptState(work.scriptId, extensions) ?? EditorState.create({ doc: work.script, extensions }));
    editor.scrollDOM.scrollTo(0, 0);
    editedId = work.scriptId;
  }
  if (!editor.state.doc.eq(editor.state.toText(work.script))) {
    const changes = { from: 0, to: editor.state.doc.length, insert: work.script };
    editor.dispatch({ changes, selection: { anchor: 0 }, annotations: isolateHistory.of("full") });
  }
}

/** Puts the cursor at the start of a line, counted from 1. */
export function goToLine(number: number): void {
  const { doc } = editor.state;
  // On a phone on its side, a panel takes the place of the editor.
  if (!editor.dom.offsetParent) showPanel(undefined);
  editor.focus();
  editor.dispatch({ selection: { anchor: doc.line(Math.min(number, doc.lines)).from }, scrollIntoView: true });
}

async function load(file: File): Promise<void> {
  if (file.size > LARGEST_SCRIPT) return toast("A script may be 1 MiB at most.");
  const script = await checker.ask("decode", await file.arrayBuffer());
  openScript(file.name.replace(/\.pas$/i, ""), script, { save: true });
}

export function startEditor(): void {
  const showName = () => (part("script-name").textContent = work.scriptName);
  part("undo-edit").onclick = () => undo(editor);
  part("redo-edit").onclick = () => redo(editor);
  part("format").onclick = () => format(editor);
  part("explain").onclick = () => explain(editor);
  part("save").onclick = () => download(`${nameOfScript(work.script).toLowerCase()}.pas`, work.script);
  onFile(part("load"), part("script-file"), (file) => load(file).catch(failure(toast)));
  // A phone may end a hidden tab with no further event.
  document.addEventListener("visibilitychange", storeHistory);
  addEventListener("pagehide", storeHistory);
  watch(["scriptName"], showName);
  showName();
}
