// A cell of a game is a string: `g5` a given, `e5` an entry, `m15` the marks 1 and 5, or empty.
// An entry keeps the marks that it covers, as in `e5m15`, so they are back when it is erased.

export const isCell = (cell: string): boolean => /^(g[1-9A-G]|(e[1-9A-G])?(m[1-9A-G]+)?)$/.test(cell);
export const isGiven = (cell: string): boolean => cell.startsWith("g");
export const valueOf = (cell: string): string => (/^[ge]/.test(cell) ? cell[1] : "");
export const marksOf = (cell: string): string[] => [...(cell.split("m")[1] ?? "")];

/** A cell that is no given. The `entry` may be empty. */
export function cellOf(entry: string, marks: string[]): string {
  const sorted = [...new Set(marks)].sort().join("");
  return (entry && `e${entry}`) + (sorted && `m${sorted}`);
}

/** Each cell as the player sees it: a digit, or the marks that no digit among its `peers` hides. */
export function shownCells(cells: string[], peers: number[][]): string[] {
  return cells.map((cell, index) => {
    const isUnseen = (mark: string) => peers[index].every((peer) => valueOf(cells[peer]) !== mark);
    return valueOf(cell) ? cell.slice(0, 2) : cellOf("", marksOf(cell).filter(isUnseen));
  });
}
