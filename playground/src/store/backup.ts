// All saved work as one file, to keep or to take to another browser.

import { allItems, importItem, itemIn } from "./items.js";

const FORMAT = 1;

export function backup(): string {
  return JSON.stringify({ sudocube_work: FORMAT, items: allItems().filter((item) => !item.isDeleted) });
}

/** Adds what the list lacks and replaces nothing. Tells how many items that was. */
export function restore(json: string): number {
  let found: { sudocube_work?: unknown; items?: unknown };
  try {
    found = Object(JSON.parse(json));
  } catch {
    found = {};
  }
  if (typeof found.sudocube_work !== "number" || !Array.isArray(found.items)) throw new Error("this is not a file that “Export all” wrote");
  if (found.sudocube_work > FORMAT) throw new Error("this file was written by a later version of Sudocube");
  const items = found.items.flatMap((value) => itemIn(value) ?? []);
  if (items.length < found.items.length) throw new Error("this file is damaged, so nothing was imported");
  const before = allItems().length;
  items.forEach(importItem);
  return allItems().length - before;
}
