// The pages of docs/, beside any screen. The address says what is open, as `#manual/PAGE/HEADING`, so Back and bookmarks work.

import "./manual.css";

import { all, make, part } from "../dom.js";
import { nameOfScript } from "../store/items.js";
import { change, openScript, watch, work } from "../work.js";
import markup from "./manual.html?raw";
import { drawTechniques } from "./pictures.js";

const FILES = import.meta.glob<string>("../../../docs/*.md", { import: "default" });
const PAGES = new Map(Object.entries(FILES).map(([path, load]) => [path.replace(/^.*\/|\.md$/g, ""), load]));
/** As in manual.css. */
const coversScreen = matchMedia("(max-width: 52rem)");

document.body.insertAdjacentHTML("beforeend", markup);
const article = part("page");
const pages = part<HTMLSelectElement>("pages");

let shownPage = "";
let shownAddress = "";
/** How far each address was scrolled when it was left. */
const scrolls = new Map<string, number>();

function offerToOpen(code: HTMLElement): void {
  // A session of one command may print a script.
  const text = code.textContent.replace(/^\$ .*\n/, "");
  const isWholeFile = /^(program|unit|puzzle) \w+;.*\n[^…]*end\.\s*$/.test(text);
  if (!isWholeFile) return;
  const onclick = () => {
    openScript(nameOfScript(text), text);
    change({ screen: "write" });
    if (coversScreen.matches) close();
  };
  code.parentElement?.after(make("button", { className: "button", onclick }, "Open in the editor"));
}

function showPage(page: string, html: string): void {
  // The build has made it from our own docs.
  article.innerHTML = html;
  all("pre, table", article).forEach((scroller) => (scroller.tabIndex = 0));
  all(".language-pascal, .language-console", article).forEach(offerToOpen);
  if (page === "techniques") drawTechniques(article);
  all<HTMLAnchorElement>("#manual > .line a").forEach((tab) => (tab.ariaCurrent = tab.hash.includes(`/${page}/`) ? "page" : null));
  shownPage = page;
}

function showFault(message: string): void {
  article.replaceChildren(make("p", { className: "fault" }, message));
  shownPage = "";
}

function setOpen(isOpen: boolean): void {
  part("manual").hidden = !isOpen;
  document.body.classList.toggle("with-manual", isOpen);
  all("body > :is(header, main)").forEach((covered) => (covered.inert = isOpen && coversScreen.matches));
}

function close(): void {
  history.replaceState(null, "", location.href.split("#")[0]);
  void followAddress();
}

async function followAddress(): Promise<void> {
  if (!part("manual").hidden) scrolls.set(shownAddress, article.scrollTop);
  const [start, named, heading] = location.hash.split("/");
  const hadFocus = part("manual").contains(document.activeElement);
  setOpen(start === "#manual");
  if (start !== "#manual") return hadFocus ? part("show-manual").focus() : undefined;

  // With no page named, the reader goes on where they were.
  const page = named || shownPage || (work.screen === "write" ? "tutorial" : "playground");
  const address = location.hash;
  const scroll = scrolls.get(named ? address : shownAddress);
  if (page !== shownPage) {
    const load = PAGES.get(page);
    if (!load) return showFault("The manual has no such page.");
    const html = await load().catch(() => undefined);
    if (location.hash !== address) return;
    if (html === undefined) return showFault("This page could not be loaded. Reload the page to try again.");
    showPage(page, html);
  }
  shownAddress = address;
  article.scrollTop = scroll ?? document.getElementById(`manual-${heading}`)?.offsetTop ?? 0;
  if (document.activeElement !== pages) article.focus({ preventScroll: true });
}

/** A link leads to its heading, and only Back to where the reader had scrolled. */
function followLink(event: MouseEvent): void {
  const hash = (event.target as Element).closest("a")?.hash;
  if (!hash) return;
  scrolls.delete(hash);
  if (hash === location.hash) article.scrollTop = document.getElementById(`manual-${hash.split("/")[2]}`)?.offsetTop ?? 0;
}

pages.append(...[...PAGES.keys()].map((page) => new Option(page)));
pages.onchange = () => (location.hash = `#manual/${pages.value}/`);
pages.onblur = () => (pages.value = "");
part("close-manual").onclick = close;
part("manual").onclick = followLink;
part("manual").onkeydown = (event) => {
  // These keys scroll the page, and are not for the trace or the game.
  event.stopPropagation();
  if (event.key === "Escape") close();
};
coversScreen.onchange = () => setOpen(!part("manual").hidden);
watch(["isVisit"], () => void followAddress());
addEventListener("hashchange", followAddress);
void followAddress();
