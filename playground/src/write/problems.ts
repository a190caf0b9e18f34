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

export function listProblems(findings: Finding[]): void {
  const errors = findings.filter((finding) => finding.isError).length;
  const worst = errors > 0 ? "error" : "warning";
  const verdict = findings.length > 0 ? counted(errors || findings.length, worst) : "No problems";
  // A screen reader would read out even the same words anew.
  if (part("verdict").textContent !== verdict) part("verdict").textContent = verdict;
  part("verdict").className = findings.length > 0 ? worst : "";
  part("problems").replaceChildren(...findings.map(item));
}
