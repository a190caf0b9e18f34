// The dialog "My work", and the notice that the browser does not store it.

import { all, counted, download, make, onFile, part, sentence } from "../dom.js";
import { valueOf } from "../play/cell.js";
import { deleteItem, openItem, work } from "../work.js";
import { checker, failure } from "../worker-queue.js";
import { backup, restore } from "./backup.js";
import { type Item, LONGEST_NAME, allItems, duplicateItem, eraseItem, refusedIds, saveItem, watchItems } from "./items.js";
import { browserStorage } from "./storage.js";

const LARGEST_BACKUP = 16 << 20;

const dialog = part<HTMLDialogElement>("my-work");
/** The id of the item whose actions are on show. */
let expanded: string | undefined;
/** The id of the item whose name is being typed. */
let renamed: string | undefined;

function button(label: string, onclick: () => void): HTMLButtonElement {
  return make("button", { className: "button", type: "button", onclick }, label);
}

function say(text: string, ...actions: HTMLElement[]): void {
  part("my-work-note").replaceChildren(make("span", {}, text), ...actions);
  actions[0]?.focus();
}

const sayFault = failure((message) => say(sentence(message)));

function progressOf({ kind, text, game }: Item): string {
  if (kind === "script") return counted(text.trimEnd().split("\n").length, "line");
  if (!game) return "";
  return game.isSolved ? "Solved" : `${counted(game.cells.filter((cell) => !valueOf(cell)).length, "cell")} to go`;
}

function detailOf(item: Item): string {
  const isOpen = item.id === work.puzzleId || item.id === work.scriptId;
  const date = new Date(item.savedAt);
  const isToday = date.toDateString() === new Date().toDateString();
  const time = date.toLocaleString(undefined, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
  return [isOpen && "Open", progressOf(item), time].filter(Boolean).join(" · ");
}

function open(item: Item): void {
  dialog.close();
  const ofPuzzle = item.game ? "play" : work.screen;
  openItem(item, { screen: item.kind === "script" ? "write" : ofPuzzle });
}

async function exportItem({ kind, name, text, game }: Item): Promise<void> {
  if (kind === "script") download(`${name}.pas`, text);
  else if (game) download(`${name}.json`, await checker.ask("exportGame", text, name, game));
  else download(`${name}.${text.startsWith("{") ? "json" : "txt"}`, `${text}\n`);
}

function undelete(item: Item): void {
  saveItem(item, { isDeleted: false });
  say(`“${item.name}” is back.`);
  focusOn(item);
}

function remove(item: Item): void {
  deleteItem(item);
  draw();
  say(`“${item.name}” is deleted.`, button("Undo", () => undelete(item)));
}

function askToErase(items: Item[]): void {
  const erase = () => {
    items.forEach(eraseItem);
    say(`${counted(items.length, "item")} erased.`);
  };
  say(`Erase ${counted(items.length, "deleted item")}? There is no way back.`, button("Cancel", () => say("")), button("Erase", erase));
}

function focusOn({ id }: Item): void {
  all("button", part(`item-${id}`) ?? dialog)[0].focus();
}

function nameForm(item: Item): HTMLElement {
  const input = make("input", { value: item.name, ariaLabel: "Name", maxLength: LONGEST_NAME, required: true });
  const end = (name: string) => {
    renamed = undefined;
    saveItem(item, { name, savedAt: item.savedAt });
    focusOn(item);
  };
  const onsubmit = (event: Event) => {
    event.preventDefault();
    end(input.value.trim() || item.name);
  };
  queueMicrotask(() => {
    input.focus();
    input.select();
  });
  return make("form", { onsubmit }, input, make("button", { className: "button primary" }, "Rename"), button("Cancel", () => end(item.name)));
}

function actionsOf(item: Item): HTMLElement {
  const rename = () => {
    renamed = item.id;
    draw();
  };
  return make(
    "div",
    { className: "actions" },
    button("Rename", rename),
    button("Duplicate", () => focusOn(duplicateItem(item))),
    button("Export", () => void exportItem(item).catch(sayFault)),
    button("Delete", () => remove(item)),
  );
}

function row(item: Item): HTMLElement {
  const label = [make("b", {}, item.name), " ", make("span", {}, detailOf(item))];
  const li = make("li", { id: `item-${item.id}` });
  if (item.isDeleted) {
    const back = Object.assign(button("Restore", () => undelete(item)), { ariaLabel: `Restore ${item.name}` });
    li.append(make("div", { className: "label" }, ...label), back);
  } else if (item.id === renamed) {
    li.append(nameForm(item));
  } else {
    const more = button("⋯", () => {
      expanded = expanded === item.id ? undefined : item.id;
      draw();
    });
    Object.assign(more, { id: `more-${item.id}`, ariaLabel: `Actions for ${item.name}`, ariaExpanded: `${expanded === item.id}` });
    li.append(make("button", { className: "label", onclick: () => open(item) }, ...label), more);
    if (expanded === item.id) li.append(actionsOf(item));
  }
  return li;
}

function draw(): void {
  const items = allItems();
  const live = items.filter((item) => !item.isDeleted);
  const deleted = items.filter((item) => item.isDeleted);
  const section = (title: string, listed: Item[]) => (listed.length > 0 ? [make("h3", {}, title), make("ul", {}, ...listed.map(row))] : []);
  const focused = document.activeElement?.id;
  part("my-work-list").replaceChildren(
    ...section("Games", live.filter((item) => item.game)),
    ...section("Puzzles", live.filter((item) => item.kind === "puzzle" && !item.game)),
    ...section("Scripts", live.filter((item) => item.kind === "script")),
    ...section("Deleted", deleted),
    ...(deleted.length > 0 ? [button("Erase the deleted…", () => askToErase(deleted))] : []),
  );
  part("my-work-empty").hidden = live.length > 0;
  if (focused) part(focused)?.focus();
}

function show(): void {
  expanded = undefined;
  renamed = undefined;
  say("");
  draw();
  dialog.showModal();
}

async function importFile(file: File): Promise<void> {
  if (file.size > LARGEST_BACKUP) throw new Error("a file may be 16 MiB at most");
  const count = restore(await file.text());
  say(count > 0 ? `${counted(count, "item")} added.` : "All that it holds is here already.");
}

function showRefusal(): void {
  part("unstored").hidden = refusedIds().length === 0;
  part("unstored-cause").textContent = browserStorage.isFull
    ? "The browser's storage is full, so your latest work is not saved. Export it, or erase something."
    : "The browser blocks storage, so your work is not saved. Export it before you leave.";
}

export function startMyWork(): void {
  part("show-my-work").onclick = show;
  part("rescue").onclick = show;
  part("export-all").onclick = () => download("sudocube-work.json", backup());
  onFile(part("import"), part("backup-file"), (file) => importFile(file).catch(sayFault));
  watchItems(() => {
    showRefusal();
    // Another tab's change must not wipe a name that is half typed.
    if (dialog.open && !renamed) draw();
  });
  showRefusal();
  addEventListener("beforeunload", (event) => refusedIds().length > 0 && event.preventDefault());
}
