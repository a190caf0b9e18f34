// The card under the pad, and the cells that it speaks of.

import { make, part } from "../dom.js";

export interface Advice {
  title: string;
  paragraphs?: (string | Element)[];
  tone?: "gain" | "loss";
  /** The cells to put right. */
  wrong?: number[];
  /** The cells to look at. */
  pointed?: number[];
}

export function showAdvice(advice?: Advice): void {
  const { title = "", paragraphs = [], tone = "" } = advice ?? {};
  part("pad").classList.toggle("advising", Boolean(advice));
  Object.assign(part("advice-title"), { textContent: title, className: tone });
  part("advice-text").replaceChildren(...paragraphs.map((it) => (typeof it === "string" ? make("p", {}, it) : it)));
  part("advice-text").scrollTop = 0;
}
