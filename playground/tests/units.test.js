// The user's own units: across tabs, with one name twice, and in links. The files in stored/ must never be rewritten.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";

import { EASY, HARD, click, openPanel, pageTest, paste, says, site, soon, startFrom, write } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

/** @param {string} name */
const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url), "utf8");
/** The program User is open, and takes one step in the unit Helpers. */
const work = JSON.parse(stored("units.json"));

/** @param {Page} page @param {string} name */
async function openItem(page, name) {
  await click(page, "My work");
  await page.locator("#my-work .label", { has: page.getByText(name, { exact: true }) }).click();
}

/** @param {Page} page @param {number} steps */
async function takes(page, steps) {
  await says(page, "#outcome", new RegExp(`^Stuck after ${steps} step`));
  await says(page, "#words .place", new RegExp(` ${steps} step`));
  await says(page, ".hits span", `${steps}`);
}

pageTest("a unit's edit in another tab runs the script again, and outdates its comparison", { work }, async (page) => {
  await paste(page, `${HARD}\n${EASY}`);
  await page.click("#found button >> nth=0");
  await takes(page, 1);
  await openPanel(page, "comparison");
  await page.selectOption("#rival", "basics");
  await page.selectOption("#field", "pasted");
  await click(page, "Run");
  await says(page, "#comparison-note", "User against basics, on 2 pasted puzzles");

  const other = await page.context().newPage();
  await other.goto(site.address);
  await openItem(other, "Helpers");
  await write(other, "unit Helpers; procedure Easy; begin Single; Single; Single end; end.");
  await takes(page, 3);
  await says(page, "#comparison-note", /before your last change of a unit/);
  await click(page, "Run");
  await says(page, ".hits span", "6");
  await page.click("#tally");
  await says(page, ".hits span", "3");
});

pageTest("a new unit has a fresh name, and of two with one name the first keeps it", { work }, async (page) => {
  await startFrom(page, "A unit");
  await says(page, "#editor .cm-line >> nth=0", /^unit Helpers2;.*uses Helpers2;/);
  await write(page, "unit HELPERS; end.");
  await says(page, "#problems", /no script can use this unit, since “Helpers” in My work had the name first/);
  await openItem(page, "User");
  await says(page, "#problems", /2 units called Helpers. This takes “Helpers”/);
  await takes(page, 1);
  await openItem(page, "HELPERS");
  await click(page, "Rename to 'HELPERS2'");
  await says(page, "#verdict", "No problems");
  await says(page, "#script-name", "HELPERS2");
});

pageTest("a link holds the units that its script needs, and leaves the reader's alone", { work }, async (page) => {
  const shared = async () => {
    await click(page, "Share");
    await soon(() => page.isVisible("#link"), true);
    const packed = Buffer.from((await page.inputValue("#link")).split("#1.")[1], "base64url");
    await page.keyboard.press("Escape");
    return JSON.parse(`${inflateSync(packed)}`).units;
  };
  await write(page, "program User; uses Helpers; { uses Linked; } begin Easy end.");
  assert.deepEqual(await shared(), { Helpers: work["item.3c"].text });

  await page.goto(site.address + stored("link-with-units.txt").trim());
  await takes(page, 2);
  assert.deepEqual(Object.keys(await shared()), ["Helpers", "Deep"]);
  await click(page, "Add to my work");
  await openItem(page, "User");
  await takes(page, 1);
  await openItem(page, "Shared");
  await page.reload();
  await takes(page, 2);

  await openPanel(page, "units");
  await page.selectOption("#unit-file", "Helpers.pas");
  await says(page, "#unit-origin", /in place of your own Helpers/);
  await click(page, "Use my own");
  await takes(page, 1);
});
