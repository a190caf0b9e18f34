// What a check tells the player.

import { counted } from "../dom.js";
import type { Advice } from "./advice.js";
import type { Game } from "./game.js";
import type { Review } from "./jobs.js";

/** What has to be put right before a hint is of any use. */
export function faultIn(review: Review): Advice | undefined {
  if (review.kind === "broken") {
    const marked = review.suspects.length > 0 ? "The marked clues may be at fault. " : "";
    return { title: "This puzzle has no solution", paragraphs: [`${marked}Type lets you mend its givens.`], tone: "loss", wrong: review.suspects };
  }
  if (review.kind === "dead end") {
    return { title: "A dead end", paragraphs: ["This puzzle has several solutions, but none has all your digits."], tone: "loss" };
  }
  if (review.kind !== "checked") return undefined;
  // A wrong digit hides right marks, so those are judged only once it is gone.
  const hasWrongDigits = review.wrongDigits.length > 0;
  const wrong = hasWrongDigits ? review.wrongDigits : review.missingMarks;
  if (wrong.length === 0) return undefined;
  const [digits, cells] = wrong.length === 1 ? ["digit is", "cell lacks"] : ["digits are", "cells lack"];
  const text = hasWrongDigits
    ? `The outlined ${digits} wrong.`
    : `The outlined ${cells} the mark of the right digit. If your marks are only notes, untick “Marks are complete”.`;
  return { title: counted(wrong.length, "mistake"), paragraphs: [text], tone: "loss", wrong };
}

export function isSolved(review: Review, game: Game): boolean {
  return game.emptyCount === 0 && review.kind !== "out of time" && !faultIn(review);
}

export function verdictOn(review: Review, game: Game): Advice {
  if (isSolved(review, game)) return { title: "Solved", paragraphs: ["Every digit is right."], tone: "gain" };
  if (review.kind === "out of time") return { title: "No check", paragraphs: ["The search for the solution ran out of time."] };
  const several = review.kind === "open" ? " This puzzle has several solutions." : "";
  return faultIn(review) ?? { title: "No mistakes", paragraphs: [`${counted(game.emptyCount, "cell")} to go.${several}`], tone: "gain" };
}
