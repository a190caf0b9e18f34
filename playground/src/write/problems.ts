// The list of errors and warnings under the editor.

import { counted, make, part } from "../dom.js";
import type { Finding } from "./assistance.js";

function item({ range, isError, message, fixes, reveal }: Finding): HTMLElement {
  const fixButton = ({ title, apply }: Finding["fixes"][number]) => {
    const onclick = () => {
      reveal();
      apply();
    };
    return make("button", { className: "button", onclick }, title);
  };
  const place = make("button", { className: "place-link", onclick: reveal }, `Line ${range.start.line + 1}`);
  return make("li", { className: isError ? "error" : "warning" }, place, make("span", {}, message), ...fixes.map(fixButton));
}

let errors = 0;
let warnings = 0;
let failedExamples = 0;

function showVerdict(): void {
  const failed = failedExamples > 0 && counted(failedExamples, "failing example");
  const lesser = [failed, warnings > 0 && counted(warnings, "warning")].filter(Boolean).join(", ");
  const verdict = errors > 0 ? counted(errors, "error") : lesser || "No problems";
  // A screen reader would read out even the same words anew.
  if (part("verdict").textContent !== verdict) part("verdict").textContent = verdict;
  part("verdict").classList.toggle("error", errors + failedExamples > 0);
  part("verdict").classList.toggle("warning", errors + failedExamples === 0 && warnings > 0);
}

export function listProblems(findings: Finding[]): void {
  errors = findings.filter((finding) => finding.isError).length;
  warnings = findings.length - errors;
  showVerdict();
  part("problems").replaceChildren(...findings.map(item));
}

export function countFailedExamples(count: number): void {
  failedExamples = count;
  showVerdict();
}
