// The puzzle's name and rating, above each screen.

import { openChooser } from "./chooser.js";
import { make, part, sentence } from "./dom.js";
import { watch, work } from "./work.js";
import { type Result, failure, rater } from "./worker-queue.js";

function chip(text: string, className = "", title = ""): HTMLElement {
  return make("span", { className: `chip ${className}`, title }, text);
}

function chipsOf({ outcome, rating, grade, message = "", rules }: Result<"rate">): HTMLElement[] {
  if (outcome === "solved") {
    // The scale is named, since the trace on show has its own strategy's rating.
    const scale = rules ? "Rated" : "Explainer";
    return [chip(`${scale} ${rating.toFixed(1)}`), ...(grade ? [chip(grade, "strong")] : [])];
  }
  const fault = { contradiction: "No solution", ambiguous: "Several solutions" }[outcome as string];
  if (!fault) return [chip("Not rated", "", sentence(message))];
  return [make("button", { className: "chip bad", title: sentence(message), onclick: () => openChooser("type") }, `${fault}: mend`)];
}

function showRating(): void {
  const show = (chips: HTMLElement[]) => part("rating").replaceChildren(...chips);
  show([]);
  rater.only("rate", work.puzzle).then(
    (rating) => show(chipsOf(rating)),
    failure((message) => show([chip("Not rated", "", sentence(message))])),
  );
}

export function startTitleBar(): void {
  watch(["puzzle"], showRating);
  watch(["title"], () => Object.assign(part("title"), { textContent: work.title, title: work.title }));
}
