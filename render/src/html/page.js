// Shows one slide at a time. The page holds all geometry and all words; this only moves them into view.
// The page calls `standAlone`. The playground puts the same markup into a document of its own, and calls `mount`.

/** @param {string} selector @param {ParentNode} within */
const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
/** @param {string} id */
const part = (id) => all(`#${id}`)[0];

/** @type {Record<string, string>} */
const SPOKEN = { g: "given", e: "placed", s: "supposed", m: "candidates" };
/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (part(id));
/** @type {HTMLElement[]} */
let sections = [];
/** @type {HTMLElement[]} */
let slides = [];
let shownPuzzle = 0;
let at = 0;
/** @type {(puzzle: number, index: number, slide: HTMLElement) => void} */
let onShow = () => {};
/** The parts that a puzzle which is not classic may bring along. */
const FURNITURE = ["board", "table", "rules", "script"];
/** Those that the page came with. @type {Element[]} */
let usual = [];
/** What each part is now a copy of. @type {Element[]} */
let furnished = [];

/** Sets the viewer up for the puzzle of a section. @param {HTMLElement} section */
function furnish(section) {
  const templates = /** @type {HTMLTemplateElement[]} */ (all(":scope > template", section));
  FURNITURE.forEach((id, index) => {
    const wanted = templates.flatMap((it) => all(`#${id}`, it.content))[0] ?? usual[index];
    if (wanted === furnished[index]) return;
    furnished[index] = wanted;
    part(id).replaceChildren(...document.importNode(wanted, true).childNodes);
    if (id === "board") part(id).setAttribute("viewBox", wanted.getAttribute("viewBox") ?? "");
  });
}

/** Replays the changes that some slides list. @param {HTMLElement[]} shown @returns {Record<number, string>} */
export function cellsAfter(shown) {
  const changes = shown.flatMap((slide) => (slide.dataset.cells ?? "").split(" "));
  return Object.fromEntries(changes.map((change) => change.split(":")));
}

/** Fills the picture, and the table for screen readers. @param {Record<number, string>} contents */
export function fillCells(contents) {
  const spoken = all("#table td");
  all("#cells > g").forEach((cell, index) => {
    const [kind, ...digits] = contents[index] ?? "";
    cell.innerHTML = digits.map((digit) => `<use href="#${kind}${digit}"/>`).join("");
    spoken[index].textContent = [SPOKEN[kind] ?? "empty", ...digits.map((digit) => parseInt(digit, 17))].join(" ");
  });
}

/** Marks an item of a pane, and scrolls that pane alone to it. @param {HTMLElement} pane @param {HTMLElement} [item] */
function markCurrent(pane, item) {
  all("[aria-current]", pane).forEach((last) => last.removeAttribute("aria-current"));
  if (!item) return;
  item.setAttribute("aria-current", "step");
  const top = item.offsetTop - pane.scrollTop;
  if (top < 30 || top > pane.clientHeight - 60) pane.scrollTop = item.offsetTop - pane.clientHeight / 3;
}

/** Puts a slide's picture and words into the viewer. @param {HTMLTemplateElement} template @param {Record<number, string>} cells */
export function paint(template, cells) {
  const layers = [...document.importNode(template.content, true).children];
  ["underlay", "overlay", "words"].forEach((id, layer) => part(id).replaceChildren(...layers[layer].childNodes));
  part("words").scrollTop = 0;
  fillCells(cells);
}

/** @param {number} index */
export function show(index) {
  const hadFocus = part("steps").contains(document.activeElement);
  at = Math.max(0, Math.min(index, slides.length - 1));
  const [button, template] = /** @type {[HTMLElement, HTMLTemplateElement?]} */ ([...slides[at].children]);
  // A slide that an outline only lists is painted by whoever listens.
  if (template) paint(template, cellsAfter(slides.slice(0, at + 1)));
  markCurrent(part("steps"), button);
  markCurrent(part("script"), document.getElementById(slides[at].dataset.line ?? "") ?? undefined);
  // The list is one stop for the Tab key.
  all("li > button", sections[shownPuzzle]).forEach((it) => (it.tabIndex = it === button ? 0 : -1));
  if (hadFocus) button.focus({ preventScroll: true });
  input("slider").value = `${at}`;
  input("slider").ariaValueText = button.textContent;
  all("#back, #skip-back").forEach((it) => (it.ariaDisabled = `${at === 0}`));
  all("#next, #skip").forEach((it) => (it.ariaDisabled = `${at === slides.length - 1}`));
  onShow(shownPuzzle, at, slides[at]);
}

