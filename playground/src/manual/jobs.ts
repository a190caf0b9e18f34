// What the manual asks of the library. It runs in a worker.

import * as sudocube from "sudocube";

/** The SVG of a technique's first step on the first of its examples that has one. */
export function techniquePicture(name: string): string | undefined {
  const options = { techniques: name, oneStep: true, timeout: 60 };
  const position = sudocube.techniques(name)[0].examples.find((example) => sudocube.hint(example, options).steps.length > 0);
  return position && sudocube.hint(position, { ...options, format: "svg" });
}
