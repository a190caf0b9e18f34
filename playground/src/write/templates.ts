// The dialog "Start from…": a first file of each kind, and the bundled scripts.

import type { Bundled } from "sudocube";

import { make, part, prose, toast } from "../dom.js";
import starter from "../starter.pas?raw";
import { nameOfScript } from "../store/items.js";
import { openScript } from "../work.js";
import { checker, failure } from "../worker-queue.js";
import { withFreshName } from "./names.js";
import pattern from "./templates/pattern.pas?raw";
import puzzle from "./templates/puzzle.pas?raw";
import unit from "./templates/unit.pas?raw";

type Template = Pick<Bundled, "name" | "summary" | "text">;

const FIRST_FILES: Template[] = [
  { name: "A strategy", summary: "Techniques in the order of your choice, with grades.", text: starter },
  { name: "A pattern", summary: "A technique of your own, with a test.", text: pattern },
  { name: "A unit", summary: "Procedures that your scripts share.", text: unit },
  { name: "A puzzle", summary: "Set a variant, and see what it still allows.", text: puzzle },
];

const dialog = part<HTMLDialogElement>("templates");
let bundled: Bundled[] | undefined;

export async function bundledScripts(): Promise<Bundled[]> {
  return (bundled ??= await checker.ask("scripts"));
}

function group(title: string, templates: Template[]): HTMLElement[] {
  const choice = ({ name, summary, text }: Template) => {
    const onclick = () => {
      dialog.close();
      const fresh = withFreshName(text);
      openScript(nameOfScript(fresh), fresh);
    };
    return make("li", {}, make("button", { onclick }, make("b", {}, name), " ", make("span", {}, ...prose(summary).childNodes)));
  };
  return [make("h3", {}, title), make("ul", { className: "choices" }, ...templates.map(choice))];
}

async function open(): Promise<void> {
  const scripts = await bundledScripts();
  part("template-list").replaceChildren(
    ...group("New", FIRST_FILES),
    ...group("Bundled strategies", scripts.filter((script) => !script.unit)),
    ...group("Bundled units", scripts.filter((script) => script.unit)),
  );
  dialog.showModal();
}

export function startTemplates(): void {
  part("start-from").onclick = () => open().catch(failure(toast));
  part("close-templates").onclick = () => dialog.close();
}
