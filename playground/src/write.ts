// The editor of the Write screen, with its tools and its list of problems.

import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { nextDiagnostic } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, closeHoverTooltips, keymap, lineNumbers, tooltips } from "@codemirror/view";

import { type Finding, assistance, check, explain, format } from "./assistance.js";
import { counted, download, make, onFile, part, toast } from "./dom.js";
import { checker, failure } from "./worker-queue.js";
import { margins, markFired } from "./margins.js";
import { followLines } from "./trace.js";
import { showNextOf } from "./viewer.js";
import { change, openScript, watch, work } from "./work.js";

const LARGEST_SCRIPT = 1 << 20;

function dismiss(view: EditorView): boolean {
  view.dispatch({ effects: closeHoverTooltips });
  return false;
}

const extensions = [
  lineNumbers({
    domEventHandlers: {
      click(view, line) {
        showNextOf(view.state.doc.lineAt(line.from).number, work.step);
        return true;
      },
    },
  }),
  margins,
  assistance,
  history(),
  tooltips({ parent: document.body }),
  // Tab is not taken for indenting, so the keyboard can always leave.
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    { key: "Escape", run: dismiss },
    { key: "F1", run: explain },
    { key: "F8", run: nextDiagnostic },
    { key: "Shift-Alt-f", run: format },
    ...historyKeymap,
    ...defaultKeymap,
  ]),
  EditorState.languageData.of(() => [{ commentTokens: { line: "//" } }]),
  EditorView.contentAttributes.of({ "aria-label": "Script", "aria-describedby": "verdict" }),
  EditorView.updateListener.of(({ docChanged, state }) => docChanged && change({ script: state.doc.toString() })),
];

export const editor = new EditorView({ parent: part("editor"), extensions });

function list(findings: Finding[]): void {
  const errors = findings.filter((finding) => finding.isError).length;
  const verdict = errors > 0 ? counted(errors, "error") : findings.length > 0 ? counted(findings.length, "warning") : "No problems";
  // A screen reader would read out even the same words anew.
  if (part("verdict").textContent !== verdict) part("verdict").textContent = verdict;
  part("verdict").className = errors > 0 ? "error" : findings.length > 0 ? "warning" : "";
  const item = ({ range, isError, message, fixes, reveal }: Finding) => {
    const fix = ({ title, apply }: Finding["fixes"][number]) =>
      make("button", { className: "button", onclick: () => [reveal, apply].forEach((act) => act()) }, title);
    const place = make("button", { className: "place-link", onclick: reveal }, `Line ${range.start.line + 1}`);
    return make("li", { className: isError ? "error" : "warning" }, place, make("span", {}, message), ...fixes.map(fix));
  };
  part("problems").replaceChildren(...findings.map(item));
}

let isChecking = false;

/** One check runs at a time, so keystrokes cannot pile them up. */
async function recheck(): Promise<void> {
  if (isChecking) return;
  isChecking = true;
  try {
    let findings;
    while (!(findings = await check(editor)));
    list(findings);
  } finally {
    isChecking = false;
  }
}

let editedId: string | undefined;

function followWork(): void {
  if (editedId !== work.scriptId) {
    // Undoing must not carry the text of one script into another.
    editor.setState(EditorState.create({ doc: work.script, extensions }));
    editedId = work.scriptId;
  } else if (!editor.state.doc.eq(editor.state.toText(work.script))) {
    const changes = { from: 0, to: editor.state.doc.length, insert: work.script };
    editor.dispatch({ changes, selection: { anchor: 0 }, annotations: isolateHistory.of("full") });
    editor.scrollDOM.scrollTop = 0;
  }
  recheck().catch(failure((message) => (part("verdict").textContent = message)));
}

function save(): void {
  const name = work.script.match(/\b(?:program|unit|puzzle)\s+(\w+)\s*;/i)?.[1] ?? "mine";
  download(`${name.toLowerCase()}.pas`, work.script);
}

async function load(file: File): Promise<void> {
  if (file.size > LARGEST_SCRIPT) return toast("A script may be 1 MiB at most.");
  const script = await checker.ask("decode", await file.arrayBuffer());
  openScript(file.name.replace(/\.pas$/i, ""), script, { save: true });
}

export function startWriting(): void {
  part("format").onclick = () => format(editor);
  part("explain").onclick = () => explain(editor);
  part("save").onclick = save;
  onFile(part("load"), part("script-file"), (file) => load(file).catch(failure(toast)));
  followLines((line) => markFired(editor, line));
  // Not at once: the change may come from within the editor's own update.
  watch(["script", "scriptId"], () => queueMicrotask(followWork));
}
