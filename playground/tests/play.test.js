import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as sudocube from "sudocube";
import { playerName } from "sudocube/workbench";
import { runnerImport } from "vite";

import { EASY, HARD, PHONE, assertInView, audit, click, named, pageTest, paste, says, soon, spoken } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

/** @param {string} puzzle */
const solutionOf = (puzzle) => sudocube.solve(puzzle).board;
/** What is drawn in a cell. @param {Page} page @param {number} index */
const drawn = (page, index) => page.$$eval(`#cells > g >> nth=${index} >> use`, (all) => all.map((use) => use.getAttribute("href")).join(""));

/** @param {Page} page @param {string[]} keys */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

pageTest("digits and marks go in by keyboard alone, and undo and redo outlast a reload", { work: { puzzle: HARD } }, async (page) => {
  await press(page, "Tab", "Tab", "Tab", "Enter");
  await page.waitForSelector("[role=gridcell]");
  while (!(await page.locator("[role=gridcell]:focus").count())) await press(page, "Tab");
  await press(page, "Shift+Digit1", "Space", "7", "9", "9", "6", "Space");
  assert.equal(await page.getAttribute(":focus", "aria-label"), "Row 1, column 1: marks 1 7");
  await says(page, "#advice-title", "No mark there");
  await press(page, "ArrowRight", "1", "ArrowRight", "7");
  assert.deepEqual(await Promise.all([0, 1, 2].map((index) => drawn(page, index))), ["#m1", "#g6", "#e7"]);
  await page.reload();
  await soon(() => drawn(page, 2), "#e7");
  await press(page, "Control+z");
  assert.deepEqual([await drawn(page, 0), await drawn(page, 2)], ["#m1#m7", ""]);
  await press(page, "Control+y");
  assert.equal(await drawn(page, 2), "#e7");
  await audit(page);
});

pageTest("a mistake is found by touch, and a full grid is greeted", { ...PHONE, work: { screen: "play", puzzle: EASY } }, async (page) => {
  const solution = solutionOf(EASY);
  await page.getByRole("gridcell", { name: "Row 1, column 2:" }).tap();
  await page.tap(`#digits >> text=${solution[0]}`);
  await page.tap("#check");
  await says(page, "#advice-title", "1 mistake");
  assert.match(`${await page.getAttribute(".wrong", "aria-label")}`, /^Row 1, column 2: .*a mistake$/);
  await audit(page);
  await page.tap("#erase");
  await page.tap("#check");
  await says(page, "#advice h2", "No mistakes");
  await assertInView(page, "#fill", "#restart", "#advice");
  await page.focus("[role=gridcell] >> nth=0");
  for (const [index, digit] of [...solution].entries()) await press(page, digit, "ArrowRight", ...(index % 9 === 8 ? ["ArrowDown"] : []));
  await says(page, "#advice h2", "Solved");
  await page.reload();
  await says(page, "#advice h2", "Solved");
});

pageTest("a hint comes in three stages, from the player's own digits and marks", { work: { screen: "play", puzzle: HARD } }, async (page) => {
  const { steps } = sudocube.solve(HARD);
  const singles = steps.findIndex((step) => step.place.length === 0);
  for (const [[row, column, digit]] of steps.slice(0, singles).map((step) => step.place)) {
    await page.getByRole("gridcell", { name: `Row ${row}, column ${column}:` }).press(`${digit}`);
  }
  await click(page, "All marks");
  for (const { technique, eliminate } of steps.slice(singles, singles + 2)) {
    await click(page, "Hint");
    await says(page, "#advice", named(technique));
    await click(page, "Where?");
    await says(page, "#advice", /Look at/);
    await click(page, "Show me");
    await page.waitForSelector(".hinted");
    assert.doesNotMatch(await page.innerText("#advice"), /r\d\d|c\d\d|<>|[a-z][A-Z]/);
    await click(page, "Do it");
    for (const [row, column, digit] of eliminate) {
      assert.match(await drawn(page, row * 9 + column - 10), new RegExp(`^(#m[^${digit}])+$`));
    }
  }
});

/** Takes a whole hint, and gives its first title. @param {Page} page */
async function takeHint(page) {
  await click(page, "Hint");
  await page.waitForSelector(".advising");
  const title = await page.innerText("#advice-title");
  for (const label of ["Where?", "Show me"]) await click(page, label);
  await page.waitForSelector(".hinted");
  while ((await page.innerText("#hint")) === "Next") await click(page, "Next");
  await click(page, "Do it");
  return title;
}

