// What was typed and not used. It stays in this tab, also after a reload.

import { tabStorage } from "./store/storage.js";

export interface Draft {
  id: number;
  line: string;
  title: string;
  /** The further rules that are ticked. */
  ticked: string[];
  /** The puzzle whose further rules are kept, with its name and its regions. */
  base?: { puzzle: string; title: string; regions: (number | null | undefined)[] };
}

export function newDraft(line: string, title: string, base?: Draft["base"]): Draft {
  return { id: Math.random(), line, title, ticked: [], base };
}

export const givenCount = ({ line }: Draft): number => line.replaceAll(".", "").length;

/** The last changed first. */
export function draftsBeside({ id }: Draft): Draft[] {
  return ((tabStorage.read("drafts") ?? []) as Draft[]).filter((other) => other.id !== id);
}

export function forgetDraft(draft: Draft): void {
  tabStorage.write("drafts", draftsBeside(draft));
}

/** One with no givens is not worth coming back to. */
export function keepDraft(draft: Draft): void {
  if (givenCount(draft) === 0) forgetDraft(draft);
  else tabStorage.write("drafts", [draft, ...draftsBeside(draft)]);
}
