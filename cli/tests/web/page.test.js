// Uses the page of `solve -f html` in headless Chromium. `.ci/web` runs it, and sets SUDOCUBE and CHROMIUM.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{technique: string, text: string, words: string, line: string, place: number[][], eliminate: number[][]}} Step */

const PUZZLES = [
  ".6....54.3......9...82.....5...624....6.3.1....249...5.....78...1......4.95....6.",
  "..7........9.48....1.2.5.6....3...257.3...4.118...4....2.6.3.1....18.6........2..",
];
const MARKUP = `</template></script><img src=x onerror="document.title='run'"> & <b>bold`;

const folder = mkdtempSync(join(tmpdir(), "sudocube-page-"));
writeFileSync(join(folder, "puzzles.txt"), `${PUZZLES[0]}\n${PUZZLES[1]} # ${MARKUP}\n`);

writeFileSync(
  join(folder, "nest.pas"),
  `program Nest;
procedure Naked; begin repeat sweep NakedSingle until Stuck end;
procedure One; begin repeat Naked until not assume(Naked) end;
procedure Two; begin repeat Naked until not assume(One) end;
begin assume(Two); HiddenSingle end.`,
);

/** @param {number} status @param {string[]} command */
function sudocube(status, ...command) {
  const run = spawnSync(process.env.SUDOCUBE ?? "sudocube", [...command, "-q"], { cwd: folder, encoding: "utf8" });
  assert.equal(run.status, status, run.stderr);
  return run.stdout;
}

/** @param {string} file @param {number} status @param {string[]} command */
const draw = (file, status, ...command) => sudocube(status, ...command, "-f", "html", "-o", file);

draw("page.html", 0, "solve", "puzzles.txt");
draw("nest.html", 1, "solve", "-s", "nest.pas", PUZZLES[0]);
draw("sweep.html", 0, "solve", "-s", "depth", PUZZLES[0]);
draw("net.html", 0, "hint", "-t", "ForcingChain", PUZZLES[0]);
draw("clash.html", 1, "solve", `6${PUZZLES[0].slice(1)}`);
const cage = { killercage: [{ cells: ["R1C1", "R1C2"], value: "3" }], size: 4, grid: Array(4).fill(Array(4).fill({})) };
const twelve = Array.from({ length: 144 }, (_, at) => {
  const [row, column] = [Math.floor(at / 12), at % 12];
  return row === column ? "." : "123456789ABC"[((row % 3) * 4 + Math.floor(row / 3) + column) % 12];
}).join("");
writeFileSync(join(folder, "mixed.txt"), [JSON.stringify(cage), PUZZLES[0], twelve].join("\n"));
draw("mixed.html", 1, "solve", "mixed.txt");
draw("late.html", 1, "solve", "--timeout", "0.000001", "puzzles.txt");
/** @type {{steps: Step[], board: string}[]} */
const [trace, otherTrace] = sudocube(0, "solve", "--words", "-f", "json", "puzzles.txt").trim().split("\n").map((line) => JSON.parse(line));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * A test on the open page. It fails if the page has an error, or asks for anything but itself.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions & {file?: string}} device
 * @param {(page: Page) => Promise<void>} use
 */
