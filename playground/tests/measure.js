// For `sudocube-bench playground`: prints, as JSON, the gzipped sizes of the first load and of the whole site,
// and how soon it follows a keystroke.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as sudocube from "sudocube";

import { SITE, openSite } from "./site.js";

/** It is typed before a statement, and is a syntax error until it is whole. */
const TYPED = "best XYWing rated 1; ";

/** @param {string} file */
const gzipped = (file) => gzipSync(readFileSync(join(SITE, file))).length;

const site = await openSite();
const context = await site.browser.newContext({ viewport: { width: 1440, height: 900 } });
const page = await context.newPage();

// The offline copy is held back while the files are counted, and must not have been asked for before the puzzle was solved.
const firstFiles = new Set();
site.server.httpServer.prependListener("request", ({ url }) => firstFiles.add(url === "/" ? "/index.html" : url));
await page.addInitScript(() => {
  const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
  navigator.serviceWorker.register = (...args) => {
    document.documentElement.dataset.wasSolved = `${/solved/.test(document.getElementById("words")?.textContent ?? "")}`;
    return new Promise((resolve) => addEventListener("measured", () => resolve(register(...args))));
  };
});
await page.goto(site.address);
await page.waitForSelector("#rating .strong");
await page.waitForSelector("[data-was-solved]");
assert.equal(await page.getAttribute("html", "data-was-solved"), "true", "the offline copy started before the puzzle was solved");
const firstLoad = [...firstFiles].reduce((sum, file) => sum + gzipped(file), 0);
const files = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((file) => statSync(join(SITE, file)).isFile());
const allFiles = files.reduce((sum, file) => sum + gzipped(file), 0);
await page.evaluate(() => dispatchEvent(new Event("measured")));
await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

/** The milliseconds from the key going down until the children of `selector` are replaced. */
async function time(/** @type {string} */ key, /** @type {string} */ selector) {
  const watch = await page.evaluateHandle((selector) => {
    let start = 0;
    addEventListener("keydown", (event) => (start = event.timeStamp), { once: true, capture: true });
    const done = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        // Reading a size has the browser lay the page out.
        resolve(document.body.offsetHeight && performance.now() - start);
        observer.disconnect();
      });
      observer.observe(/** @type {Node} */ (document.querySelector(selector)), { childList: true });
    });
    return { done };
  }, selector);
  await page.keyboard.press(key);
  const milliseconds = await watch.evaluate(({ done }) => done);
  await page.waitForTimeout(100);
  return milliseconds;
}

const script = sudocube.strategies().find(({ name }) => name === "hodoku")?.text ?? "";
const trace = [];
const diagnostics = [];
await page.getByRole("button", { name: "Write" }).click();
await page.getByRole("button", { name: "Start from…" }).click();
await page.getByRole("button", { name: /^hodoku / }).click();
for (const { puzzle } of sudocube.generate(20, { seed: 1 })) {
  await page.getByRole("button", { name: "Paste", exact: true }).click();
  await page.fill("#pasted", puzzle);
  await page.getByRole("button", { name: "Read", exact: true }).click();
  await page.waitForSelector("#chooser", { state: "hidden" });
  await page.waitForTimeout(300);
  await page.press("#editor .cm-content", "ControlOrMeta+End");
  for (const key of ["Space", "Backspace"]) trace.push(await time(key, "#sheet"));
}
await page.keyboard.press("ControlOrMeta+Home");
for (let line = script.slice(0, script.indexOf("LockedPair")).split("\n").length; line > 1; line--) await page.keyboard.press("ArrowDown");
// With an error that stays, the list of problems is replaced at every keystroke.
await page.keyboard.type("Unknown; ");
await page.waitForTimeout(300);
for (const key of [...TYPED, ...Array(TYPED.length).fill("Backspace")]) diagnostics.push(await time(key, "#problems"));
await site.close();
console.log(JSON.stringify({ firstLoad, allFiles, diagnostics, trace }));
