// A host publishes a later build while the site is open.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { click, says, site, soon, write } from "./harness.js";
import { SITE, serve } from "./site.js";

const SCRIPT = "program Kept; begin Single end.";

const folder = mkdtempSync(join(tmpdir(), "sudocube-site-"));
cpSync(SITE, folder, { recursive: true });
const host = await serve(folder);
after(async () => {
  await host.server.close();
  rmSync(folder, { recursive: true });
});

/** As a build does, it changes a file and that file's hash in the list of the service worker. */
function publishLaterBuild() {
  const hashOf = (/** @type {string} */ text) => createHash("md5").update(text).digest("hex");
  const old = readFileSync(join(folder, "index.html"), "utf8");
  const later = old.replace("<html ", '<html data-build="later" ');
  const worker = readFileSync(join(folder, "offline.js"), "utf8");
  assert.ok(worker.includes(hashOf(old)));
  writeFileSync(join(folder, "index.html"), later);
  writeFileSync(join(folder, "offline.js"), worker.replace(hashOf(old), hashOf(later)));
}

test("a later build is announced in each tab, comes only when it is asked for, and loses no work", async () => {
  const context = await site.browser.newContext();
  const page = await context.newPage();
  const buildOf = (/** @type {typeof page} */ tab) => tab.getAttribute("html", "data-build");
  await page.goto(host.address);
  await soon(() => page.evaluate(() => navigator.serviceWorker.controller !== null), true);
  assert.equal(await page.isVisible("#update"), false);
  await click(page, "Write");
  await write(page, SCRIPT);

  publishLaterBuild();
  const other = await context.newPage();
  await other.goto(host.address);
  for (const tab of [page, other]) {
    await says(tab, "#update:visible", /new version/);
    assert.equal(await buildOf(tab), null);
  }

  await click(other, "Reload");
  await soon(() => buildOf(other), "later");
  await page.keyboard.insertText(" { Typed on. }");
  assert.equal(await buildOf(page), null);

  await host.server.close();
  await click(page, "Reload");
  await soon(() => buildOf(page), "later");
  await says(page, "#editor .cm-line", `${SCRIPT} { Typed on. }`);
  await says(page, "#verdict", "No problems");
  assert.equal(await page.isVisible("#update"), false);
  await context.close();
});
