// What can be undone in each script. It outlasts a change of script and a reload, and ends with the tab.

import { historyField } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";

import { tabStorage } from "../store/storage.js";

const FIELDS = { history: historyField };
/** In characters, for all scripts together. The tab's storage has room for about five million. */
const MOST_STORED = 1_500_000;

function storedStates(): [string, unknown][] {
  const stored = tabStorage.read("undo");
  return Array.isArray(stored) ? stored.filter(Array.isArray).map(([id, state]) => [id, state]) : [];
}

/** The editor's state as JSON, by the id of its script. The last edited comes last. */
const states = new Map(storedStates());

export function keepState(id: string, state: EditorState): void {
  states.delete(id);
  states.set(id, state.toJSON(FIELDS));
}

/** Its text is the one that the script had when it was left. */
export function keptState(id: string, extensions: Extension): EditorState | undefined {
  if (!states.has(id)) return undefined;
  try {
    return EditorState.fromJSON(states.get(id), { extensions }, FIELDS);
  } catch {
    // Another build may have stored it.
    return undefined;
  }
}

/** Stores as many as there is room for, from the last edited back. */
export function storeStates(): void {
  const fitting = [];
  let room = MOST_STORED;
  for (const entry of [...states].reverse()) {
    const size = JSON.stringify(entry).length;
    if (size > room) continue;
    room -= size;
    fitting.unshift(entry);
  }
  tabStorage.write("undo", fitting);
}
