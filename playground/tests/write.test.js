import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as sudocube from "sudocube";

import { HARD, audit, click, named, pageTest, says, soon, write } from "./harness.js";

const work = { screen: "write", puzzle: HARD };
const SINGLES = "program Mine;\nbegin\n  repeat\n    first\n      Single;\n      Jellyfish\n    end\n  until Stuck\nend.\n";

pageTest("the editor marks, mends, completes, explains, formats and saves", { work }, async (page) => {
  await write(page, "program Tiny;\nbegin\n{ 😀 } Singel;\nend.");
  await says(page, ".cm-lintRange-error", "Singel");
  await says(page, "#words h2", "The script has an error");
  await click(page, "Change to 'Single'");
  await says(page, "#verdict", "No problems");

  await page.keyboard.press("End");
  await page.keyboard.type("\nswordf");
  await says(page, ".cm-tooltip-autocomplete [aria-selected] .cm-completionLabel", "Swordfish");
  // CodeMirror takes no key in the first moments of a list.
  await page.waitForTimeout(150);
  await page.keyboard.press("Tab");
  await page.keyboard.press("F1");
  await says(page, ".help", /^Swordfish rated 3.8.*Fish\(3\)[^]*<>/);
  await page.keyboard.press("Escape");
  await page.hover(".word-keyword >> text=begin");
  await says(page, ".help", /Each statement in turn/);

  await click(page, "Format");
  await says(page, ".cm-line >> nth=3", "  Swordfish");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save")]);
  assert.equal(download.suggestedFilename(), "tiny.pas");
  assert.equal(readFileSync(await download.path(), "utf8"), "program Tiny;\nbegin\n  { 😀 } Single;\n  Swordfish\nend.\n");

  const buffer = Buffer.from("\ufeffprogram Wide; { é }\r\nbegin Single end.", "utf16le");
  await page.setInputFiles("#script-file", { name: "wide.pas", mimeType: "text/plain", buffer });
  await says(page, ".cm-line", "program Wide; { é }\nbegin Single end.");
  await page.selectOption("#template", "hodoku");
  await says(page, ".cm-line >> nth=0", /^program HoDoKu/);
  await click(page, "My work");
  await page.getByRole("button", { name: /^wide / }).click();
  await says(page, ".cm-line >> nth=0", /^program Wide/);
});

pageTest("the trace follows the script, and the line that fired is marked", { work: { ...work, script: SINGLES } }, async (page) => {
  await says(page, "#words", /stuck/i);
  const script = SINGLES.replace("Jellyfish", "Aic");
  await write(page, script);
  await says(page, "#words .place", `25 givens · ${sudocube.solve(HARD, { strategy: new sudocube.Strategy(script) }).steps.length} steps`);
  await page.click("#next");
  await says(page, ".fired", /Single/);
  await page.click("#skip");
  await says(page, ".fired", /Aic/);
  await page.click(".cm-lineNumbers >> text='5'");
  await says(page, ".fired", /Single/);
});

pageTest("a comparison has the table and the hits, and opens a puzzle where the traces part", { work: { ...work, script: SINGLES } }, async (page) => {
  await page.selectOption("#rival", "basics");
  await click(page, "Compare");
  const puzzles = sudocube.generate(1000, { seed: 1 });
  const strategy = new sudocube.Strategy(SINGLES);
  const ratings = [...sudocube.rateMany(puzzles, { strategy })].filter((rating) => rating.outcome !== "invalid");
  await says(page, "#comparison-results > table tr:has-text('mine.pas') td >> nth=0", `${ratings.filter((it) => it.outcome === "solved").length}`);
  const jellyfish = ratings.reduce((sum, { counts }) => sum + (counts.Jellyfish ?? 0), 0);
  await says(page, ".hits span >> nth=1", `${jellyfish}`);
  await says(page, ".difference h3", /^basics solves \d+ puzzles that mine.pas does not/);

  await page.click(".difference button >> nth=0");
  await says(page, "#sides [aria-pressed=true]", "mine.pas");
  const puzzle = puzzles[Number((await page.innerText("#title")).split(" ")[1]) - 1];
  const [mine, theirs] = [strategy, "basics"].map((strategy) => sudocube.solve(puzzle, { strategy }).steps);
  const shared = theirs.findIndex((step, index) => `${step.place} ${step.eliminate}` !== `${mine[index]?.place} ${mine[index]?.eliminate}`);
  await click(page, "basics");
  await says(page, "#words", new RegExp(`^Step ${shared + 1} of ${theirs.length} .*${named(theirs[shared].technique).source}`, "i"));
  await audit(page);
});

pageTest("a script that would run for hours freezes nothing, and stops", { work }, async (page) => {
  // It matches any twelve empty cells.
  const cells = [..."cdefghijklmn"];
  const truths = cells.map((cell) => `truth Digits(${cell})`).join("; ");
  const slow = `program Slow;\npattern A; var ${cells}: Cell; begin ${truths} end;\nbegin A end.`;
  await write(page, slow);
  await says(page, "#busy:visible span", "Solving…");
  await write(page, slow.replace("begin A", "begin B"));
  await says(page, "#verdict", "1 error");
  await write(page, slow);
  await says(page, "#verdict", "1 warning");
  await page.click("#stop");
  await says(page, "#words", /Stopped/);
  await write(page, SINGLES);
  await says(page, "#words", /stuck/i);
  await soon(() => page.isVisible("#busy"), false);
});