pageTest("marks are notes until they are called complete, and a wrong digit takes none away", { work: { screen: "play", puzzle: HARD } }, async (page) => {
  const cell = (/** @type {number} */ index) => page.locator("[role=gridcell]").nth(index);
  // The first cell is 9.
  await cell(0).click();
  await click(page, "Pencil");
  await page.click("#digits >> text=1");
  await page.waitForTimeout(100);
  await press(page, "Space");
  assert.equal(await spoken(page, 0), "marks 1");
  assert.equal(await page.getAttribute("#pencil", "aria-pressed"), "false");
  assert.equal(await takeHint(page), "Hidden Single");
  await page.check("#complete");
  await click(page, "Hint");
  await says(page, "#advice", /1 mistake[^]*lacks the mark/);
  await page.uncheck("#complete");

  await click(page, "Restart");
  await click(page, "All marks");
  assert.ok(await page.isChecked("#complete"));
  const marks = await spoken(page, 0);
  await cell(2).press("9");
  assert.notEqual(await spoken(page, 0), marks);
  await press(page, "6");
  assert.equal(await spoken(page, 2), "entered 6, repeated");
  await click(page, "Check");
  await says(page, "#advice-title", "1 mistake");
  await click(page, "Erase");
  assert.equal(await spoken(page, 0), marks);
  for (let count = 0; count < 3; count++) await takeHint(page);
  await click(page, "Check");
  await says(page, "#advice", /No mistakes[^]*53 cells/);

  await paste(page, `:0000:x:+1${HARD.slice(1)}:::`);
  await soon(() => spoken(page, 0), "entered 1");
  await click(page, "Check");
  await says(page, "#advice-title", "1 mistake");
  await click(page, "Erase");
  await cell(0).press("9");
  assert.equal(await takeHint(page), "Hidden Single");
});

/** A full grid with its first row empty. */
const SIXTEEN = Array.from({ length: 256 }, (_, index) => {
  const row = Math.floor(index / 16);
  return row === 0 ? "." : "123456789ABCDEFG"[(index + 4 * row + Math.floor(row / 4) + 12) % 16];
}).join("");

pageTest("on a 16×16, 13 is typed as its figures, and a mark can be read on a phone", { ...PHONE, work: { screen: "play", puzzle: SIXTEEN } }, async (page) => {
  await page.keyboard.type("13", { delay: 400 });
  assert.equal(await spoken(page, 0), "entered 13");
  await press(page, "Control+z");
  assert.equal(await spoken(page, 0), "empty");
  await press(page, "Shift+Digit1", "Shift+Digit3");
  await says(page, "#grid span", "13");
  const fontSize = () => page.$eval("#grid span", (mark) => parseFloat(getComputedStyle(mark).fontSize));
  assert.ok((await fontSize()) >= 7);
  await click(page, "Zoom");
  assert.ok((await fontSize()) >= 16);
  await audit(page);
  await press(page, "ArrowRight", "Shift+KeyE");
  const looks = await page.$$eval("#grid span", (marks) => marks.map((mark) => getComputedStyle(mark)).map(({ color, fontSize }) => color + fontSize));
  assert.deepEqual(looks, [looks[0], looks[0]]);
  assert.equal(await takeHint(page), "Full House");
});

/** Its first digit takes several steps. */
const slowKiller = sudocube.generate(20, { seed: 1, rules: "6x6,killer", givens: 0 }).find((it) => sudocube.hint(it).steps.length > 1);
const killer = { screen: "play", puzzle: JSON.stringify(slowKiller?.rules) };

pageTest("on a phone, a killer's hint stays in view with its board, and goes on to a digit", { ...PHONE, work: killer }, async (page) => {
  for (const label of ["Hint", "Where?", "Show me"]) await click(page, label);
  await says(page, "#advice", /adds up to/);
  await assertInView(page, "#board", "#advice");
  await audit(page);
  const { steps } = sudocube.hint(killer.puzzle);
  for (const { technique } of steps.slice(1)) {
    await click(page, "Next");
    await says(page, "#advice h2", named(technique));
  }
  await click(page, "Do it");
  const [[row, column, digit]] = steps[steps.length - 1].place;
  await soon(() => drawn(page, (row - 1) * 6 + column - 1), `#e${digit}`);
});

/** A module of the site that needs no page. @param {string} name */
const source = async (name) => (await runnerImport(join(import.meta.dirname, `../src/play/${name}.ts`))).module;

test("each technique that a hint can take has a tip", async () => {
  const { tipFor } = /** @type {typeof import("../src/play/tips.js")} */ (await source("tips"));
  const scripts = sudocube.strategies().filter(({ name }) => ["human", "clues"].includes(name));
  const called = new Set(scripts.flatMap(({ text }) => text.replace(/\{[^}]*\}/g, "").match(/\w+/g)));
  const steps = sudocube.techniques().flatMap(({ name, steps }) => steps.map((step) => step.technique).filter((it) => called.has(name) || called.has(it)));
  assert.ok(steps.includes("Msls") && steps.includes("Innies"));
  assert.deepEqual([...steps, "Assumption"].map(playerName).filter((name) => !tipFor(name)), []);
});

test("Where? names a few houses, or else shades the cells that the step rests on", async () => {
  const { whereToLook } = /** @type {typeof import("../src/play/where.js")} */ (await source("where"));
  for (const techniques of ["HiddenSingle", "XWing", "AlsXYWing", "Msls", "Bug"]) {
    const [position] = sudocube.techniques(techniques)[0].examples;
    const [step] = sudocube.hint(position, { techniques, oneStep: true }).steps;
    const [nudge] = sudocube.hint(position, { techniques, oneStep: true, level: "where" }).steps;
    const { text, cells } = whereToLook(step, nudge, 9);
    if (/Single|XWing/.test(techniques)) assert.equal(text, nudge.text);
    else assert.deepEqual(new Set(cells.map(([row, column]) => `r${row}c${column}`)), new Set(step.truths), techniques);
  }
});
