// The user's named scripts and puzzles. A puzzle holds its game.
// Each item has a key of its own and is read afresh before each change, so one tab cannot undo another's work.

import { headingOf, isSameName } from "./heading.js";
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
  /** The last heading that a script has had, and since when. It stays while the text has none. */
  heading?: { kind: string; name: string; since: number };
  /** The texts of the units that came with a script's link, by name. They serve only this script. */
  units?: Record<string, string>;
}

const KEY = "item.";
export const LONGEST_NAME = 200;
const NO_NAME = "Script";

const listeners: ((id?: string) => void)[] = [];
const tell = (id?: string) => listeners.forEach((listener) => listener(id));
watchOtherTabs(KEY, tell);

/** Calls `listener` after each change of an item, in this tab or another. With no id, any may have changed. */
export function watchItems(listener: (id?: string) => void): void {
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

/** Whether something from outside has units' texts under their names. */
export function areUnits(value: unknown): value is Record<string, string> {
  const isUnit = ([name, text]: [string, unknown]) => /^[\p{L}_][\p{L}\d_]*$/u.test(name) && typeof text === "string";
  return typeof value === "object" && value !== null && Object.entries(value).every(isUnit);
}

export function hasUnits(item: Item, units: Item["units"]): boolean {
  return JSON.stringify(item.units ?? {}) === JSON.stringify(units ?? {});
}

/** The item in something from outside, if that is one. */
export function itemIn(value: unknown): Item | undefined {
  const item = Object(value) as Item;
  const hasTexts = [item.id, item.name, item.text].every((field) => typeof field === "string");
  if (!hasTexts || !["puzzle", "script"].includes(item.kind) || typeof item.savedAt !== "number") return undefined;
  const hasHeading = typeof item.heading?.name === "string" && typeof item.heading.since === "number";
  return {
    ...item,
    name: item.name.slice(0, LONGEST_NAME),
    game: isGame(item.game) ? item.game : undefined,
    heading: hasHeading ? item.heading : undefined,
    units: areUnits(item.units) ? item.units : undefined,
  };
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
  // A number that was added here is counted on, and one that belongs to the name is kept.
  const stem = name.replace(/ \d+$/, "");
  const numbered = (number: number) => (taken.has(stem) ? `${stem} ${number}` : `${name} (${number})`);
  let free = name;
  for (let number = 2; taken.has(free); number++) free = numbered(number);
  return free;
}

function datedHeading(text: string, since: number): Item["heading"] {
  const heading = headingOf(text);
  return heading && { kind: heading.kind, name: heading.name, since };
}

/** Notes a script's new heading. Its name in the list follows, unless the user has given it another. */
function followHeading(script: Item, before: Item, isListed: boolean): void {
  const last = before.heading ?? datedHeading(before.text, before.savedAt);
  const next = datedHeading(script.text, Date.now()) ?? last;
  const isKept = isListed && last && next && last.kind === next.kind && isSameName(last.name, next.name);
  script.heading = next && { ...next, since: isKept ? last.since : Date.now() };
  const followsHeading = isSameName(script.name.replace(/ \d+$/, ""), last?.name ?? NO_NAME);
  if (next && next.name !== last?.name && followsHeading) script.name = freeName({ ...script, name: next.name.slice(0, LONGEST_NAME) });
}

/** Changes the stored version of `item`, or adds `item` if none is stored. */
export function saveItem(item: Item, changes: Partial<Item> = {}): Item {
  const stored = findItem(item.id);
  const saved = { ...(stored ?? item), savedAt: Date.now(), ...changes };
  if (saved.kind === "script") followHeading(saved, stored ?? item, stored !== undefined && !stored.isDeleted);
  if (!stored) saved.name = freeName(saved);
  browserStorage.write(KEY + item.id, saved);
  tell(item.id);
  return saved;
}

/** Adds an item from elsewhere under a new id, unless the same work is in the list. Gives the one that is listed. */
export function importItem(item: Item): Item {
  const isSame = (other: Item) => other.text === item.text && (!item.game || `${other.game?.cells}` === `${item.game.cells}`);
  const { id } = newItem(item.kind, item.name, item.text);
  return liveItems(item.kind).find((other) => isSame(other) && hasUnits(other, item.units)) ?? saveItem({ ...item, id }, { savedAt: item.savedAt || Date.now() });
}

export function duplicateItem(item: Item): Item {
  return saveItem({ ...newItem(item.kind, `${item.name} (copy)`, item.text), game: item.game, units: item.units });
}

/** There is no way back from this. */
export function eraseItem({ id }: Item): void {
  browserStorage.remove(KEY + id);
  tell(id);
}

/** The ids of those that the browser has refused to store as they now are. */
export function refusedIds(): string[] {
  return browserStorage.refusedKeys().flatMap((key) => (key.startsWith(KEY) ? key.slice(KEY.length) : []));
}

/** What a script calls itself. */
export function nameOfScript(text: string): string {
  return headingOf(text)?.name ?? NO_NAME;
}
