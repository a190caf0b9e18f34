import assert from "node:assert/strict";
import * as sudocube from "sudocube";

import { EASY, HARD, PHONE, assertInView, audit, choose, click, givens, link, pageTest, paste, says, soon } from "./harness.js";

/** Holds the slide on show to the same one of a trace page. @param {import("./harness.js").Page} page @param {string} html */
async function assertAsOnTracePage(page, html) {
  await page.waitForSelector("body:not(.drawing)");
  const tracePage = await page.context().newPage();
  await tracePage.route("**/trace", (route) => route.fulfill({ contentType: "text/html", body: html }));
  await tracePage.goto(`${page.url()}trace#1.${await page.inputValue("#slider")}`);
  for (const part of ["#underlay", "#cells", "#overlay", "#words"]) {
    assert.equal((await page.innerHTML(part)).replace(/<defs>[^]*<\/defs>/, ""), await tracePage.innerHTML(part));
  }
  await tracePage.close();
  assert.ok(await page.$$eval("#board use", (uses) => uses.every((use) => document.querySelector(`${use.getAttribute("href")}`))));
}

pageTest("a pasted grid is rated, and stepped through as on the trace page", {}, async (page) => {
  await paste(page, `# Monday\n${sudocube.convert(HARD, { to: "grid" })}`);
  await says(page, "#title", "Monday");
  await says(page, "#rating", new RegExp(`Explainer ${sudocube.rate(HARD).rating}${sudocube.solve(HARD).grade}$`));
  await soon(() => givens(page), HARD);
  await page.waitForSelector("body:not(.waiting)");
  await says(page, "#words", /steps of the default strategy.*Explainer/);
  await page.keyboard.press("Shift+ArrowRight");
  assert.ok(Number(await page.inputValue("#slider")) > 1);
  await audit(page);
  await assertAsOnTracePage(page, sudocube.solve(HARD, { format: "html" }));

  await page.selectOption("#strategy", "basics");
  await says(page, "#words", /stuck/i);
  await paste(page, EASY);
  await says(page, "#words", /solved/i);
  assert.equal(await page.inputValue("#strategy"), "");
});

const KILLER = JSON.stringify(sudocube.generate(1, { seed: 1, rules: "6x6,killer", givens: 0 })[0].rules);
const ASSUMING = `program Assuming;
procedure Easy; begin repeat first Single; CageCombination end until Stuck end;
begin repeat first Single; assume(Easy) end until Steps > 3 end.`;

pageTest("a slide under an assumption, and the last, are drawn on demand", { work: { puzzle: KILLER, script: ASSUMING, strategy: "mine.pas" } }, async (page) => {
  const html = sudocube.solve(KILLER, { strategy: new sudocube.Strategy(ASSUMING, { file: "Assuming" }), format: "html" });
  assert.equal(await page.locator("#steps li").count(), html.split("<li data-cells").length - 1);
  assert.equal(await page.locator("#steps li template").count(), 1);
  await page.click("#steps .inner >> nth=2");
  await assertAsOnTracePage(page, html);
  await page.keyboard.press("End");
  await says(page, "#words h2", "End");
  await assertInView(page, "#steps [aria-current]");
});

pageTest("during a slow run, nothing of the last puzzle is on show", {}, async (page) => {
  await says(page, "#words", /solved/);
  // It matches any twelve empty cells.
  const cells = [..."cdefghijklmn"];
  const script = `program Slow; pattern A; var ${cells}: Cell; begin ${cells.map((cell) => `truth Digits(${cell})`).join("; ")} end; begin A end.`;
  await page.goto(link({ puzzle: HARD, script, strategy: "mine.pas" }));
  await says(page, "#words", "Solving…");
  assert.equal(await givens(page), HARD);
  await says(page, "#steps", "");
  await page.click("#stop");
  await says(page, "#words", /Stopped/);
});

