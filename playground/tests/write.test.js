import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as sudocube from "sudocube";

import { EASY, HARD, PHONE, assertInView, audit, click, givens, named, openPanel, pageTest, says, soon, startFrom, write } from "./harness.js";

const work = { screen: "write", puzzle: HARD };
const SINGLES = "program Mine;\nbegin\n  repeat\n    first\n      Single;\n      Jellyfish\n    end\n  until Stuck\nend.\n";
const CELLS = [..."cdefghijklmn"];
/** Its pattern matches any twelve empty cells. */
const SLOW = `program Slow;\npattern A; var ${CELLS}: Cell; begin ${CELLS.map((cell) => `truth Digits(${cell})`).join("; ")} end;\nbegin A end.`;
const OFFERS = ".cm-tooltip-autocomplete .cm-completionLabel";

pageTest("the editor marks, mends, explains, formats, saves and opens", { work }, async (page) => {
  await write(page, "program Tiny;\nbegin\n{ 😀 } Singel;\nHidden Single\nend.");
  await says(page, "#words h2", "The script has an error");
  await click(page, "Change to 'HiddenSingle'");
  await says(page, ".cm-lintRange-error", "Singel");
  await click(page, "Change to 'Single'");
  await says(page, "#verdict", "No problems");

  await page.hover(".word-technique >> text='Single'");
  await says(page, ".help", /^Single/);
  await page.keyboard.press("F1");
  await page.waitForTimeout(300);
  assert.equal(await page.locator(".help").count(), 1);
  await says(page, ".help", /^Single\(axis\) rated[^]*=/);
  await page.keyboard.press("Escape");
  await page.hover(".word-keyword >> text=begin");
  await says(page, ".help", /Each statement in turn/);

  await click(page, "Format");
  await says(page, ".cm-line >> nth=3", "  HiddenSingle");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save")]);
  assert.equal(download.suggestedFilename(), "tiny.pas");
  assert.equal(readFileSync(await download.path(), "utf8"), "program Tiny;\nbegin\n  { 😀 } Single;\n  HiddenSingle\nend.\n");

  const buffer = Buffer.from("\ufeffprogram Wide; { é }\r\nbegin Single end.", "utf16le");
  await page.setInputFiles("#script-file", { name: "wide.pas", mimeType: "text/plain", buffer });
  await says(page, "#editor .cm-line", "program Wide; { é }\nbegin Single end.");
  await startFrom(page, "hodoku");
  await says(page, ".cm-line >> nth=0", /^program HoDoKu/);
  await click(page, "My work");
  await page.getByRole("button", { name: /^wide / }).click();
  await says(page, ".cm-line >> nth=0", /^program Wide/);
});

pageTest("after a pause, Enter makes a new line, and completes only when it is asked to", { work }, async (page) => {
  /** Types, and waits until the list offers this first. @param {string} typed @param {string} first */
  const typeUntil = async (typed, first) => {
    await page.keyboard.type(typed, { delay: 40 });
    await says(page, `${OFFERS} >> nth=0`, first);
  };
  await write(page, "program P;\n");
  await typeUntil("begi", "begin");
  await page.keyboard.type("n");
  await page.waitForTimeout(400);
  await page.keyboard.press("Enter");
  await typeUntil("Sin", "Single");
  await page.keyboard.press("Tab");
  await typeUntil("; Hidden Si", "HiddenSingle");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await typeUntil("; XW", "XWing");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Control+Space");
  await says(page, `${OFFERS} >> nth=0`, "FullHouse");
  await page.keyboard.press("Enter");
  await says(page, "#editor .cm-line", "program P;\nbegin\nSingle; HiddenSingle; XW\nFullHouse");
});

pageTest("a step marks its line, in a unit the calling one, and a line that never fired says why", { work }, async (page) => {
  const script = "program P;\nuses Common;\nbegin repeat first\nSingles;\nJellyfish;\nassume(Singles);\nNishio\nend until Stuck end.";
  await write(page, script);
  const { steps } = sudocube.solve(HARD, { strategy: new sudocube.Strategy(script) });
  await says(page, "#outcome", new RegExp(`^Solved in ${steps.length} steps`));
  await page.click("#next");
  await says(page, "#editor .fired", "Singles;");
  await click(page, "Step in common.pas:5");
  await says(page, "#unit-text .fired", /sweep Single/);
  await page.click("#editor .cm-lineNumbers >> text='6'");
  await says(page, "#editor .fired", "assume(Singles);");
  await page.click("#editor .cm-lineNumbers >> text='4'");
  await says(page, "#editor .fired", "Singles;");

  const assumptions = steps.filter((step) => step.line?.endsWith(":6")).length;
  const notes = await page.$$eval("[data-note]", (lines) => lines.map((line) => line.getAttribute("data-note")));
  assert.deepEqual(notes, [`never fired: no step in ${assumptions} tries`, "never fired: not reached"]);
  await page.click("#editor .cm-lineNumbers >> text='7'");
  await says(page, "#unfired", /Line 7Nishio was not reached/);
  await says(page, "#answer", /^(Nishio|no step found)/);
  await audit(page);
});

