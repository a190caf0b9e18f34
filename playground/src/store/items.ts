// The user's named scripts and puzzles. A puzzle holds its game.
// Each item has a key of its own and is read afresh before each change, so one tab cannot undo another's work.

import { browserStorage, watchOtherTabs } from "./storage.js";

/** A cell before and after a move. play/cell.ts says what the strings mean. */
export type CellChange = [index: number, before: string, after: string];

export interface Move {
  changes: CellChange[];
  /** Whether it turned notes into complete marks, or back. */
  switchesMarks?: boolean;
}

export interface SavedGame {
  cells: string[];
  past: Move[];
  future: Move[];
  /** Whether the player has said that the marks of a cell are all its candidates. Until then they are notes. */
  hasCompleteMarks: boolean;
  isSolved?: boolean;
}

export interface Item {
  id: string;
  kind: "puzzle" | "script";
  name: string;
  /** A script, or a puzzle in any format that the command reads. */
  text: string;
  /** When it was last saved, in milliseconds since 1970. It is 0 for an example or a link that is only on show. */
  savedAt: number;
  isDeleted?: boolean;
  game?: SavedGame;
}

const KEY = "item.";
export const LONGEST_NAME = 200;

const listeners: (() => void)[] = [];
const tell = () => listeners.forEach((listener) => listener());
watchOtherTabs(KEY, tell);

/** Calls `listener` after each change of an item, in this tab or another. */
export function watchItems(listener: () => void): void {
  listeners.push(listener);
}

/** One that is not saved yet. */
export function newItem(kind: Item["kind"], name: string, text: string): Item {
  // `randomUUID` is missing on a plain http:// address.
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  return { id, kind, name: name.slice(0, LONGEST_NAME), text, savedAt: 0 };
}

function isGame(value: unknown): value is SavedGame {
  const { cells, past, future } = Object(value) as SavedGame;
  const isText = (cell: unknown) => typeof cell === "string";
  const isChange = (change: CellChange) => Array.isArray(change) && change[0] in cells && isText(change[1]) && isText(change[2]);
  const isMove = (move?: Move) => Array.isArray(move?.changes) && move.changes.every(isChange);
  return [cells, past, future].every(Array.isArray) && cells.every(isText) && [...past, ...future].every(isMove);
}

/** The item in something from outside, if that is one. */
export function itemIn(value: unknown): Item | undefined {
  const item = Object(value) as Item;
  const hasTexts = [item.id, item.name, item.text].every((field) => typeof field === "string");
  if (!hasTexts || !["puzzle", "script"].includes(item.kind) || typeof item.savedAt !== "number") return undefined;
  return { ...item, name: item.name.slice(0, LONGEST_NAME), game: isGame(item.game) ? item.game : undefined };
}

export function findItem(id: string): Item | undefined {
  return itemIn(browserStorage.read(KEY + id));
}

/** The last saved first, with those that are deleted. */
export function allItems(): Item[] {
  const keys = browserStorage.keys().filter((key) => key.startsWith(KEY));
  const items = keys.flatMap((key) => itemIn(browserStorage.read(key)) ?? []);
  return items.sort((one, other) => other.savedAt - one.savedAt);
}

export function liveItems(kind: Item["kind"]): Item[] {
  return allItems().filter((item) => item.kind === kind && !item.isDeleted);
}

/** Its name, with a number after it if another item has that. */
function freeName({ id, kind, name }: Item): string {
  const taken = new Set(liveItems(kind).flatMap((other) => (other.id === id ? [] : other.name)));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

/** Changes the stored version of `item`, or adds `item` if none is stored. */
export function saveItem(item: Item, changes: Partial<Item> = {}): Item {
  const stored = findItem(item.id);
  const saved = { ...(stored ?? item), savedAt: Date.now(), ...changes };
  if (!stored) saved.name = freeName(saved);
  browserStorage.write(KEY + item.id, saved);
  tell();
  return saved;
}

/** Adds an item from elsewhere under a new id, unless the same work is in the list. Gives the one that is listed. */
export function importItem(item: Item): Item {
  const isSame = (other: Item) => other.text === item.text && (!item.game || `${other.game?.cells}` === `${item.game.cells}`);
  const { id } = newItem(item.kind, item.name, item.text);
  return liveItems(item.kind).find(isSame) ?? saveItem({ ...item, id }, { savedAt: item.savedAt || Date.now() });
}

export function duplicateItem(item: Item): Item {
  return saveItem({ ...newItem(item.kind, `${item.name} (copy)`, item.text), game: item.game });
}

/** There is no way back from this. */
export function eraseItem({ id }: Item): void {
  browserStorage.remove(KEY + id);
  tell();
}

/** The ids of those that the browser has refused to store as they now are. */
export function refusedIds(): string[] {
  return browserStorage.refusedKeys().flatMap((key) => (key.startsWith(KEY) ? key.slice(KEY.length) : []));
}

/** What a script calls itself. */
export function nameOfScript(text: string): string {
  return text.match(/^\s*(?:program|unit|puzzle)\s+(\w+)\s*;/im)?.[1] ?? "Script";
}
