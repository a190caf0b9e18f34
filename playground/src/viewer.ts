// The viewer of the trace page, in this document. Its markup, words and script are that page's own.

import * as page from "../../render/src/html/page.js";
import { all, make, part, sentence } from "./dom.js";
import { type Draw, Slides } from "./slides.js";
import { centreOnStep, fitFrame } from "./zoom.js";

export { fillCells } from "../../render/src/html/page.js";

const PARTS = ["#viewer", "main > nav", "#words", "#help", "#steps", "#script"];

/** Told of each slide. */
export type Listener = (index: number) => void;

/** Where the slides of an outline come from, and who hears of them. */
interface Source {
  draw: Draw;
  onSlide: Listener;
  onFailure: (error: Error) => void;
}

/** Those of the outline on show. */
let slides: Slides | undefined;
let takesKeys = false;

/** What is on show is no longer true, and is `waiting` for what is, or else `stale`. */
function setState(state?: "waiting" | "stale"): void {
  document.body.classList.toggle("waiting", state === "waiting");
  document.body.classList.toggle("stale", state === "stale");
  takesKeys = state === undefined;
  slides?.close();
  slides = undefined;
}

function parse(html: string): Document {
  return new DOMParser().parseFromString(html, "text/html");
}

/** Moves the parts of a page that the library has written into this one. It escapes all that came from a user. */
function takeParts(written: Document): void {
  const focused = document.activeElement?.id;
  const options = all<HTMLInputElement>("#options input");
  const isKeyOpen = part<HTMLDetailsElement>("key")?.open;
  const inks = written.getElementById("inks")?.textContent ?? "";
  if (part("inks").textContent !== inks) part("inks").textContent = inks;
  PARTS.forEach((selector) => all(selector)[0].replaceWith(all(selector, written)[0]));
  options.forEach(({ id, checked }) => (part<HTMLInputElement>(id).checked = checked));
  part<HTMLDetailsElement>("key").open = isKeyOpen;
  // There is one puzzle, so no key turns to another.
  const keys = [...part("keys").childNodes];
  keys.slice(keys.findIndex((node) => node.textContent === "End") + 1).forEach((node) => node.remove());
  if (focused && document.activeElement === document.body) part(focused)?.focus({ preventScroll: true });
  setState();
}

function open(index: number): void {
  page.open(0, index);
  part("terms").textContent = part("rules").textContent;
  fitFrame(picture(), Math.sqrt(all("#cells > g").length));
  centreOnStep();
}

/** Shows the first slide of a page. */
export function show(html: string): void {
  takeParts(parse(html));
  page.mount(centreOnStep);
  open(0);
}

/** Shows a page whose slides are drawn as they are needed. `at` is the number of a slide, or that of a step. */
export async function showOutline(html: string, at: number | { step: number }, { draw, onSlide, onFailure }: Source): Promise<void> {
  const written = parse(html);
  const listed = new Slides(all("#steps li", written), draw, onFailure);
  const first = listed.indexOf(at);
  // Until it is there, the last picture stays, so that the board does not flicker at each keystroke.
  await listed.load(first);
  takeParts(written);
  slides = listed;
  page.mount((_, index) => {
    listed.show(index);
    onSlide(index);
  });
  open(first);
}

export const showSlide = page.show;
export const slideCount = (): number => all("#steps li").length;

export function picture(): SVGSVGElement {
  return all<SVGSVGElement>("#viewer svg")[0];
}

/** Takes all of the last puzzle away. */
export function clear(): void {
  part("words").classList.remove("superseded");
  ["viewer", "words", "steps", "script", "terms", "rules", "grid"].forEach((id) => part(id)?.replaceChildren());
  setState("waiting");
}

/** Dims what is shown, unless what follows it comes at once. */
export function wait(): void {
  // A change of state restyles the whole picture, which is too slow for each keystroke in a broken script.
  if (document.body.matches(".stale")) part("words").classList.add("superseded");
  else setState("waiting");
}

/** Shows only the board of a page, while the steps are on their way. */
export function showBoardAlone(html: string): void {
  show(html);
  ["steps", "script"].forEach((id) => part(id).replaceChildren());
  part("words").replaceChildren(make("h2", {}, "Solving…"));
  setState("waiting");
}

/** Dims what is shown, which is no longer true, and says why. */
export function fail(title: string, message: string, retry?: () => void): void {
  setState("stale");
  part("words").classList.remove("superseded");
  const words: HTMLElement[] = [make("h2", {}, title), make("p", { className: "fault" }, sentence(message))];
  if (retry) words.push(make("button", { className: "button", onclick: retry }, "Try again"));
  // A screen reader would read the same words out at each keystroke.
  if (part("words").textContent !== words.map((it) => it.textContent).join("")) part("words").replaceChildren(...words);
}

/** The keys of the trace page, unless they are meant for a field. */
export function press(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).closest("dialog, select, textarea, #bench");
  if (takesKeys && !isTyping) page.press(event);
}
