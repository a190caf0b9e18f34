import assert from "node:assert/strict";
import { readdirSync } from "node:fs";

import { HARD, PHONE, audit, click, pageTest, says, site, soon } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

const PAGES = readdirSync(new URL("../../docs", import.meta.url)).flatMap((file) => (file.endsWith(".md") ? file.slice(0, -3) : []));

/** @param {Page} page @param {string} name */
const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();

pageTest("the manual opens beside the editor, and a script in it opens in the editor", { work: { screen: "write", puzzle: HARD } }, async (page) => {
  await follow(page, "Manual");
  await says(page, "#manual [aria-current]", "Tutorial");
  const editor = await page.locator("#editor").boundingBox();
  const manual = await page.locator("#manual").boundingBox();
  assert.ok(editor && manual && editor.width > 400 && editor.x + editor.width <= manual.x);
  await audit(page);

  await follow(page, "Language");
  await says(page, "#manual [aria-current]", "Language");
  await page.goBack();
  await page.goForward();
  await says(page, "#manual [aria-current]", "Language");
  const script = await page.locator("#page pre:has(+ button)").first().innerText();
  await page.locator("#page pre + button").first().click();
  await says(page, "#editor .cm-line >> nth=0", script.split("\n")[0]);
  await says(page, "#verdict", "No problems");
  await follow(page, "Tutorial");
  await says(page, "#manual:visible [aria-current]", "Tutorial");
  await page.locator("#page pre + button").first().click();
  await says(page, "#editor .cm-line >> nth=0", /^program Original/);
  assert.ok(await page.isVisible("#manual"));
});

pageTest("each link of each page leads to a heading of the manual", {}, async (page) => {
  const places = new Set();
  const links = new Set();
  for (const name of PAGES) {
    await page.evaluate(() => document.getElementById("page")?.replaceChildren());
    await page.goto(`${site.address}#manual/${name}/`);
    await page.waitForSelector("#page h1");
    const ids = await page.$$eval("#page [id]", (all) => all.map((heading) => heading.id.replace("manual-", "")));
    ["", ...ids].forEach((id) => places.add(`#manual/${name}/${id}`));
    (await page.$$eval("#page a:not([target])", (all) => all.map((link) => link.getAttribute("href")))).forEach((link) => links.add(link));
  }
  assert.ok(links.size > PAGES.length);
  assert.deepEqual([...links].filter((link) => !places.has(link)), []);
});

pageTest("on a phone, a player finds a technique with its picture", { ...PHONE, work: { screen: "play", puzzle: HARD } }, async (page) => {
  await follow(page, "Manual");
  await follow(page, "Techniques");
  await follow(page, "XYWing");
  const picture = page.getByAltText("An example of XYWing");
  await soon(() => picture.evaluate((image) => /** @type {HTMLImageElement} */ (image).naturalWidth > 0), true);
  assert.match(decodeURIComponent(`${await picture.getAttribute("src")}`), /<title>XY-Wing/);
  assert.ok(((await picture.boundingBox())?.y ?? Infinity) < PHONE.viewport.height);
  await click(page, "Close the manual");
  assert.equal(await page.isVisible("#manual"), false);
  assert.equal(page.url(), site.address);
});
