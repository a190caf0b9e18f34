// The script that is open, as the library takes it: with the user's saved units beside it.

import type { Script } from "sudocube";

import { liveItems, watchItems } from "./store/items.js";
import { MINE, work } from "./work.js";

/** The first two words of a file, after any comments. */
const HEADING = /^(?:\s|\{[^}]*\}|\(\*(?:(?!\*\))[^])*\*\)|\/\/.*\n)*(unit|puzzle)\s+([\p{L}\d_]+)/iu;

/** A search through a whole MiB of comments would overflow the stack. */
const headingOf = (text: string) => text.slice(0, 20_000).match(HEADING);

/** A file with no heading yet counts as a program. */
export function kindOf(text: string): "program" | "unit" | "puzzle" {
  return (headingOf(text)?.[1].toLowerCase() as "unit" | "puzzle" | undefined) ?? "program";
}

/** The saved units under the names in their headings. Of two with one name, the last saved comes first. */
export function savedUnits() {
  const items = liveItems("script").filter((item) => item.id !== work.scriptId && kindOf(item.text) === "unit");
  return items.map((item) => ({ name: headingOf(item.text)?.[2] ?? "", item }));
}

/** Reading all saved work is too slow for each keystroke, which changes only the open script. */
let cached: { scriptId: string; units: Script["units"] } | undefined;
let lastText = work.script;
watchItems(() => {
  if (work.script === lastText) cached = undefined;
  lastText = work.script;
});

export function openScriptWithUnits(text = work.script): Script {
  if (cached?.scriptId !== work.scriptId) {
    const oldestFirst = savedUnits().reverse();
    cached = { scriptId: work.scriptId, units: Object.fromEntries(oldestFirst.map(({ name, item }) => [name, item.text])) };
  }
  // The library reads a puzzle with only the bundled units.
  return { file: MINE, text, units: kindOf(text) === "puzzle" ? {} : cached.units };
}