function pageTest(name, { file = "page.html", ...device }, use) {
  test(name, async () => {
    const page = await browser.newPage(device);
    const address = pathToFileURL(join(folder, file)).href;
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    await page.goto(address);
    await use(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

/** What the page shows. @param {Page} page */
const shown = (page) =>
  page.evaluate(() => {
    const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
    const stamps = (/** @type {Element} */ it) => [...it.children].map((use) => use.getAttribute("href") ?? "");
    return {
      title: all("#words h2")[0].textContent,
      words: all("#words")[0].textContent ?? "",
      line: all("#script [aria-current]")[0]?.textContent ?? "",
      markers: stamps(all("#overlay")[0]),
      board: all("#cells > g").map((cell) => stamps(cell)[0]?.match(/#[ge](\d)/)?.[1] ?? ".").join(""),
      spoken: all("#table td").map((cell) => cell.textContent?.match(/(?:given|placed) (\d)/)?.[1] ?? ".").join(""),
      undefinedStamps: all("use").filter((use) => !document.querySelector(use.getAttribute("href") ?? "")).length,
    };
  });

/** Matches the name that players use for the steps that records call `technique`. @param {string} technique */
const named = (technique) =>
  new RegExp(technique.replace(/^Two/, "").split("").join("[ -]?(type )?"), "i");

pageTest("the right arrow goes through the trace", {}, async (page) => {
  const board = [...PUZZLES[0]];
  for (const step of trace.steps) {
    await page.keyboard.press("ArrowRight");
    const now = await shown(page);
    assert.match(now.title ?? "", named(step.technique));
    assert.ok(now.words.includes(step.words) && now.words.includes(step.line), now.words);
    assert.ok(now.words.includes(step.text) || /Als|Blossom/.test(step.technique), now.words);
    assert.ok(step.technique !== "HiddenSingle" || now.line.includes("HiddenSingle"), now.line);
    assert.deepEqual([now.board, now.spoken, now.undefinedStamps], [board.join(""), board.join(""), 0]);
    assert.equal(now.markers.filter((it) => it.startsWith("#remove")).length, step.eliminate.length);
    assert.equal(now.markers.filter((it) => it.startsWith("#place")).length, step.place.length);
    step.place.forEach(([row, column, digit]) => (board[row * 9 + column - 10] = `${digit}`));
  }
  await page.keyboard.press("ArrowRight");
  assert.equal((await shown(page)).board, trace.board);
});

pageTest("other keys jump, and the address keeps the place", {}, async (page) => {
  const press = async (/** @type {string} */ key) => (await page.keyboard.press(key), shown(page));
  const start = await shown(page);
  assert.deepEqual(await press("ArrowLeft"), start);
  assert.equal((await press("End")).board, trace.board);
  assert.match((await press("ArrowLeft")).title ?? "", named(trace.steps[trace.steps.length - 1].technique));
  assert.deepEqual(await press("Home"), start);
  const skipped = await press("Shift+ArrowRight");
  assert.match(skipped.title ?? "", named(trace.steps.filter((step) => step.place.length === 0)[0].technique));
  await page.reload();
  assert.deepEqual(await shown(page), skipped);
  assert.equal((await press("]")).board, PUZZLES[1]);
  assert.equal((await press("End")).board, otherTrace.board);
  assert.deepEqual(await press("["), start);
});

pageTest("the bracket keys keep the place where there is no further puzzle", {}, async (page) => {
  for (const key of ["ArrowRight", "["]) await page.keyboard.press(key);
  assert.match(page.url(), /#1\.1$/);
  for (const key of ["]", "ArrowRight", "ArrowRight", "]"]) await page.keyboard.press(key);
  assert.match(page.url(), /#2\.2$/);
});

pageTest("each puzzle brings its board, its rules and its script", { file: "mixed.html" }, async (page) => {
  for (const [side, script] of /** @type {const} */ ([[4, "Human"], [9, "Human"], [12, "Human"]])) {
    await page.keyboard.press("ArrowRight");
    const now = await shown(page);
    assert.deepEqual([now.board.length, now.spoken.length, now.undefinedStamps], [side * side, side * side, 0]);
    assert.match(await page.locator("#script").innerText(), new RegExp(`program ${script};`));
    assert.equal(await page.title(), `${script} · Sudocube`);
    assert.equal((await page.locator("#rules").textContent())?.includes("cage"), side === 4);
    assert.ok(side === 4 || now.line !== "");
    await page.keyboard.press("]");
  }
  assert.equal(await page.locator("#table td").nth(11).textContent(), "given 12");
});

pageTest("the keys work after a click anywhere", {}, async (page) => {
  for (const [index, part] of ["#script li", "#words", "#board", "#key summary", "#arrows"].entries()) {
    await page.locator(part).first().click();
    await page.keyboard.press("ArrowRight");
    assert.match((await shown(page)).words, new RegExp(`^Step ${index + 1} of`), part);
  }
});

pageTest("each candidate that a sweep of assumptions names is on the board", { file: "sweep.html" }, async (page) => {
  const names = await page.evaluate(() =>
    [...document.querySelectorAll("#steps li > button")].flatMap((button) => {
      /** @type {HTMLElement} */ (button).click();
      const cells = document.querySelectorAll("#cells > g");
      const named = document.querySelector("#words .notation")?.textContent?.matchAll(/r(\d)c(\d)=(\d)/g) ?? [];
      return [...named].map(([name, row, column, digit]) => ({
        name,
        isShown: cells[+row * 9 + +column - 10].innerHTML.includes(`"#m${digit}"`),
      }));
    }),
  );
  assert.ok(names.length > 100);
  assert.deepEqual(names.filter((it) => !it.isShown), []);
});

pageTest("each level of an assumption has its script line and its contradiction", { file: "nest.html" }, async (page) => {
  for (const [depth, call] of ["assume(Two)", "assume(One)", "assume(Naked)"].entries()) {
    const slides = page.locator(depth ? `#steps li[style$=":${depth}"]` : "#steps li:not(.inner)");
    await slides.getByRole("button", { name: /^Assumption/ }).first().click();
    assert.ok((await shown(page)).line.includes(call));
  }
  await page.keyboard.press("ArrowRight");
  const end = await shown(page);
  assert.deepEqual([end.title, end.undefinedStamps], ["Contradiction", 0]);
  assert.match(end.words, /supposing r.c. is . and r.c. is . and r.c. is .*no (digit|place) is left/);
  assert.equal(await page.locator("#underlay use").count(), 1);
});

pageTest("inner steps can be skipped by a key, or hidden", { file: "nest.html" }, async (page) => {
  const press = async (/** @type {string} */ key) => (await page.keyboard.press(key), (await shown(page)).words);
  assert.match(await press("n"), /^Step 1 of 2 /);
  assert.match(await press("ArrowRight"), /^Step 1 of 2, supposing/);
  assert.match(await press("n"), /^Step 2 of 2 /);
  assert.match(await press("p"), /^Step 1 of 2 /);
  await page.getByLabel("show inner steps").uncheck();
  assert.match(await press("ArrowRight"), /^Step 2 of 2 /);
  assert.equal(await page.locator("#steps li").filter({ visible: true }).count(), 4);
});

for (const [width, height] of [[960, 950], [740, 330], [375, 553], [820, 1100], [1280, 720]]) {
  pageTest(`board, buttons and explanation fit ${width}x${height}`, { viewport: { width, height } }, async (page) => {
    await page.evaluate((slide) => (location.hash = `#1.${slide}`), trace.steps.findIndex((it) => it.technique === "Aic") + 1);
    await page.locator("#words").getByText("AIC", { exact: true }).waitFor();
    for (const part of ["#board", "nav", "#words h2", "#words .loss", "#words .why"]) {
      const box = await page.locator(part).boundingBox();
      assert.ok(box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, part);
      assert.ok(part !== "#board" || Math.min(box.width, box.height) >= 250);
    }
  });
}

pageTest("the key explains the links and the shades", {}, async (page) => {
  await page.getByText("How to read the picture").click();
  for (const [term, meaning] of [["(=)", /false, the end is true/], ["(-)", /true, the end is false/], ["truth", /needs a digit/], ["cover", /uses up/]]) {
    assert.match(await page.locator(`#key dt:has-text("${term}") + dd`).innerText(), new RegExp(meaning));
  }
});

pageTest("givens that clash are marked", { file: "clash.html" }, async (page) => {
  const marked = await page.locator("#underlay use").evaluateAll((all) => all.map((it) => it.getAttribute("x")));
  // Each is a mistake, and then also a suspect.
  assert.deepEqual(marked, ["0", "60", "0", "60"]);
});

pageTest("each case of a net has a colour, which the explanation names", { file: "net.html" }, async (page) => {
  /** @param {string} selector */
  const fills = (selector) => page.locator(selector).evaluateAll((all) => all.map((it) => getComputedStyle(it).fill));
  const named = await fills("#words .cases path");
  assert.ok(named.length > 1 && new Set(named).size === named.length);
  assert.deepEqual(new Set(await fills("#underlay > path[class^=f]")), new Set(named));
  assert.equal((await shown(page)).undefinedStamps, 0);
});

pageTest("a page that ran out of time says so, and goes on to the next puzzle", { file: "late.html" }, async (page) => {
  await page.keyboard.press("End");
  assert.equal((await shown(page)).title, "Time limit");
  await page.keyboard.press("]");
  assert.equal((await shown(page)).board, PUZZLES[1]);
});

pageTest("a chain has arrows, which can be hidden", {}, async (page) => {
  await page.getByRole("button", { name: /^AIC/ }).first().click();
  const arrows = page.locator("#underlay > path").filter({ visible: true });
  assert.ok((await arrows.count()) > 0);
  await page.getByLabel("show arrows").uncheck();
  assert.equal(await arrows.count(), 0);
});

pageTest("markup in a label stays text", {}, async (page) => {
  assert.ok((await page.locator("#puzzle option").last().textContent())?.includes(MARKUP));
  assert.equal(await page.locator("img").count(), 0);
});

const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
pageTest("a phone in the dark steps by tap and swipe", { ...phone, colorScheme: "dark" }, async (page) => {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const ground = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.ok(ground.match(/\d+/g)?.every((part) => Number(part) < 64), ground);
  await page.getByRole("button", { name: "Next step" }).tap();
  assert.match((await shown(page)).words, /^Step 1 of/);
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 280, y: 200 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 120, y: 205 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByText("Step 2 of").waitFor();
  await page.locator("#steps section:first-child li:nth-child(6) button").click();
  assert.match((await shown(page)).words, /^Step 5 of/);
});
