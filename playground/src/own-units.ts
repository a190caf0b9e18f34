// The units that the open script can use besides the bundled ones: those that came with its link, and those in My work.

import { headingOf, isSameName } from "./store/heading.js";
import { type Item, findItem, liveItems, watchItems } from "./store/items.js";

export interface OwnUnit {
  /** As in its heading. */
  name: string;
  text: string;
  /** One from a link has none. */
  item?: Item;
}

const COMMENT_OR_STRING = /\{[^}]*\}?|\(\*[^]*?(?:\*\)|$)|\/\/.*|'[^'\n]*'?/g;
const USES = /\buses\s+([\p{L}\d_,\s]+)/giu;

/** Reading all saved work is too slow for each keystroke, which changes only the open script. */
let cached: { exceptId: string; units: OwnUnit[] } | undefined;
watchItems((id) => {
  const isPuzzle = id !== undefined && findItem(id)?.kind === "puzzle";
  if (id !== cached?.exceptId && !isPuzzle) cached = undefined;
});

/** Since when a saved script has had the name in its heading. */
export const namedAt = (item: Item): number => item.heading?.since ?? item.savedAt;

/** Those in My work, but for one script. Of two with one name, the one that has had it longer comes first. */
export function savedUnits(exceptId = ""): OwnUnit[] {
  if (cached?.exceptId === exceptId) return cached.units;
  const others = liveItems("script").filter((item) => item.id !== exceptId);
  const units = others.sort((one, other) => namedAt(one) - namedAt(other)).flatMap((item) => {
    const heading = headingOf(item.text);
    return heading?.kind === "unit" ? { name: heading.name, text: item.text, item } : [];
  });
  cached = { exceptId, units };
  return units;
}

/** The one that `uses NAME` takes. */
export function unitCalled(name: string, units: OwnUnit[]): OwnUnit | undefined {
  return units.find((unit) => isSameName(unit.name, name));
}

/** Those of `units` that a text uses, and that they use. The text may have errors, so the library is not asked. */
export function unitsUsedBy(text: string, units: OwnUnit[]): OwnUnit[] {
  const used = new Set<OwnUnit>();
  const addUnitsOf = (user: string) => {
    const lists = [...user.replace(COMMENT_OR_STRING, " ").matchAll(USES)].map(([, list]) => list);
    const named = lists.flatMap((list) => list.split(/[,\s]+/)).flatMap((name) => unitCalled(name, units) ?? []);
    named.forEach((unit) => used.add(unit));
  };
  if (units.length > 0) addUnitsOf(text);
  // The loop also reaches those that it adds.
  for (const unit of used) addUnitsOf(unit.text);
  return [...used];
}

export function textsByName(units: OwnUnit[]): Record<string, string> {
  return Object.fromEntries(units.map(({ name, text }) => [name, text]));
}
