// Why a call of the script never fired.

import type { CallCount } from "sudocube/workbench";

import { counted } from "../dom.js";

/** The techniques that the puzzle's size or rules leave out. */
type ClassicOnly = string[];

const isLeftOut = ({ call }: CallCount, classicOnly: ClassicOnly) => classicOnly.includes(call.split("(")[0]);

/** A few words, for the end of a line on which none of `calls` fired. */
export function shortReason(calls: CallCount[], classicOnly: ClassicOnly = []): string {
  const tries = Math.max(...calls.map((call) => call.tries));
  if (calls.every((call) => isLeftOut(call, classicOnly))) return "never fired: for classic puzzles only";
  if (tries === 0) return "never fired: not reached";
  return `never fired: no step in ${tries === 1 ? "1 try" : `${tries.toLocaleString("en")} tries`}`;
}

export function longReason(call: CallCount, classicOnly: ClassicOnly): string {
  if (isLeftOut(call, classicOnly)) return "is for classic puzzles, and finds nothing in this one.";
  if (call.tries === 0) return "was not reached: the lines before it sufficed, or its condition never held.";
  return `was tried ${call.tries === 1 ? "once" : counted(call.tries, "time")}, and had no step.`;
}
