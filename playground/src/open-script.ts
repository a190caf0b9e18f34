// The script that is open, as the library takes it: with the user's own units beside it.

import type { Script } from "sudocube";

import { type OwnUnit, savedUnits, textsByName, unitCalled, unitsUsedBy } from "./own-units.js";
import { type Heading, headingOf } from "./store/heading.js";
import { watchItems } from "./store/items.js";
import { linkedUnits, watch, work } from "./work.js";

/** A file with no heading yet counts as a program. */
export function kindOf(text: string): Heading["kind"] {
  return headingOf(text)?.kind ?? "program";
}

/** One for each name. A link's come before those in My work. */
export function availableUnits(text = work.script): OwnUnit[] {
  // The library reads a puzzle with only the bundled units.
  if (kindOf(text) === "puzzle") return [];
  const linked = Object.entries(linkedUnits()).map(([name, text]) => ({ name, text }));
  const units = [...linked, ...savedUnits(work.scriptId)];
  return units.filter((unit) => unitCalled(unit.name, units) === unit);
}

/** The texts of the user's own units that the script needs. */
export function usedUnits(): Script["units"] {
  return textsByName(unitsUsedBy(work.script, availableUnits()));
}

/** Steps and tables call it as My work does. With no `.pas`, it cannot be taken for a unit of the same name. */
export function openScriptWithUnits(text = work.script): Script {
  const file = work.scriptName.replace(/\.pas$/i, "").replace(/[./\\]/g, "_") || "Script";
  return { file, text, units: textsByName(availableUnits(text)) };
}

/** Calls `listener` after each change of the script, of its name, or of a unit that it could use, in this tab or another. */
export function watchScript(listener: () => void): void {
  const describe = () => JSON.stringify([linkedUnits(), savedUnits(work.scriptId).map(({ item, text }) => [item?.name, text])]);
  let units = describe();
  watch(["script", "scriptId", "scriptName"], () => {
    units = describe();
    listener();
  });
  watchItems(() => {
    const last = units;
    units = describe();
    if (units !== last) listener();
  });
}
