// What the language server does for an editor, here for CodeMirror, and by the same code.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { type EditorView, type Tooltip, activateHover, closeHoverTooltips, hoverTooltip } from "@codemirror/view";
import type { Edit, Problem, Summary } from "sudocube/workbench";

import { make, prose, toast } from "../dom.js";
import { openScriptWithUnits } from "../open-script.js";
import { checker, failure } from "../worker-queue.js";
import { colours, recolour } from "./colours.js";
import { nameClashes } from "./names.js";
import { pointAt, span } from "./positions.js";

export interface Finding extends Problem {
  fixes: { title: string; apply(): void }[];
  reveal(): void;
}

const scriptOf = (text: Text) => openScriptWithUnits(text.toString());

/** Edits of a text that has changed since are dropped. */
function apply(view: EditorView, text: Text, edits: Edit[]): void {
  if (view.state.doc !== text) return;
  view.dispatch({ changes: edits.map((edit) => ({ ...span(text, edit.range), insert: edit.text })), userEvent: "input.fix" });
}

async function help(view: EditorView, offset: number): Promise<Tooltip | null> {
  const text = view.state.doc;
  const found = await checker.ask("help", scriptOf(text), pointAt(text, offset)).catch(() => null);
  if (!found || view.state.doc !== text) return null;
  const dom = make("div", { className: "help", role: "status" }, make("pre", {}, found.code), ...found.paragraphs.map(prose));
  if (found.example) dom.append(make("pre", { className: "example" }, found.example));
  const { from, to } = span(text, found.range);
  return { pos: from, end: to, create: () => ({ dom }) };
}

/** CodeMirror drops a tooltip that is on its way at any update, so one that a key asks for is fetched first. */
let fetched: Tooltip | null = null;
const askedFor = hoverTooltip(() => fetched);

/** Help that a key has asked for is not shown a second time under the pointer. */
async function helpOnHover(view: EditorView, offset: number): Promise<Tooltip | null> {
  const tooltip = await help(view, offset);
  return view.state.field(askedFor.active).length > 0 ? null : tooltip;
}

export function explain(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  view.focus();
  void help(view, head).then((tooltip) => {
    const dom = make("div", { className: "help", role: "status" }, "Put the cursor in a word to have it explained.");
    fetched = tooltip ?? { pos: view.state.selection.main.head, create: () => ({ dom }) };
    view.dispatch({ effects: closeHoverTooltips });
    activateHover(view, fetched.pos, 1, { tooltip: askedFor, until: ({ docChanged, selection }) => docChanged || Boolean(selection) });
    fetched = null;
  });
  return true;
}

export function format(view: EditorView): boolean {
  const text = view.state.doc;
  checker.ask("format", scriptOf(text)).then(
    (edits) => apply(view, text, edits),
    failure((message) => toast(`Only a script without syntax errors can be formatted. See ${message}`)),
  );
  return true;
}

/** Marks the problems and colours the words. There is no answer if the text has changed meanwhile. */
export async function check(view: EditorView): Promise<{ findings: Finding[]; summary: Summary } | undefined> {
  const text = view.state.doc;
  const checked = await checker.ask("check", scriptOf(text));
  if (view.state.doc !== text) return undefined;
  const clashes = nameClashes(text);
  const fixes = [...clashes.fixes, ...checked.fixes];
  const findings = [...clashes.problems, ...checked.problems].map((problem): Finding => {
    const own = fixes.filter((fix) => JSON.stringify(fix.problem) === JSON.stringify(problem));
    const reveal = () => {
      view.focus();
      if (view.state.doc === text) view.dispatch({ selection: { anchor: span(text, problem.range).from }, scrollIntoView: true });
    };
    return { ...problem, reveal, fixes: own.map(({ title, edit }) => ({ title, apply: () => apply(view, text, [edit]) })) };
  });
  const diagnostics = findings.map(
    ({ range, isError, message, fixes }): Diagnostic => ({
      ...span(text, range),
      severity: isError ? "error" : "warning",
      message,
      actions: fixes.map(({ title, apply }) => ({ name: title, apply })),
    }),
  );
  view.dispatch(setDiagnostics(view.state, diagnostics), { effects: recolour(text, checked.colours) });
  return { findings, summary: checked.summary };
}

export const assistance = [hoverTooltip(helpOnHover), askedFor, colours];
