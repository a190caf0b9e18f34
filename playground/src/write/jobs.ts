// What the Write screen asks of the library. It runs in a worker.

import * as sudocube from "sudocube";
import * as workbench from "sudocube/workbench";

export { check, complete, decode, format, help } from "sudocube/workbench";

/** In seconds: for one puzzle, for one of a thousand, and for an answer that follows the typing. */
const TIME = { timeout: 60 };
const TIME_IN_A_BATCH = { timeout: 2 };
const TIME_WHILE_TYPING = { timeout: 10 };

/** The library takes the text of a unit wherever it takes a strategy, though no `Strategy` can be made of one. */
const asStrategy = (script: sudocube.Script) => ({ script }) as sudocube.Strategy;

export function usage(puzzle: string, strategy: sudocube.Script) {
  return workbench.usage(puzzle, { ...TIME, strategy });
}

export function testExamples(script: sudocube.Script) {
  return sudocube.test(script, TIME_WHILE_TYPING);
}

/** What `sudocube hint -t` prints for a position of the puzzle, for a pattern with `--why`. */
export function why(puzzle: string, position: sudocube.Parts, script: sudocube.Script, call: string, isPattern: boolean): string {
  const options = { ...TIME_WHILE_TYPING, strategy: asStrategy(script), techniques: call, why: isPattern, oneStep: true };
  return sudocube.hint(sudocube.fromParts({ ...position, rulesOf: puzzle }), { ...options, format: "text" });
}

/** What `sudocube draft` says and draws of a puzzle file. */
export function draft(file: string) {
  const [heading, ...paragraphs] = sudocube.draft(file, { ...TIME_WHILE_TYPING, format: "text" }).trim().split("\n\n");
  const [{ label }] = sudocube.read(file);
  return {
    title: label,
    // Before it stand the file's place and title.
    verdict: heading.replace(/^\S+( \(.*\))?: /, ""),
    // The picture takes the place of the grid.
    findings: paragraphs.filter((paragraph) => /^[A-Z]/.test(paragraph)),
    svg: sudocube.draft(file, { ...TIME_WHILE_TYPING, format: "svg" }),
  };
}

/** The same thousand each time. */
export function randomPuzzles(): string[] {
  return sudocube.generate(1000, { seed: 1 }).map(({ puzzle }) => puzzle);
}

export function compare(script: sudocube.Script, rival: string, puzzles: string[], onProgress: (soFar: workbench.Comparison) => void) {
  return workbench.compare(puzzles.join("\n"), { ...TIME_IN_A_BATCH, strategies: [rival, script] }, onProgress);
}

/** How many steps the two take alike. */
export function sharedSteps(puzzle: string, script: sudocube.Script, rival: string): number {
  const effects = (strategy: string | sudocube.Strategy) =>
    sudocube.solve(puzzle, { ...TIME, strategy }).steps.map((step) => `${step.place} ${step.eliminate}`);
  const mine = effects(asStrategy(script));
  const theirs = effects(rival);
  const parting = mine.findIndex((effect, index) => effect !== theirs[index]);
  return parting < 0 ? mine.length : parting;
}
