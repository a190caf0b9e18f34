// Uses the page of `solve -f html` in headless Chromium. `.ci/web` runs it, and sets SUDOCUBE and CHROMIUM.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{technique: string, text: string, line: string, place: number[][], eliminate: number[][]}} Step */

const PUZZLES = [
  ".6....54.3......9...82.....5...624....6.3.1....249...5.....78...1......4.95....6.",
  "..7........9.48....1.2.5.6....3...257.3...4.118...4....2.6.3.1....18.6........2..",
];
const MARKUP = `</template></script><img src=x onerror="document.title='run'"> & <b>bold`;

const folder = mkdtempSync(join(tmpdir(), "sudocube-page-"));
writeFileSync(join(folder, "puzzles.txt"), `${PUZZLES[0]}\n${PUZZLES[1]} # ${MARKUP}\n`);

/** @param {string[]} options */
function solve(...options) {
  const command = ["solve", "-q", "puzzles.txt", ...options];
  const run = spawnSync(process.env.SUDOCUBE ?? "sudocube", command, { cwd: folder, encoding: "utf8" });
  assert.equal(run.status, 0, run.stderr);
  return run.stdout;
}

solve("-f", "html", "-o", "page.html");
/** @type {{steps: Step[], board: string}[]} */
const [trace, otherTrace] = solve("-f", "json").trim().split("\n").map((line) => JSON.parse(line));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * A test on the open page. It fails if the page has an error, or asks for anything but itself.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(page: Page) => Promise<void>} use
 */
function pageTest(name, device, use) {
  test(name, async () => {
    const page = await browser.newPage(device);
    const address = pathToFileURL(join(folder, "page.html")).href;
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    await page.goto(address);
    await use(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

/** What the page shows. @param {Page} page */
const shown = (page) =>
  page.evaluate(() => {
    const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
    const stamps = (/** @type {Element} */ it) => [...it.children].map((use) => use.getAttribute("href") ?? "");
    return {
      title: all("#words h2")[0].textContent,
      words: all("#words")[0].textContent ?? "",
      line: all("#script [aria-current]")[0]?.textContent ?? "",
      markers: stamps(all("#overlay")[0]),
      board: all("#cells > g").map((cell) => stamps(cell)[0].match(/#[ge](\d)/)?.[1] ?? ".").join(""),
      spoken: all("#table td").map((cell) => cell.textContent?.match(/(?:given|placed) (\d)/)?.[1] ?? ".").join(""),
      undefinedStamps: all("use").filter((use) => !document.querySelector(use.getAttribute("href") ?? "")).length,
    };
  });

pageTest("the right arrow goes through the trace", {}, async (page) => {
  const board = [...PUZZLES[0]];
  for (const step of trace.steps) {
    await page.keyboard.press("ArrowRight");
    const now = await shown(page);
    assert.equal(now.title, step.technique);
    assert.ok(now.words.includes(step.text) && now.words.includes(step.line), now.words);
    assert.ok(step.technique !== "HiddenSingle" || now.line.includes("HiddenSingle"), now.line);
    assert.deepEqual([now.board, now.spoken, now.undefinedStamps], [board.join(""), board.join(""), 0]);
    assert.equal(now.markers.filter((it) => it.startsWith("#remove")).length, step.eliminate.length);
    assert.equal(now.markers.filter((it) => it.startsWith("#place")).length, step.place.length);
    step.place.forEach(([row, column, digit]) => (board[row * 9 + column - 10] = `${digit}`));
  }
  await page.keyboard.press("ArrowRight");
  assert.equal((await shown(page)).board, trace.board);
});

pageTest("other keys jump, and the address keeps the place", {}, async (page) => {
  const press = async (/** @type {string} */ key) => (await page.keyboard.press(key), shown(page));
  const start = await shown(page);
  assert.deepEqual(await press("ArrowLeft"), start);
  assert.equal((await press("End")).board, trace.board);
  assert.equal((await press("ArrowLeft")).title, trace.steps.at(-1)?.technique);
  assert.deepEqual(await press("Home"), start);
  const skipped = await press("Shift+ArrowRight");
  assert.equal(skipped.title, trace.steps.find((step) => step.place.length === 0)?.technique);
  await page.reload();
  assert.deepEqual(await shown(page), skipped);
  assert.equal((await press("]")).board, PUZZLES[1]);
  assert.equal((await press("End")).board, otherTrace.board);
  assert.deepEqual(await press("["), start);
});

pageTest("a chain has arrows, which can be hidden", {}, async (page) => {
  await page.getByRole("button", { name: /^Aic/ }).first().click();
  const arrows = page.locator("#underlay > path").filter({ visible: true });
  assert.ok((await arrows.count()) > 0);
  await page.getByLabel("show arrows").uncheck();
  assert.equal(await arrows.count(), 0);
});

pageTest("markup in a label stays text", {}, async (page) => {
  assert.ok((await page.locator("#puzzle option").last().textContent())?.includes(MARKUP));
  assert.equal(await page.locator("img").count(), 0);
});

const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
pageTest("a phone in the dark steps by tap and swipe", { ...phone, colorScheme: "dark" }, async (page) => {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const ground = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.ok(ground.match(/\d+/g)?.every((part) => Number(part) < 64), ground);
  await page.getByRole("button", { name: "Next step" }).tap();
  assert.match((await shown(page)).words, /^Step 1 of/);
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 280, y: 200 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 120, y: 205 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByText("Step 2 of").waitFor();
  await page.locator("#steps section:first-child li:nth-child(6) button").click();
  assert.match((await shown(page)).words, /^Step 5 of/);
});
