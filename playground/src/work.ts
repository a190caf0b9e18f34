// What this tab has open: a screen, a puzzle and a script. Each tab has its own, and a new one starts where the last left off.
// Opening something never replaces saved work. An example, a bundled script or a link is saved at its first change.

import { EXAMPLES } from "./examples.js";
import { savedUnits, unitCalled } from "./own-units.js";
import starter from "./starter.pas?raw";
import { type Item, type SavedGame, findItem, hasUnits, itemIn, liveItems, nameOfScript, newItem, refusedIds, saveItem, watchItems } from "./store/items.js";
import { importSingleWork } from "./store/single-work.js";
import { browserStorage, tabStorage } from "./store/storage.js";

export const SCREENS = ["solve", "write", "play"] as const;
/** Stands for the script in the editor, where a bundled strategy has its name. */
export const MINE = "mine.pas";

interface View {
  screen: (typeof SCREENS)[number];
  /** That of the Solve screen. If it is empty, the library chooses. */
  strategy: string;
  /** The number of the slide. */
  step: number;
}

interface Open extends View {
  puzzle: Item;
  script: Item;
}

export interface Work extends View {
  /** In any format that the command reads. */
  puzzle: string;
  title: string;
  puzzleId: string;
  script: string;
  scriptName: string;
  scriptId: string;
  /** Whether a link is on show, with the way back to what was open before. */
  isVisit: boolean;
}

const FIRST_EXAMPLE = EXAMPLES[2];

/** The saved item with this text, or else a new one that is not saved. */
function itemFor(kind: Item["kind"], name: string, text: string, units?: Item["units"]): Item {
  return liveItems(kind).find((item) => item.text === text && hasUnits(item, units)) ?? { ...newItem(kind, name, text), units };
}

function firstItem(kind: Item["kind"]): Item {
  return kind === "script" ? itemFor(kind, nameOfScript(starter), starter) : itemFor(kind, FIRST_EXAMPLE.title, FIRST_EXAMPLE.puzzle);
}

/** Whatever is missing, or of the wrong type, is as on a first visit. */
function viewIn({ screen, strategy, step }: Record<string, unknown>): View {
  return {
    screen: SCREENS.find((known) => known === screen) ?? "solve",
    strategy: typeof strategy === "string" ? strategy : "",
    step: typeof step === "number" ? Math.max(0, Math.trunc(step)) : 0,
  };
}

/** An item that the browser has stored is noted by its id. Any other is noted whole, so that it outlasts a reload. */
function noteOf(open: Open): object {
  const refer = (item: Item) => (item.savedAt > 0 && !refusedIds().includes(item.id) ? item.id : item);
  return { ...open, puzzle: refer(open.puzzle), script: refer(open.script) };
}

function openIn(note: unknown): Open {
  const fields = Object(note) as Record<string, unknown>;
  const item = (kind: Item["kind"]) => {
    const whole = itemIn(fields[kind]);
    const stored = findItem(whole?.id ?? `${fields[kind]}`);
    if (whole && whole.savedAt > (stored?.savedAt ?? 0)) return saveItem(whole, whole);
    const found = stored ?? whole;
    return found && !found.isDeleted ? found : (liveItems(kind)[0] ?? firstItem(kind));
  };
  return { ...viewIn(fields), puzzle: item("puzzle"), script: item("script") };
}

function nameOfPuzzle(puzzle: string): string {
  return EXAMPLES.find((example) => example.puzzle === puzzle)?.title ?? "Puzzle";
}

const imported = importSingleWork(browserStorage, nameOfPuzzle);
const importedVisit = tabStorage.read("visit") === true ? importSingleWork(tabStorage, nameOfPuzzle) : undefined;
let open = openIn(importedVisit ?? tabStorage.read("open") ?? imported ?? browserStorage.read("open"));
/** During a visit, the note of what was open before it. */
let beforeVisit = importedVisit ? noteOf(openIn(imported ?? browserStorage.read("open"))) : tabStorage.read("before-visit");

function describe(): Work {
  const { puzzle, script, ...view } = open;
  return {
    ...view,
    puzzle: puzzle.text,
    title: puzzle.name,
    puzzleId: puzzle.id,
    script: script.text,
    scriptName: script.name,
    scriptId: script.id,
    isVisit: beforeVisit !== null,
  };
}

const current = describe();
export const work: Readonly<Work> = current;
const FIELDS = Object.keys(current) as (keyof Work)[];
const listeners: { fields: (keyof Work)[]; listener: () => void }[] = [];

/** Calls `listener` after each change of any of `fields`. */
export function watch(fields: (keyof Work)[], listener: () => void): void {
  listeners.push({ fields, listener });
}

