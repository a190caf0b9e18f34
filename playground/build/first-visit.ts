// What the lean module can do: read, rate and solve a puzzle like the examples, and step through its trace.

import * as jobs from "../src/jobs.js";

export { generate } from "sudocube";
export { EXAMPLES } from "../src/examples.js";

/** @param withSingles Whether to draw their slides too, which are many and much alike. */
function solve(puzzle: string, withSingles: boolean): void {
  // Its short time runs out on some devices, and not on others.
  for (const timeout of [0.000001, 60.5]) jobs.startPage(puzzle, timeout);
  const slides = jobs.trace(puzzle, "").match(/<li[^>]*><button>/g) ?? [];
  const steps = slides.filter((slide) => !slide.includes("inner"));
  steps.forEach((slide, step) => (withSingles || !slide.includes("routine")) && jobs.slide(puzzle, "", step, 0));
}

/** What each of the page's workers does for a puzzle. */
export const WORKERS = [jobs.scripts, (puzzle: string) => jobs.read(puzzle, []), jobs.rate, solve];