pageTest("at each size, a large board and its words are in view together", { work: { puzzle: HARD, step: 5 } }, async (page) => {
  const sizes = [[360, 740, 340], [667, 331, 325], [844, 340, 335], [640, 800, 440], [1280, 800, 600]];
  for (const screen of ["Solve", "Write", "Play"]) {
    await click(page, screen);
    if (screen === "Play") for (const label of ["Hint", "Where?", "Show me"]) await click(page, label);
    await page.waitForSelector(screen === "Play" ? ".hinted" : "body:not(.waiting)");
    for (const [width, height, least] of sizes) {
      await page.setViewportSize({ width, height });
      await assertInView(page, "#board", ...(screen === "Play" ? ["#advice", "#hint"] : ["#words h2", "#next"]));
      if (screen === "Write") await assertInView(page, ".cm-editor");
      else assert.ok(((await page.locator("#board").boundingBox())?.width ?? 0) >= least, `${screen} at ${width}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  }
  await click(page, "Solve");
  await page.setViewportSize({ width: 667, height: 200 });
  await says(page, "#words", /^Step 5 /);
  assert.ok(await page.$eval("#words", (words) => ((words.scrollTop = 99), words.scrollTop > 0)));
  await page.click("#next");
  await says(page, "#words", /^Step 6 /);
  assert.equal(await page.$eval("#words", (words) => words.scrollTop), 0);
});

pageTest("a slip in a typed puzzle is marked, and is mended after a reload", {}, async (page) => {
  await click(page, "Type");
  await click(page, "Clear");
  await page.keyboard.insertText(`6${HARD.slice(1)}`);
  await says(page, "#typed-verdict", /no solution. Check the given 6 in r1c1\./);
  await click(page, "Use it");
  await says(page, "#rating", /No solution/);
  await page.reload();
  await page.click("#rating button");
  await soon(() => page.locator("#blank [aria-invalid]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel)), ["Row 1, column 1"]);
  await page.keyboard.type("0");
  await page.keyboard.press("Escape");
  await click(page, "Type");
  await click(page, "Typed puzzle (edited), 25 givens");
  await says(page, "#typed-verdict", "25 givens, and one solution.");
  await click(page, "Use it");
  await soon(() => givens(page), HARD);

  await paste(page, KILLER);
  await says(page, "#terms", /cage/);
  await click(page, "Type");
  await says(page, "#typed-verdict", "0 givens, and one solution.");
  const [digit] = sudocube.solve(KILLER).board;
  await page.keyboard.type(digit);
  await click(page, "Use it");
  await soon(() => givens(page), digit.padEnd(36, "."));
  await says(page, "#terms", /cage/);
});

pageTest("Type starts from the puzzle on show, keeps a draft, and fits a phone on its side", { viewport: { width: 667, height: 331 } }, async (page) => {
  await choose(page, "Type");
  await click(page, "Clear");
  await page.keyboard.type("12345678");
  await page.keyboard.press("Escape");
  await paste(page, `6${HARD.slice(1)}`);
  await page.click("#rating button");
  await says(page, "#typed-verdict", /^26 givens, and no solution/);
  await assertInView(page, "#blank", "#typed-end", "#drafts");
  await page.keyboard.type("0");
  await click(page, "Typed puzzle, 8 givens");
  await says(page, "#typed-verdict", /^8 givens/);
  await says(page, "#drafts button", "Pasted puzzle (edited), 25 givens");
});

pageTest("a pasted position is solved from its marks", {}, async (page) => {
  const line = `:0000:x:+9${HARD.slice(1)}:713::`;
  for (const position of [sudocube.convert(line, { to: "marks" }), line]) {
    await paste(page, EASY);
    await soon(() => givens(page), EASY);
    await paste(page, position);
    await soon(() => page.$$eval("#cells > g >> nth=2 >> use", (uses) => uses.map((use) => use.getAttribute("href"))), ["#m1"]);
  }
});

pageTest("a fault in what is pasted is named, and the rest is there to choose from", {}, async (page) => {
  await paste(page, HARD.slice(1));
  await says(page, "#chooser-note", /80/);
  await paste(page, `${HARD}\n${HARD.slice(1)}\n${EASY} # Easy one`);
  await says(page, "#chooser-note", /^Line 2: .*\n2 puzzles read/);
  await page.getByRole("button", { name: "Easy one" }).click();
  await soon(() => givens(page), EASY);
  await paste(page, `6${HARD.slice(1)}`);
  await says(page, "#rating .bad", /No solution/);
  await says(page, "#words", /suspects: the given 6 in r1c1/);
});

pageTest("a puzzle is typed, picked and generated on a phone in the dark", { ...PHONE, colorScheme: "dark" }, async (page) => {
  await choose(page, "Type");
  await click(page, "Clear");
  await page.keyboard.type(`${EASY.slice(0, 9)}5`);
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText(EASY.slice(9));
  await audit(page);
  await page.keyboard.press("Enter");
  await soon(() => givens(page), EASY);

  await choose(page, "Examples");
  await page.getByRole("button", { name: "Singles only" }).tap();
  await says(page, "#rating", /Easy/);

  await choose(page, "Generate");
  await page.selectOption("[name=grade]", "Hard");
  await page.selectOption("[name=needs]", { label: "XY-Wing" });
  await page.tap("#generate .primary");
  await says(page, "#title", /XY-Wing/);
  await says(page, "#steps", /XY-Wing/);
  await audit(page);
});

pageTest("each example has the grade that its note gives", {}, async (page) => {
  await click(page, "Examples");
  const buttons = page.locator("#examples button");
  const notes = await buttons.allTextContents();
  assert.ok(notes.length > 0);
  for (const [index, note] of notes.entries()) {
    if (index > 0) await click(page, "Examples");
    await buttons.nth(index).click();
    await says(page, "#rating .strong", `${note.match(/[A-Z][a-z]+$/)}`);
  }
});

pageTest("a search for a rare puzzle can be stopped", {}, async (page) => {
  await click(page, "Generate");
  await page.selectOption("[name=grade]", "Extreme");
  await page.selectOption("[name=needs]", "Jellyfish");
  await page.click("#generate .primary");
  await page.click("#give-up");
  await says(page, "#chooser-note", "Stopped.");
  await page.keyboard.press("Escape");
  await paste(page, EASY);
  await soon(() => givens(page), EASY);
});

pageTest("a puzzle of another size and rules is generated, rated and drawn", {}, async (page) => {
  await click(page, "Generate");
  await page.selectOption("#generate [name=size]", "6");
  await page.check("#generate [value=killer]");
  await page.click("#generate .primary");
  await says(page, "#title", "6×6, Killer");
  await says(page, "#rating", /^Rated \d/);
  await says(page, "#terms", /cage/);
  await says(page, "#steps", /Cage Combination/);
  assert.equal((await givens(page)).length, 36);
});
