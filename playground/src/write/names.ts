// The names in scripts' headings: a fresh one for a new script, and a warning where two units have the same.

import type { Text } from "@codemirror/state";
import type { Checked, Problem } from "sudocube/workbench";

import { availableUnits } from "../open-script.js";
import { type OwnUnit, namedAt, savedUnits, unitsUsedBy } from "../own-units.js";
import { type Heading, headingOf, isSameName } from "../store/heading.js";
import { findItem, liveItems } from "../store/items.js";
import { work } from "../work.js";
import { pointAt } from "./positions.js";

type Clashes = Pick<Checked, "problems" | "fixes">;

/** `name`, with a number after it if a saved script has that in its heading. */
function freshName(name: string): string {
  const taken = new Set(liveItems("script").map((item) => (item.heading ?? headingOf(item.text))?.name.toLowerCase()));
  let fresh = name;
  for (let number = 2; taken.has(fresh.toLowerCase()); number++) fresh = `${name}${number}`;
  return fresh;
}

/** A comment on the heading's line is renamed too. */
export function withFreshName(text: string): string {
  const heading = headingOf(text);
  if (!heading) return text;
  const rename = (line: string) => line.replaceAll(heading.name, freshName(heading.name));
  return text.slice(0, heading.at) + text.slice(heading.at).replace(/.*/, rename);
}

const namesakes = (name: string) => savedUnits(work.scriptId).filter((unit) => isSameName(unit.name, name));
const listedName = (unit: OwnUnit) => `“${unit.item?.name}”`;

function warning(text: Text, from: number, length: number, message: string): Problem {
  return { range: { start: pointAt(text, from), end: pointAt(text, from + length) }, isError: false, message };
}

function clashOfOpenUnit(text: Text, { name, at }: Heading): Clashes {
  const [rival] = namesakes(name);
  if (!rival?.item) return { problems: [], fixes: [] };
  const own = findItem(work.scriptId);
  const isFirst = own && !own.isDeleted && namedAt(own) < namedAt(rival.item);
  const message = isFirst
    ? `${listedName(rival)} in My work is a unit of this name too. Scripts use this one, which had the name first`
    : `no script can use this unit, since ${listedName(rival)} in My work had the name first`;
  const problem = warning(text, at, name.length, message);
  if (isFirst) return { problems: [problem], fixes: [] };
  const fresh = freshName(name);
  return { problems: [problem], fixes: [{ problem, title: `Rename to '${fresh}'`, edit: { range: problem.range, text: fresh } }] };
}

function clashesOfUsedUnits(text: Text, script: string): Problem[] {
  const clashing = availableUnits(script).filter((unit) => unit.item && namesakes(unit.name).length > 1);
  if (clashing.length === 0) return [];
  const uses = script.search(/^uses\b|(?<=;\s*)uses\b/im);
  const used = unitsUsedBy(script, availableUnits(script)).filter((unit) => clashing.some(({ name }) => name === unit.name));
  return used.map((unit) => {
    const message = `My work has ${namesakes(unit.name).length} units called ${unit.name}. This takes ${listedName(unit)}, which had the name first`;
    return uses < 0 ? warning(text, 0, 0, message) : warning(text, uses, "uses".length, message);
  });
}

/** The library is given one unit for each name, so it cannot see these. */
export function nameClashes(text: Text): Clashes {
  const script = text.toString();
  const heading = headingOf(script);
  const own = heading?.kind === "unit" ? clashOfOpenUnit(text, heading) : { problems: [], fixes: [] };
  return { ...own, problems: [...own.problems, ...clashesOfUsedUnits(text, script)] };
}
