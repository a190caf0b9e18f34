// The results of a comparison: its tables, and the puzzles on which the two differ.

import type { Comparison, Difference } from "sudocube/workbench";

import { counted, make, sentence } from "../dom.js";

const MOST_REFUSALS = 3;

/** A column without a title belongs to the one before it. */
function table([titles, ...rows]: string[][]): HTMLElement {
  const heads = titles.flatMap((title, at) => (title ? [make("th", { scope: "col", colSpan: titles[at + 1] === "" ? 2 : 1 }, title)] : []));
  const row = ([name, ...figures]: string[]) =>
    make("tr", {}, make("th", { scope: "row" }, name), ...figures.map((figure) => make("td", {}, figure)));
  return make("table", {}, make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...rows.map(row)));
}

function difference({ title, count, cases }: Difference, open: (number: number) => void): HTMLElement {
  const buttons = cases.map(({ source, detail }) => {
    const number = Number(source.split(":").at(-1));
    const change = detail && make("small", {}, ` ${detail.replace("->", "→")}`);
    return make("button", { className: "button", onclick: () => open(number) }, `Puzzle ${number}`, change);
  });
  const heading = make("h3", {}, title + (count > cases.length ? ", such as" : ""));
  return make("div", { className: "difference" }, heading, make("div", { className: "line" }, ...buttons));
}

/** @param open Is told the number of a listed puzzle that is chosen, counted from 1. */
export function comparisonParts(comparison: Comparison, open: (number: number) => void): HTMLElement[] {
  const { tables, differences, timedOut, refusals } = comparison;
  const [totals, ...details] = tables;
  const names = totals.slice(1).map(([name]) => name);
  const timeOut = (count: number, at: number) =>
    count > 0 ? `${names[at]} ran out of time on ${counted(count, "puzzle")}. Each gets 2 seconds, and then counts as not solved.` : [];
  const warnings = [...timedOut.flatMap(timeOut), ...refusals.slice(0, MOST_REFUSALS).map(sentence)];
  return [
    make("div", { className: "totals", tabIndex: 0 }, table(totals)),
    ...warnings.map((warning) => make("p", { className: "caution" }, warning)),
    ...(differences.length > 0 ? [] : [make("p", {}, "They solve the same puzzles.")]),
    ...differences.map((it) => difference(it, open)),
    make("div", { className: "details" }, ...details.map(table)),
  ];
}
