import assert from "node:assert/strict";
import { after, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { deflateSync } from "node:zlib";
import axe from "axe-core";

import { openSite } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */

/** It needs more than the basics. */
export const HARD = ".6....54.3......9...82.....5...624....6.3.1....249...5.....78...1......4.95....6.";
export const EASY = "...1.29.7.7...........698..54..3..7...3......1....54...64.9....9...5..8..2....1..";
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const site = await openSite();
after(site.close);

/** @param {object} work */
export const link = (work) => `${site.address}#1.${deflateSync(JSON.stringify(work)).toString("base64url")}`;

/**
 * A test on a first visit, with the fields of `work` in the browser's storage. It fails if the page has an error, or asks another host.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions & {work?: object}} setting
 * @param {(page: Page) => Promise<void>} use
 */
export function pageTest(name, { work = {}, ...device }, use) {
  test(name, async () => {
    const localStorage = Object.entries(work).map(([key, value]) => ({ name: `sudocube.${key}`, value: JSON.stringify(value) }));
    const storageState = { cookies: [], origins: [{ origin: new URL(site.address).origin, localStorage }] };
    const context = await site.browser.newContext({ serviceWorkers: "block", storageState, ...device });
    try {
      const page = await context.newPage();
      /** @type {string[]} */
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => request.url().includes(site.address) || faults.push(request.url()));
      await page.goto(site.address);
      await page.waitForSelector("body:not(.waiting) #board");
      await use(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** Waits until `look` gives what is wanted, or text that matches it. @param {() => Promise<unknown>} look @param {unknown} wanted */
export async function soon(look, wanted) {
  const fits = (/** @type {unknown} */ found) => (wanted instanceof RegExp ? wanted.test(`${found}`) : isDeepStrictEqual(found, wanted));
  let found = await look();
  for (const end = Date.now() + 60_000; !fits(found) && Date.now() < end; found = await look()) {
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  if (wanted instanceof RegExp) assert.match(`${found}`, wanted);
  else assert.deepEqual(found, wanted);
}

/** @param {Page} page @param {string} selector @param {string | RegExp} wanted */
export const says = (page, selector, wanted) => soon(async () => (await page.locator(selector).allTextContents()).join("\n"), wanted);

/** @param {Page} page @param {string} name */
export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The givens that the picture shows, as a line. @param {Page} page */
export const givens = (page) =>
  page.$$eval("#cells > g", (cells) => cells.map((cell) => cell.innerHTML.match(/"#g(\w)"/)?.[1] ?? ".").join(""));

/** @param {Page} page @param {string} script */
export async function write(page, script) {
  await page.locator("#editor .cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(script);
}

/** @param {Page} page @param {string} name */
export async function startFrom(page, name) {
  await click(page, "Start from…");
  await page.locator("#templates button", { has: page.getByText(name, { exact: true }) }).click();
}

/** @param {Page} page @param {string} panel */
export const openPanel = (page, panel) => page.click(`#tabs [aria-controls=${panel}]`);

/** Pastes a text into the dialog, and has it read. @param {Page} page @param {string} text */
export async function paste(page, text) {
  if (!(await page.isVisible("#pasted"))) await choose(page, "Paste");
  await page.fill("#pasted", text);
  await click(page, "Read");
}

/** Opens a source of puzzles, which a small window has behind one button. @param {Page} page @param {string} name */
export async function choose(page, name) {
  if (!(await page.isVisible("#new"))) return click(page, name);
  await click(page, "New");
  await page.getByRole("radio", { name }).click();
}

/** What a screen reader says of a cell of the game, after its place. @param {Page} page @param {number} index */
export const spoken = async (page, index) => (await page.getAttribute(`[role=gridcell] >> nth=${index}`, "aria-label"))?.split(": ")[1];

/** Whether all of each part is in the window. @param {Page} page @param {string[]} selectors */
export async function assertInView(page, ...selectors) {
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  for (const selector of selectors) {
    const box = await page.locator(selector).boundingBox();
    const fits = box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width + 1 && box.y + box.height <= height + 1;
    assert.ok(fits, `${selector} at ${width}×${height}: ${JSON.stringify(box)}`);
  }
}

/** Holds what is on show to axe's rules of accessibility, and to the width of the window. @param {Page} page */
export async function audit(page) {
  await page.waitForSelector("body:not(.waiting, .drawing)");
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate(`axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], resultTypes: ["violations"] })`);
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize()?.width);
}

/** Matches the name that players use for the steps that records call `technique`. @param {string} technique */
export const named = (technique) =>
  new RegExp(technique.replace(/^Two/, "").split("").join("[ -]?(type )?"), "i");
