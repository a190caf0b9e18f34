// Links, reloads, and working offline.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { EASY, HARD, click, givens, link, pageTest, says, site, soon, write } from "./harness.js";

const OWN = { screen: "write", puzzle: EASY, script: "program Own; begin Single end." };

pageTest("a link holds the puzzle, the script and the step, and neither it nor the reader's work is lost", { work: OWN }, async (page) => {
  await page.goto(link({ screen: "write", puzzle: HARD, script: "program Theirs; begin sweep Single end.", step: 1 }));
  await says(page, ".cm-line", /Theirs/);
  await says(page, "#words", /^Step 1 /);
  assert.equal(await givens(page), HARD);
  await page.press(".cm-content", "ControlOrMeta+z");
  await page.click("#next");
  await click(page, "Share");
  await soon(() => page.inputValue("#link"), /#1\./);
  const shared = await page.inputValue("#link");

  await page.reload();
  await says(page, ".cm-line", /Theirs/);
  await write(page, "program Edited; begin Single end.");
  await click(page, "Back to my work");
  await page.press(".cm-content", "ControlOrMeta+z");
  await says(page, ".cm-line", OWN.script);
  await soon(() => givens(page), EASY);

  await page.goto(link({ screen: "write", puzzle: HARD, title: "Only a puzzle" }));
  await says(page, "#title", "Only a puzzle");
  await click(page, "Add to my work");
  await says(page, ".cm-line", OWN.script);
  assert.equal(await page.isVisible("#visit"), false);

  await page.goto(shared);
  await says(page, "#words", /^Step 2 .*Theirs:1/);
  await click(page, "My work");
  await says(page, "#my-work b", "Only a puzzle\nPuzzle\nEdited\nOwn");
  await page.getByRole("button", { name: /^Edited/ }).click();
  await says(page, ".cm-line", /Edited/);
});

pageTest("the stored link still opens", {}, async (page) => {
  const stored = readFileSync(new URL("../../cli/tests/cli/stored/playground-link.txt", import.meta.url), "utf8");
  await page.goto(site.address + new URL(stored).hash);
  await says(page, "#title", "Café ✓");
  await says(page, ".cm-line >> nth=0", /^program Stored/);
  await says(page, "#words", /^Step 3 /);
  assert.equal(await givens(page), HARD);
});

pageTest("a stranger's words stay words, and a damaged or huge link is refused", { work: OWN }, async (page) => {
  const markup = `</template></li><img src=x onerror="document.title='run'"><b id="planted">`;
  const script = `program P; { ${markup} }\nprocedure Q; begin Single end; // ${markup}\nbegin Q end.`;
  await page.goto(link({ screen: "write", puzzle: `${HARD} # ${markup}`, title: markup, script, strategy: markup, step: 1e99 }));
  await says(page, "#title", markup);
  await page.hover(".word-procedure >> nth=1");
  await says(page, ".help", /planted/);
  await click(page, "Solve");
  await says(page, "#words", /planted/);
  await page.selectOption("#strategy", "my script");
  await says(page, "#script", /planted/);
  assert.equal(await page.locator("#planted, main img").count(), 0);
  await page.goto(link({ puzzle: markup, screen: 7, script: null }));
  await says(page, "#words h2", "No trace");
  await click(page, "Back to my work");

  for (const [address, reason] of /** @type {const} */ ([
    [link({ puzzle: HARD, script: " ".repeat(1 << 20) }), /1 MiB at most/],
    [link({ puzzle: HARD }).slice(0, -8), /damaged/],
    [`${site.address}#2.abc`, /later version/],
    [link([]), /damaged/],
    [link({ puzzle: HARD, units: { Helpers: 7 } }), /damaged/],
  ])) {
    await page.goto(address);
    await says(page, "#toast", reason);
    await says(page, ".cm-line", OWN.script);
  }
  await click(page, "Play");
  await says(page, "#toast", "");
});

// This one comes last, since it ends the server.
pageTest("once loaded, it works with no server", { work: OWN, serviceWorkers: "allow" }, async (page) => {
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await site.server.close();
  await page.reload();
  await write(page, "program Away; begin repeat Single until Stuck end.");
  await says(page, "#words", /solved/i);
});