function tell(changed: (keyof Work)[]): void {
  listeners.filter(({ fields }) => fields.some((field) => changed.includes(field))).forEach(({ listener }) => listener());
}

/** @param isChoice Whether the user did it in this tab, so that a new tab should start from here. */
function update(changes: Partial<Open>, { isChoice = true } = {}): void {
  open = { ...open, ...changes };
  tabStorage.write("open", noteOf(open));
  tabStorage.write("before-visit", beforeVisit);
  if (isChoice && beforeVisit === null) browserStorage.write("open", noteOf(open));
  const next = describe();
  const changed = FIELDS.filter((field) => next[field] !== current[field]);
  Object.assign(current, next);
  tell(changed);
}

/** Has all that watches show the work, as if it had just changed. */
export function announce(): void {
  update({});
  tell(FIELDS);
}

/** A `script` is an edit of the one that is open. */
export function change({ script, ...view }: Partial<View & { script: string }>): void {
  if (script !== undefined && script !== open.script.text) saveItem(open.script, { text: script, isDeleted: false });
  update(view);
}

/** A strategy was chosen for the last puzzle, so it does not carry over. */
export function openItem(item: Item, view: Partial<View> = {}): void {
  const isOpen = item.id === open[item.kind].id;
  if (!isOpen) beforeVisit = null;
  const strategy = item.kind === "puzzle" ? "" : open.strategy;
  update({ ...(!isOpen && { step: 0, strategy }), [item.kind]: item, ...view });
}

function openText(kind: Item["kind"], name: string, text: string, save: boolean): void {
  const item = itemFor(kind, name, text);
  openItem(save && item.savedAt === 0 ? saveItem(item) : item);
}

/** @param save Whether to list it at once, since the user could not get it again as easily as an example. */
export function openPuzzle(title: string, puzzle: string, { save = false } = {}): void {
  openText("puzzle", title, puzzle, save);
}

/** @param save Whether to list it at once, and not only at its first edit. */
export function openScript(name: string, script: string, { save = false } = {}): void {
  openText("script", name, script, save);
}

/** The game of the open puzzle, with the moves of all tabs. */
export function savedGame(): SavedGame | undefined {
  return (findItem(open.puzzle.id) ?? open.puzzle).game;
}

export function saveGame(game: SavedGame): void {
  saveItem(open.puzzle, { game, isDeleted: false });
}

/** The texts of the units that came with the open script's link, by name. */
export function linkedUnits(): Record<string, string> {
  return open.script.units ?? {};
}

/** Leaves that name to a unit in My work. */
export function dropLinkedUnit(name: string): void {
  const others = Object.entries(linkedUnits()).filter(([other]) => other !== name);
  saveItem(open.script, { units: Object.fromEntries(others), isDeleted: false });
}

/** The script keeps the link's units to itself, but for those that the reader has just so. */
function linkedScript(text: string, units: Record<string, string> = {}): Item {
  const foreign = Object.entries(units).filter(([name, unit]) => unitCalled(name, savedUnits())?.text !== unit);
  return itemFor("script", nameOfScript(text), text, foreign.length > 0 ? Object.fromEntries(foreign) : undefined);
}

/** Shows what a link holds. With no script in it, the user's own stays open. */
export function visit(shared: Record<string, unknown> & { puzzle: string; units?: Record<string, string> }): void {
  const { puzzle, title, script, units } = shared;
  beforeVisit ??= noteOf(open);
  update({
    ...viewIn(shared),
    puzzle: itemFor("puzzle", (typeof title === "string" && title) || "Shared puzzle", puzzle),
    script: typeof script === "string" ? linkedScript(script, units) : open.script,
  });
}

export function leaveVisit(): void {
  const before = openIn(beforeVisit);
  beforeVisit = null;
  update(before);
}

export function keepVisit(): void {
  beforeVisit = null;
  const unsaved = [open.puzzle, open.script].filter((item) => item.savedAt === 0 && item.text !== starter);
  unsaved.forEach((item) => saveItem(item));
  update({});
}

/** Marks an item as deleted. If it is open here, another takes its place. */
export function deleteItem(item: Item): void {
  saveItem(item, { isDeleted: true });
  if (item.id === open[item.kind].id) openItem(liveItems(item.kind)[0] ?? firstItem(item.kind));
}

// The open items follow each change, also another tab's, or the next keystroke here would undo that.
watchItems(() => {
  const latest = (item: Item) => findItem(item.id) ?? item;
  update({ puzzle: latest(open.puzzle), script: latest(open.script) }, { isChoice: false });
});