pageTest("a pattern's examples run as it is typed, and it says where it loses its matches", { work }, async (page) => {
  await startFrom(page, "A pattern");
  await says(page, "#tests-count", "1/1");
  const script = await page.locator("#editor .cm-line").allTextContents();
  await write(page, script.join("\n").replace("Sees(a, b)", "Sees(a, b);\n  x = y"));
  await says(page, "#tests-count", "0/1");
  await says(page, "#verdict.error", /^1 failing example/);
  await openPanel(page, "tests");
  await says(page, "#test-results", /Pair failedexpected: r.*\ngot: +nothing/);
  await openPanel(page, "why");
  await says(page, "#answer", /^no step found[^]*No match is left after line/);
});

pageTest("a unit of one's own serves another script, and opens from it", { work }, async (page) => {
  await startFrom(page, "A unit");
  await write(page, "unit Helpers;\nprocedure Easy; begin HiddenSingle end;\nend.");
  await says(page, "#outcome", /^A unit has no run/);
  await startFrom(page, "A strategy");
  await write(page, "program P; uses Helpers; begin Easy end.");
  await says(page, "#outcome", /^Stuck after 1 step,/);
  await says(page, "#words .place", /1 step/);
  await openPanel(page, "units");
  await click(page, "Edit");
  await says(page, "#editor .cm-line >> nth=0", "unit Helpers;");
});

pageTest("a puzzle file shows its draft, and can be solved", { ...PHONE, work }, async (page) => {
  const file = (/** @type {string} */ more) => `puzzle Small; begin Grid(4); Given(2, r4c4); Thermometer([r1c1, r2c1, r2c2]); KillerCage(6, [r3c1, r3c2])${more} end.`;
  await write(page, file(""));
  await says(page, "#outcome", `${sudocube.draft(file("")).solutions} solutions`);
  await says(page, "#draft-findings", /leaves exactly one solution:r1c1=2/);
  assert.equal(await page.isVisible("#frame"), false);
  await audit(page);
  await write(page, file("; Given(2, r1c1)"));
  await says(page, "#outcome", "One solution");
  await click(page, "Solve it");
  await says(page, "#title", "Small");
  await soon(() => givens(page), "2..............2");
});

pageTest("in half a window, the outcome and some of the board show while typing", { viewport: { width: 640, height: 800 }, work }, async (page) => {
  await write(page, SINGLES);
  await says(page, "#outcome", /^Stuck after/);
  for (const selector of ["#outcome", "#frame", "#words h2"]) {
    const { y } = (await page.locator(selector).boundingBox()) ?? { y: -1 };
    assert.ok(y > 0 && y < 760, `${selector} is at ${y}`);
  }
});

pageTest("on a phone on its side, nine lines and each panel are in view", { ...PHONE, viewport: { width: 667, height: 331 }, work }, async (page) => {
  await says(page, "#outcome", /^S/);
  const lines = await page.$eval("#editor", (editor) => editor.clientHeight / (editor.querySelector(".cm-line")?.clientHeight ?? Infinity));
  assert.ok(lines >= 9, `${lines} lines`);
  await openPanel(page, "comparison");
  await assertInView(page, "#comparison", "#run-comparison", "#frame", "#words");
  await openPanel(page, "why");
  await assertInView(page, "#why", "#question", "#unfired li >> nth=0");
  await page.click("#unfired .place-link >> nth=0");
  await click(page, "Tools");
  await assertInView(page, "#editor", "#save", "#tabs");
  await click(page, "Start from…");
  await says(page, "#template-list", /^[^`]*with its first[^`]*$/);
});

pageTest("Try goes to a board on which the call failed, and says which board it asks", { work }, async (page) => {
  await write(page, "program P; begin repeat first\nSingle;\nHiddenSingle\nend until Stuck end.");
  await says(page, "#outcome", /^Stuck/);
  await page.waitForSelector("body:not(.waiting, .stale)");
  await openPanel(page, "why");
  await click(page, "Try HiddenSingle");
  await says(page, "#answer", /^no step found/);
  await says(page, "#asked-board", "on the last board");
  await page.press("#slider", "Home");
  await says(page, "#answer-note", /did not come to line 3 on this board/);
  await says(page, "#asked-board", "on the Start board");

  await write(page, "program P; begin repeat first\nSingle;\nHiddenSingle;\nPointing\nend until Stuck end.");
  await says(page, ".hits span >> nth=2", /^[1-9]/);
  await page.waitForSelector("body:not(.waiting, .stale)");
  await click(page, "Try HiddenSingle");
  await says(page, "#words h2", /Pointing/);
  await says(page, "#asked-board", `on the board before step ${(await page.innerText("#words .place")).split(" ")[1]}`);
  await says(page, "#answer", /^no step found/);
});