/** @param {number} puzzle @param {number} index */
export function open(puzzle, index = 0) {
  shownPuzzle = Math.max(0, Math.min(puzzle, sections.length - 1));
  sections.forEach((section, number) => (section.hidden = number !== shownPuzzle));
  furnish(sections[shownPuzzle]);
  slides = all("li", sections[shownPuzzle]);
  input("slider").max = `${slides.length - 1}`;
  show(index);
}

/** Stays in place at the first or last puzzle. @param {number} direction */
function turn(direction) {
  if (sections[shownPuzzle + direction]) open(shownPuzzle + direction);
}

/** @param {number} direction @param {{singles?: boolean, inner?: boolean}} skips */
function step(direction, { singles = false, inner = !input("inner").checked } = {}) {
  let index = at + direction;
  while ((singles && slides[index]?.matches(".routine")) || (inner && slides[index]?.matches(".inner"))) index += direction;
  if (slides[index]) show(index);
}

/** The address ends in `#puzzle.slide`, so a step can be linked to. */
function followAddress() {
  const [puzzle, index] = location.hash.slice(1).split(".").map((it) => parseInt(it) || 0);
  open(puzzle - 1, index);
}

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const KEYS = {
  ArrowLeft: (event) => step(-1, { singles: event.shiftKey }),
  ArrowRight: (event) => step(1, { singles: event.shiftKey }),
  p: (event) => step(-1, { singles: event.shiftKey, inner: true }),
  n: (event) => step(1, { singles: event.shiftKey, inner: true }),
  Home: () => show(0),
  End: () => show(Infinity),
  "[": () => turn(-1),
  "]": () => turn(1),
};

/** @param {KeyboardEvent} event */
export function press(event) {
  const isBrowsers = event.metaKey || event.altKey !== event.ctrlKey;
  const act = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
  if (!act || isBrowsers) return;
  event.preventDefault();
  act(event);
}

/** Takes over the viewer that the document now holds. @param {typeof onShow} listener Told of each slide shown. */
export function mount(listener) {
  sections = all("#steps section");
  onShow = listener;
  usual = FURNITURE.map((id) => document.importNode(part(id), true));
  furnished = [...usual];
  let swipeStart = 0;
  part("board").onpointerdown = (event) => (swipeStart = event.clientX);
  part("board").onpointerup = (event) => {
    if (Math.abs(swipeStart - event.clientX) > 40) step(Math.sign(swipeStart - event.clientX));
  };
  part("skip-back").onclick = () => step(-1, { singles: true });
  part("back").onclick = () => step(-1);
  part("next").onclick = () => step(1);
  part("skip").onclick = () => step(1, { singles: true });
  part("steps").onclick = (event) => {
    const index = slides.findIndex((slide) => slide.contains(/** @type {Node} */ (event.target)));
    if (index >= 0) show(index);
  };
  part("slider").oninput = () => show(input("slider").valueAsNumber);
}

export function standAlone() {
  const chooser = /** @type {HTMLSelectElement} */ (part("puzzle"));
  if (!part("steps").querySelector("section")) return;
  const heading = all("h1 span")[0];
  const usualName = heading.textContent;
  mount((puzzle, index) => {
    chooser.selectedIndex = puzzle;
    heading.textContent = all("[data-script]", sections[puzzle])[0]?.dataset.script ?? usualName;
    document.title = `${heading.textContent} · Sudocube`;
    // In a notebook's frame, a bare fragment would be taken as that of the notebook's address, and refused.
    history.replaceState(null, "", `${location.href.split("#")[0]}#${puzzle + 1}.${index}`);
  });
  sections.forEach((section, index) => chooser.add(new Option(`${index + 1}. ${all("h2", section)[0].textContent}`)));
  chooser.onchange = () => open(chooser.selectedIndex);
  onhashchange = followAddress;
  addEventListener("keydown", press);
  followAddress();
}
