// Where a hint tells a player to look.

import type { Nudge, Step } from "sudocube";

type Cell = [row: number, column: number];

export interface Where {
  text: string;
  cells: Cell[];
}

/** More houses than these cover too much of the board to be of help. */
const MOST_HOUSES = 3;

const among = (cells: Cell[]) => (cell: Cell) => cells.some((other) => `${other}` === `${cell}`);
const cellsOf = (candidates: number[][]) => candidates.map(([row, column]): Cell => [row, column]);

/** The cells that a step rests on. A bare fish or single names none inside the houses that `named` covers. */
function groundsOf(step: Step, named: Cell[]): Cell[] {
  const marked = Object.values(step.roles ?? {}).flat();
  const linked = (step.links ?? []).flatMap(({ from, to }) => [...from, ...to]);
  const truths = step.truths.flatMap((truth) => (/^r\d+c\d+$/.test(truth) ? [truth.slice(1).split("c").map(Number)] : []));
  const isOtherwiseShaded = among([...named, ...cellsOf([...step.place, ...step.eliminate])]);
  const further = (step.highlight ?? []).filter((cell) => !isOtherwiseShaded(cell));
  return cellsOf([...marked, ...linked, ...truths, ...further]);
}

/**
 * The library's houses or clue if they are few and hold the whole step, and else the step's own cells.
 * @param nudge The same step at the level `where`.
 */
export function whereToLook(step: Step, { text = "", highlight = [] }: Nudge, size: number): Where {
  if (step.inner?.length) return { text: "try the candidates of the shaded cell", cells: cellsOf([...step.place, ...step.eliminate]).slice(0, 1) };
  const grounds = groundsOf(step, highlight);
  const restsOnClue = step.truths.some((truth) => !/^[a-z]+\d+[cn]\d+$/.test(truth));
  const isNarrow = highlight.length <= MOST_HOUSES * size && grounds.every(among(highlight));
  if (restsOnClue || isNarrow || grounds.length === 0) return { text, cells: highlight };
  const [digits] = text.match(/(?<=^look at ).*?(?= in )/) ?? [];
  return { text: `look at ${digits ? `${digits} in ` : ""}the shaded cells`, cells: grounds };
}
