// For `node -e`, in the package's folder.
// `many|loop FILE wall|cpu RUNS` rates each line once to warm up, then prints the seconds of the best of the runs.
// `generate N` prints N puzzles.

import { readFileSync } from "node:fs";

import { generate, rate, rateMany } from "sudocube";

const [how, input, clock, runs] = process.argv.slice(1);
const OPTIONS = { strategy: "explainer" };

function now() {
  const { user, system } = process.cpuUsage();
  return clock === "cpu" ? (user + system) / 1e6 : performance.now() / 1e3;
}

/** @param {string[]} puzzles */
function seconds(puzzles) {
  const start = now();
  const ratings = how === "many" ? [...rateMany(puzzles, OPTIONS)] : puzzles.map((puzzle) => rate(puzzle, OPTIONS));
  if (ratings.filter(({ outcome }) => outcome === "solved").length < puzzles.length) throw new Error("not all solved");
  return now() - start;
}

if (how === "generate") {
  console.log(generate(Number(input), { seed: 1 }).map(({ puzzle }) => puzzle).join("\n"));
} else {
  const puzzles = readFileSync(input, "utf8").trimEnd().split("\n");
  seconds(puzzles);
  console.log(Math.min(...Array.from({ length: Number(runs) }, () => seconds(puzzles))));
}
