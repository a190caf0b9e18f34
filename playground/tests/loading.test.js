// What a first visit fetches, and what comes later.

import assert from "node:assert/strict";
import * as sudocube from "sudocube";

import { click, givens, named, pageTest, says } from "./harness.js";

/** @param {import("./harness.js").Page} page */
const fetched = (page) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name).join("\n"));

pageTest("the first screen needs only the lean module, and any other job is done on the full one", {}, async (page) => {
  await says(page, "#rating", /Hard/);
  await says(page, "#words", /solved/i);
  await page.keyboard.press("End");
  await says(page, "#words h2", "End");
  assert.match(await fetched(page), /lean.*\.wasm/);
  assert.doesNotMatch(await fetched(page), /sudocube_bg|screen-|manual-/);

  // No example is solved by whips.
  const whip = sudocube.solve(await givens(page), { strategy: "whips" }).steps.find((step) => step.place.length === 0);
  await page.selectOption("#strategy", "whips");
  await says(page, "#steps", named(`${whip?.technique}`));
  await page.keyboard.press("Shift+ArrowRight");
  await says(page, "#words h2", named(`${whip?.technique}`));
  assert.match(await fetched(page), /sudocube_bg/);

  await click(page, "Write");
  await says(page, "#verdict", "No problems");
});
