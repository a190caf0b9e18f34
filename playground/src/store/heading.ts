// The first words of a script, which say what it is and what it is called.

const HEADING = /^((?:\s|\{[^}]*\}|\(\*(?:(?!\*\))[^])*\*\)|\/\/.*\n)*(program|unit|puzzle)\s+)([\p{L}\d_]+)/iu;
/** A search through a whole MiB of comments would overflow the stack. */
const MOST_SEARCHED = 20_000;

export interface Heading {
  kind: "program" | "unit" | "puzzle";
  name: string;
  /** The offset of the name. */
  at: number;
}

export function headingOf(text: string): Heading | undefined {
  const found = text.slice(0, MOST_SEARCHED).match(HEADING);
  if (!found) return undefined;
  const [, before, kind, name] = found;
  return { kind: kind.toLowerCase() as Heading["kind"], name, at: before.length };
}

/** The language ignores letter case. */
export const isSameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();
