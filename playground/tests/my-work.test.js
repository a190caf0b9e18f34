// The list of saved work. The files in stored/ are what browsers hold, and must never be rewritten.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { inflateSync } from "node:zlib";
import * as sudocube from "sudocube";

import { EASY, HARD, audit, click, pageTest, paste, says, site, soon, spoken, write } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

/** @param {string} name */
const path = (name) => fileURLToPath(new URL(`stored/${name}.json`, import.meta.url));
/** @param {string} name */
const stored = (name) => JSON.parse(readFileSync(path(name), "utf8"));
/** @param {Page} page @param {string} names */
const lists = (page, names) => says(page, "#my-work :is(h3, b)", names.replaceAll(", ", "\n"));
/** @param {Page} page @param {string} name */
const openItem = (page, name) => page.locator("#my-work .label", { has: page.getByText(name, { exact: true }) }).click();
/** @param {Page} page @param {number} index @param {string} key */
const enter = (page, index, key) => page.press(`[role=gridcell] >> nth=${index}`, key);

/** The text of the file that a button saves. @param {Page} page @param {string} button */
async function exported(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

pageTest("work stored in the first format opens whole", { work: stored("single-work") }, async (page) => {
  await says(page, "#title", "Café ✓");
  assert.deepEqual([await spoken(page, 0), await spoken(page, 2)], ["entered 9", "marks 1 7"]);
  await click(page, "Undo");
  await page.reload();
  await soon(() => spoken(page, 0), "empty");
  await click(page, "My work");
  await lists(page, "Games, Café ✓, Puzzle, Scripts, Stored");
  await openItem(page, "Puzzle");
  await soon(() => spoken(page, 0), "entered 8");
  await click(page, "Redo");
  assert.equal(await spoken(page, 1), "entered 5");
  await click(page, "Write");
  await says(page, ".cm-line >> nth=0", "program Stored;");
});

pageTest("stored items are renamed, copied, exported, deleted and brought back", { work: stored("items") }, async (page) => {
  assert.equal(await spoken(page, 0), "entered 9");
  assert.ok(await page.isChecked("#complete"));
  await click(page, "My work");
  await lists(page, "Games, Café ✓, Scripts, Stored, Deleted, Gone");
  await click(page, "Actions for Café ✓");
  await audit(page);
  await click(page, "Rename");
  await page.keyboard.type("<b>Monday");
  await page.keyboard.press("Enter");
  await says(page, "#title", "<b>Monday");
  await click(page, "Duplicate");
  const [save] = sudocube.read(await exported(page, "Export"));
  assert.equal(save.label, "<b>Monday");
  assert.match(sudocube.convert(save, { to: "hodoku" }), /:\+96\./);

  await click(page, "Delete");
  await lists(page, "Games, <b>Monday (copy), Scripts, Stored, Deleted, <b>Monday, Gone");
  await says(page, "#title", "<b>Monday (copy)");
  await page.keyboard.press("Enter");
  await click(page, "Erase the deleted…");
  await page.click("#my-work-note >> text='Erase'");
  await lists(page, "Games, <b>Monday, <b>Monday (copy), Scripts, Stored");

  await page.setInputFiles("#backup-file", path("items"));
  await says(page, "#my-work-note", /not a file that/);
  await page.setInputFiles("#backup-file", path("backup"));
  await says(page, "#my-work-note", "1 item added.");
  assert.equal(JSON.parse(await exported(page, "Export all")).items.length, 4);
  await openItem(page, "From afar");
  await says(page, ".cm-line >> nth=0", "program Afar;");
});

pageTest("a pasted save becomes a puzzle and a game of it", { work: { screen: "play", puzzle: HARD, title: "Monday" } }, async (page) => {
  const exportOpen = async () => {
    await click(page, "My work");
    await click(page, `Actions for ${await page.textContent("#title")}`);
    const save = await exported(page, "Export");
    await page.keyboard.press("Escape");
    return save;
  };
  for (const index of [2, 3, 4]) await enter(page, index, "Shift+Digit1");
  const notes = await exportOpen();
  await paste(page, notes);
  await page.waitForSelector("#chooser", { state: "hidden" });
  await says(page, "#title", "Monday");

  await click(page, "All marks");
  // It is wrong, and hides the 7 that row 3 has in this column.
  await enter(page, 0, "7");
  const mistaken = await exportOpen();
  await paste(page, notes);
  await says(page, "#title", "Monday 2");
  await soon(() => spoken(page, 2), "marks 1");
  assert.equal(await page.isChecked("#complete"), false);
  await says(page, "#rating", new RegExp(`^Explainer ${sudocube.rate(HARD).rating}`));

  await click(page, "My work");
  await openItem(page, "Monday");
  await enter(page, 0, "Delete");
  await paste(page, mistaken.replace("Monday", "Monday 2"));
  await says(page, "#title", "Monday 3");
  await soon(() => spoken(page, 0), "entered 7");
  assert.ok(await page.isChecked("#complete"));
  await enter(page, 0, "Delete");
  await click(page, "Check");
  await says(page, "#advice-title", "No mistakes");
  await enter(page, 0, "9");
  await click(page, "Restart");
  assert.deepEqual([await spoken(page, 0), await spoken(page, 2)], ["empty", "empty"]);
  await click(page, "Share");
  await soon(() => page.inputValue("#link"), /#1\./);
  const packed = Buffer.from((await page.inputValue("#link")).split("#1.")[1], "base64url");
  assert.equal(JSON.parse(`${inflateSync(packed)}`).puzzle, HARD);
});

pageTest("two tabs share a game's moves, and each has its own puzzle", { work: { screen: "play", puzzle: HARD } }, async (page) => {
  const other = await page.context().newPage();
  await other.goto(site.address);
  await enter(page, 0, "9");
  await soon(() => spoken(other, 0), "entered 9");
  await enter(other, 2, "7");
  await soon(() => spoken(page, 2), "entered 7");
  await paste(other, `${EASY} # Second`);
  await says(other, "#title", "Second");
  await enter(other, 0, "8");
  await other.close();
  await page.reload();
  await soon(() => spoken(page, 0), "entered 9");
  assert.equal(await spoken(page, 2), "entered 7");
  await click(page, "My work");
  await lists(page, "Games, Second, Puzzle");
});

pageTest("a full storage is told, loses nothing in this tab, and is used again once there is room", { work: { screen: "play", puzzle: HARD } }, async (page) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size > 0; number++) {
      try {
        localStorage.setItem(`${number}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await enter(page, 0, "9");
  await says(page, "#unstored:visible p", /storage is full/);
  const asked = page.waitForEvent("dialog").then((question) => question.accept());
  await page.reload();
  await asked;
  await soon(() => spoken(page, 0), "entered 9");
  await page.evaluate(() => localStorage.removeItem("0"));
  await enter(page, 2, "7");
  assert.equal(await page.isVisible("#unstored"), false);
  assert.match(await page.evaluate(() => Object.values(localStorage).filter((it) => it.length < 9999).join()), /"e9","g6","e7"/);
});

pageTest("with storage blocked, all works, and the work can be exported", {}, async (page) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
  });
  await page.reload();
  await click(page, "Write");
  await write(page, "program Unsaved; begin Single end.");
  await says(page, "#unstored:visible p", /blocks storage/);
  await audit(page);
  await click(page, "Show my work");
  assert.match(await exported(page, "Export all"), /program Unsaved/);
});
