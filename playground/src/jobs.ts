// All that the page asks of the library. It runs in a worker.

import * as sudocube from "sudocube";
import * as workbench from "sudocube/workbench";

import { numberOf } from "./symbols.js";

export { check, complete, decode, format, help } from "sudocube/workbench";
export * from "./play/jobs.js";

/** A bundled strategy by its name, the library's choice by none, or a script. */
export type Choice = string | { text: string };

/** In seconds: for one puzzle, and for one of a thousand. */
const TIME = { timeout: 60 };
const TIME_IN_A_BATCH = { timeout: 2 };
/** In characters. The page would stall on more, which only nested assumptions come to. */
const LONGEST_TRACE = 3_000_000;
const MOST_PUZZLES = 10_000;

function strategyOf(choice: Choice): string | sudocube.Strategy | undefined {
  return typeof choice === "string" ? choice || undefined : new sudocube.Strategy(choice.text, { file: "mine.pas" });
}

/** The trace page. */
export function trace(puzzle: string, choice: Choice) {
  const html = sudocube.solve(puzzle, { ...TIME, strategy: strategyOf(choice), format: "html" });
  const end = html.indexOf("</template></li>", html.indexOf("<section") + LONGEST_TRACE);
  return { html: end < 0 ? html : html.slice(0, end), isCut: end >= 0 };
}

export function rate(puzzle: string) {
  return sudocube.rate(puzzle, TIME);
}

export function scripts() {
  return sudocube.strategies();
}

/** A puzzle as it is kept: a text that needs no list of rules beside it. */
function kept({ puzzle, start, rules, label }: sudocube.Head) {
  return { puzzle: rules ? JSON.stringify(rules) : (start ?? puzzle), title: label ?? "", cells: puzzle };
}

export function read(text: string | ArrayBuffer, rules: string[]) {
  const records = sudocube.read(text, { rules });
  const faults = records.filter((record) => record.puzzle === null);
  const puzzles = records.filter((record) => record.puzzle !== null);
  const place = (source: string) => (records.length > 1 ? `Line ${source.split(":").at(-1)}: ` : "");
  return {
    puzzles: puzzles.slice(0, MOST_PUZZLES).map(kept),
    count: puzzles.length,
    faults: faults.map(({ source, message }) => place(source) + message),
  };
}

/** What a puzzle can be ordered by. */
export function menu() {
  const text = (wanted: string) => sudocube.strategies().find(({ name }) => name === wanted)?.text ?? "";
  const called = new Set(text("human").replace(/\{[^}]*\}/g, "").match(/\w+/g));
  const steps = sudocube.techniques().flatMap(({ name, steps }) => steps.map((step) => step.technique).filter((it) => called.has(name) || called.has(it)));
  return { grades: new sudocube.Strategy(text("human")).grades, techniques: [...new Set(steps)].sort() };
}

export function generate(order: sudocube.GenerateOptions & { rules?: string[] }) {
  // It knows more techniques by name than the default does.
  const strategy = order.needs && !order.rules ? "human" : undefined;
  return kept(sudocube.generate(1, { ...order, strategy })[0]);
}

/** The script against a rival, on these puzzles or else on the same thousand each time. */
export function compare(text: string, rival: string, puzzles?: string[]) {
  puzzles ??= sudocube.generate(1000, { seed: 1 }).map(({ puzzle }) => puzzle);
  const strategies = [rival, { file: "mine.pas", text, units: {} }];
  const found = workbench.compare(puzzles.join("\n"), { ...TIME_IN_A_BATCH, strategies }, () => {});
  return { ...found, puzzles, calls: found.calls.filter(({ file }) => file === "mine.pas") };
}

/** How many steps the two take alike. */
export function sharedSteps(puzzle: string, text: string, rival: string): number {
  const effects = (choice: Choice) =>
    sudocube.solve(puzzle, { ...TIME, strategy: strategyOf(choice) }).steps.map((step) => `${step.place} ${step.eliminate}`);
  const [mine, theirs] = [effects({ text }), effects(rival)];
  const parting = mine.findIndex((effect, index) => effect !== theirs[index]);
  return parting < 0 ? mine.length : parting;
}

/** What a game starts from: a page that shows the puzzle, and which cells see which. */
export function table(puzzle: string) {
  const { html } = trace(puzzle, { text: "program Play; begin end." });
  return { html, peers: workbench.peers(puzzle), hasMarks: "start" in sudocube.read(puzzle)[0] };
}

/** A player's position. `cells` are as the viewer has them: `g`, `e` or `m`, and then the symbols of the digits. */
function position(puzzle: string, cells: string[]): sudocube.Puzzle {
  const digits = (kind: string) => cells.map((cell) => (cell.startsWith(kind) ? [...cell.slice(1)].map(numberOf) : []));
  const filled = (kind: string) => digits(kind).map((cell) => cell[0] ?? 0);
  return sudocube.fromParts({ rulesOf: puzzle, givens: filled("g"), entries: filled("e"), marks: digits("m") });
}

export function mistakes(puzzle: string, cells: string[]) {
  const hint = sudocube.hint(position(puzzle, cells), { ...TIME, techniques: "NakedSingle" });
  return { hint, solutions: sudocube.count(puzzle, TIME).solutions };
}

export function hint(puzzle: string, cells: string[], level: sudocube.Level) {
  const at = position(puzzle, cells);
  return { ...sudocube.hint(at, TIME), html: sudocube.hint(at, { ...TIME, level, format: "html" }) };
}
