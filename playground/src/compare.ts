// The script against another strategy: the tables, the hits of each line, and where two traces part.

import type { Difference } from "sudocube/workbench";

import { all, counted, make, part, sentence, toast } from "./dom.js";
import { comparer, failure } from "./worker-queue.js";
import { markHits } from "./margins.js";
import { showTrace } from "./trace.js";
import { MINE, openPuzzle, watch, work } from "./work.js";
import { editor } from "./write.js";

const field = part<HTMLSelectElement>("field");
let collection: string[] = [];

/** Lets the next comparisons run on these. */
export function offerCollection(puzzles: string[]): void {
  collection = puzzles;
  Object.assign(field.options[1], { hidden: false, text: `the ${counted(puzzles.length, "pasted puzzle")}` });
}

/** A column without a title belongs to the one before it. */
function table([titles, ...rows]: string[][]): HTMLElement {
  const heads = titles.flatMap((title, at) => (title ? [make("th", { scope: "col", colSpan: titles[at + 1] === "" ? 2 : 1 }, title)] : []));
  const row = ([name, ...figures]: string[]) =>
    make("tr", {}, make("th", { scope: "row" }, name), ...figures.map((figure) => make("td", {}, figure)));
  return make("table", {}, make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...rows.map(row)));
}

async function openParting(puzzle: string, title: string, rival: string): Promise<void> {
  const shared = await comparer.only("sharedSteps", puzzle, work.script, rival);
  openPuzzle(title, puzzle);
  const side = (name: string) => {
    const button = make("button", {}, name);
    button.onclick = () => {
      all("#sides button").forEach((other) => (other.ariaPressed = `${other === button}`));
      showTrace(name === MINE ? { text: work.script } : name, { step: shared + 1 });
    };
    return button;
  };
  const sides = [MINE, rival].map(side);
  part("sides").replaceChildren(make("span", {}, `After ${counted(shared, "step")} alike:`), ...sides);
  part("sides").hidden = false;
  sides[0].click();
  sides[0].focus({ preventScroll: true });
  part("frame").scrollIntoView({ block: "nearest" });
}

function difference({ title, count, cases }: Difference, rival: string, puzzles: string[]): HTMLElement {
  const buttons = cases.map(({ source, detail }) => {
    const number = Number(source.split(":").at(-1));
    const onclick = () => openParting(puzzles[number - 1], `Puzzle ${number}`, rival).catch(failure(toast));
    return make("button", { className: "button", onclick }, `Puzzle ${number}`, detail && make("small", {}, ` ${detail.replace("->", "→")}`));
  });
  const heading = make("h3", {}, title + (count > cases.length ? ", such as" : ""));
  return make("div", { className: "difference" }, heading, make("div", { className: "line" }, ...buttons));
}

function compare(): void {
  const { script } = work;
  const rival = part<HTMLSelectElement>("rival").value;
  const results = part("comparison-results");
  const say = (text: string) => results.replaceChildren(make("p", { role: "status" }, text));
  results.classList.remove("outdated");
  say("Comparing…");
  comparer.only("compare", script, rival, field.value === "pasted" ? collection : undefined).then(
    ({ tables: [totals, ...details], differences, refusals, calls, puzzles }) => {
      const notes = [...refusals.slice(0, 3).map(sentence), ...(differences.length > 0 ? [] : ["They solve the same puzzles."])];
      results.replaceChildren(
        table(totals),
        ...notes.map((note) => make("p", {}, note)),
        ...differences.map((it) => difference(it, rival, puzzles)),
        make("div", { className: "details" }, ...details.map(table)),
      );
      if (script === work.script) markHits(editor, calls);
      if (!editor.hasFocus) results.focus({ preventScroll: true });
    },
    failure((message, { name }) => say(name === "ScriptError" ? "Mend the script first." : sentence(message))),
  );
}

export function startComparisons(): void {
  part("comparison-form").onsubmit = (event) => {
    event.preventDefault();
    compare();
  };
  watch(["script"], () => part("comparison-results").classList.add("outdated"));
  watch(["screen", "puzzle", "script"], () => (part("sides").hidden = true));
}
