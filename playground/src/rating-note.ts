// Says whose rating the first and last slides give, since the one beside the title is another's.

import { all, make, part } from "./dom.js";
import { MINE, work } from "./work.js";

export function explainRating(): void {
  const [result] = all(".why", part("words"));
  if (work.screen !== "solve" || !result?.textContent.includes(", pearl ")) return;
  const strategy = { "": "the default strategy", [MINE]: "your script" }[work.strategy] ?? `the strategy “${work.strategy}”`;
  const whose = `These figures are for the steps of ${strategy}: the hardest of all, the hardest up to the first digit (pearl), and the first (diamond).`;
  const other = work.strategy === "explainer" ? "" : " Sudoku Explainer takes other steps, so its rating can differ.";
  result.after(make("p", { className: "place" }, whose + other));
}