pageTest("an edit can be undone after a reload and after a change of script", { work: { ...work, script: SINGLES } }, async (page) => {
  await write(page, "x");
  await page.reload();
  await says(page, "#editor .cm-line", "x");
  await startFrom(page, "A strategy");
  await says(page, "#script-name", "Mine2");
  await click(page, "My work");
  await page.getByRole("button", { name: /^Mine / }).click();
  await click(page, "Undo the edit");
  await says(page, "#editor .cm-line", SINGLES);
});

pageTest("a comparison has the table and the hits, and opens a puzzle where the traces part", { work: { ...work, script: SINGLES } }, async (page) => {
  const puzzles = sudocube.generate(30, { seed: 1 }).map(({ puzzle }) => puzzle);
  await click(page, "Paste");
  await page.fill("#pasted", [`${EASY} # My own`, ...puzzles].join("\n"));
  await click(page, "Read");
  await page.getByRole("button", { name: "My own" }).click();
  await openPanel(page, "comparison");
  await page.selectOption("#rival", "basics");
  await page.selectOption("#field", "pasted");
  await click(page, "Run");
  await says(page, "#comparison-note", /against basics, on 31 pasted puzzles$/);
  const strategy = new sudocube.Strategy(SINGLES);
  const ratings = [EASY, ...puzzles].map((puzzle) => sudocube.rate(puzzle, { strategy }));
  await says(page, ".totals tr:has-text('Mine') td >> nth=0", `${ratings.filter((it) => it.outcome === "solved").length}`);
  const singles = ratings.reduce((sum, { counts }) => sum + (counts.HiddenSingle ?? 0) + (counts.NakedSingle ?? 0), 0);
  await says(page, ".hits span >> nth=0", singles.toLocaleString("en"));
  await says(page, "#tally", "Margin: steps on 31 pasted puzzles");
  await page.selectOption("#rival", "cube");
  await says(page, "#comparison-results", "");
  await says(page, ".hits span >> nth=0", `${sudocube.solve(EASY, { strategy }).steps.filter((step) => step.line?.endsWith(":5")).length}`);
  await page.selectOption("#rival", "basics");
  await says(page, ".difference h3", /^basics solves \d+ puzzles that Mine does not/);

  await page.click(".difference button >> nth=-1");
  await says(page, "#sides [aria-pressed=true]", "Mine");
  const puzzle = puzzles[Number((await page.innerText("#title")).split(" ").at(-1)) - 2];
  const [mine, theirs] = [strategy, "basics"].map((strategy) => sudocube.solve(puzzle, { strategy }).steps);
  const shared = theirs.findIndex((step, index) => `${step.place} ${step.eliminate}` !== `${mine[index]?.place} ${mine[index]?.eliminate}`);
  await click(page, "basics");
  await says(page, "#words", new RegExp(`^Step ${shared + 1} of ${theirs.length} .*${named(theirs[shared].technique).source}`, "i"));
  await audit(page);

  await click(page, "My work");
  await page.getByRole("button", { name: /^My own / }).click();
  await soon(() => givens(page), EASY);
  await write(page, `${SINGLES} `);
  await says(page, "#comparison-note", /before your last change/);
  await page.reload();
  await says(page, "#field [value=pasted]", "the 31 pasted puzzles");
});

pageTest("a slow comparison shows its progress and its time-outs, and keeps them when it is stopped", { work }, async (page) => {
  await write(page, SLOW.replace("begin A end", "begin if Givens <> 25 then A end"));
  await openPanel(page, "comparison");
  await page.selectOption("#rival", "basics");
  await click(page, "Run");
  await says(page, "#comparison-note", /^\d+ of 1,000 puzzles so far/);
  await says(page, "#comparison-results .caution", /^Slow ran out of time on \d+ puzzle/);
  await page.click("#stop-comparison");
  await says(page, "#comparison-note", /^Stopped after \d+ puzzle/);
  assert.equal(await page.locator(".totals tbody tr").count(), 2);
});

pageTest("a script that would run for hours freezes nothing, and stops", { work }, async (page) => {
  await write(page, SLOW);
  await says(page, "#busy:visible span", "Solving…");
  await write(page, SLOW.replace("begin A", "begin B"));
  await says(page, "#verdict", "1 error");
  await write(page, SLOW);
  await says(page, "#verdict", "1 warning");
  await page.waitForTimeout(400);
  await page.click("#stop");
  await says(page, "#words", /Stopped/);
  await write(page, SINGLES);
  await says(page, "#words", /stuck/i);
  await soon(() => page.isVisible("#busy"), false);
});
