// What the viewer shows of the script's trace: which step, from which line, and on which board.

import type { Parts } from "sudocube";

import { all, part } from "../dom.js";
import { numberOf } from "../symbols.js";
import { followSlides } from "../trace.js";
import { showSlide } from "../viewer.js";
import { work } from "../work.js";

export interface ShownStep {
  /** From 1. A slide under an assumption has the number of that assumption. */
  number: number;
  /** 0 for the script, and from 1 on for its units. */
  file: number;
  line: number;
}

/** The trace may also be that of a rival, or of the default strategy. */
let isOwnTrace = false;

const isCurrent = () => !document.body.matches(".stale, .waiting");

/** Each slide, with its step and the place that took it. The start and the end have no place. */
function listedSteps(): (ShownStep | undefined)[] {
  let number = -1;
  return all("#steps li").map((slide) => {
    if (!slide.matches(".inner")) number++;
    const place = slide.dataset.line?.match(/^line-(\d+)-(\d+)$/);
    return place ? { number, file: Number(place[1]), line: Number(place[2]) } : undefined;
  });
}

/** Tells of each slide of the script's own trace, and with no step of any other. */
export function watchShownStep(listener: (step?: ShownStep) => void): void {
  followSlides((index) => {
    isOwnTrace = index !== undefined;
    listener(index === undefined ? undefined : listedSteps()[index]);
  });
}

/** Goes to the next slide that a line of the script took, round the end. `ownLines` has that line for each step. */
export function showNextStep(line: number, ownLines: (number | null)[]): void {
  const isTaken = (step?: ShownStep) => step && (step.file === 0 ? step.line : ownLines[step.number - 1]) === line;
  const taken = listedSteps().flatMap((step, index) => (isTaken(step) ? [index] : []));
  if (taken.length > 0 && isCurrent()) showSlide(taken.find((index) => index > work.step) ?? taken[0]);
}

/** Goes to the board that so many steps of the script have left. A step's slide has the board before it. */
export function showBoardAfter(steps: number): void {
  const outer = all("#steps li").flatMap((slide, index) => (slide.matches(".inner") ? [] : index));
  if (isOwnTrace && isCurrent()) showSlide(outer[Math.min(steps + 1, outer.length - 1)]);
}

/** Which board of the trace is on show. */
export function nameOfBoard(): string {
  const slides = all("#steps li");
  const number = slides.slice(1, work.step + 1).filter((slide) => !slide.matches(".inner")).length;
  if (work.step === 0) return "the Start board";
  if (work.step >= slides.length - 1) return "the last board";
  return `the board ${slides[work.step].matches(".inner") ? "inside" : "before"} step ${number}`;
}

/** The digits and marks in the picture. Each is drawn by a stamp such as `#g5` for a given, or `#m5` for a mark. */
export function shownPosition(): Parts | undefined {
  const cells = all<SVGElement>("#cells > g").map((cell) => all("use", cell).map((stamp) => stamp.getAttribute("href") ?? ""));
  if (cells.length === 0 || !isCurrent() || document.body.matches(".drawing")) return undefined;
  const digits = (kinds: string) => cells.map((stamps) => stamps.filter((it) => kinds.includes(it[1])).map((it) => numberOf(it[2])));
  const filled = (kinds: string) => digits(kinds).map(([digit]) => digit ?? 0);
  return { givens: filled("g"), entries: filled("es"), marks: digits("m") };
}

/** Calls `listener` after each change of the picture. */
export function watchBoard(listener: () => void): void {
  new MutationObserver(listener).observe(part("frame"), { childList: true, subtree: true });
}
