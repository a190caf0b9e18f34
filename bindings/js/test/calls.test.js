import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";

import * as sudocube from "sudocube";

import { EASY, EMPTY, HARD, HARDEST, SINGLES } from "./puzzles.js";

const { convert, count, generate, hint, rate, rateMany, read, solve, verify, Strategy } = sudocube;

test("a puzzle may be text, bytes, an array or a record", () => {
  const cells = [...EASY].map((cell) => Number(cell) || 0);
  const rows = Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));
  const forms = [
    convert(EASY, { to: "grid" }),
    convert(EASY, { to: "sudokupad" }),
    JSON.parse(convert(EASY, { to: "fpuzzles" })),
    Buffer.from(`\ufeff${EASY}\r\n`, "utf16le"),
    new TextEncoder().encode(EASY).buffer,
    cells,
    [...EASY],
    Uint8Array.from(cells),
    Float64Array.from(cells),
    rows,
    rows.map((row) => Int8Array.from(row)),
    rows.map((row) => row.map((cell) => cell || null)),
    rate(EASY),
    solve(EASY),
  ];
  for (const form of forms) assert.equal(rate(form).puzzle, EASY);
});

test("the rules of a variant travel with its record", () => {
  const [record] = read("1...............", { rules: ["4x4", "x"] });
  assert.equal(count(record, { limit: 1000 }).solutions, 12);
  assert.equal(count("1...............", { rules: "4x4", limit: 1000 }).solutions, 72);
});

test("a conversion that loses rules says so", (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  assert.equal(convert(EASY, { rules: "x" }), EASY);
  assert.match(warn.mock.calls[0].arguments[0], /only its givens are written/);
});

test("rateMany keeps the order, and goes on after a bad puzzle", () => {
  const good = generate(150, { seed: 1 });
  const results = [...rateMany([...good, EASY.slice(1), /** @type {never} */ (undefined), `${EASY}\n${HARD}`, HARD])];
  assert.deepEqual(
    results.map((result) => result.puzzle),
    [...good.map((it) => it.puzzle), null, null, null, HARD],
  );
  assert.deepEqual(results[150], {
    puzzle: null,
    source: "<puzzles>:151",
    outcome: "invalid",
    message: "80 cells where 81 are needed",
  });
  assert.deepEqual(results[153], { ...rate(HARD), source: "<puzzles>:154" });
});

test("rateMany takes no more of an endless iterable than it needs", () => {
  let taken = 0;
  function* endless() {
    for (; ; taken++) yield EASY;
  }
  const [first, second, third] = rateMany(endless());
  assert.deepEqual([first.outcome, second.outcome, third.source], ["solved", "solved", "<puzzles>:3"]);
  assert.ok(taken < 10);
});

test("a strategy has units, and survives a structured clone", () => {
  const unit = "unit Mine; procedure Easy; begin repeat NakedSingle; HiddenSingle until Stuck end; end.";
  const strategy = new Strategy("program P; uses Mine; begin Easy end.", { units: { Mine: unit } });
  assert.equal(solve(HARD, { strategy: structuredClone(strategy) }).steps[0].line, "Mine.pas:1");
  const [find] = generate(1, { seed: 1, notSolvedBy: [strategy] });
  assert.equal(rate(find, { strategy }).outcome, "stuck");
});

test("scripts that differ only in their text or in a unit are kept apart", () => {
  for (let rating = 1; rating < 40; rating++) {
    const units = { U: `unit U; const R = ${rating}.0; end.` };
    const strategy = new Strategy("program P; uses U; begin HiddenSingle rated R end.", { units });
    assert.equal(rate(HARD, { strategy }).rating, rating);
  }
  assert.equal(rate(HARD, { strategy: new Strategy(SINGLES) }).outcome, "stuck");
});

test("the deepest script fits in the stack", () => {
  const nested = (/** @type {string} */ inner) => `${"begin ".repeat(55)}${inner}${" end".repeat(55)}`;
  const procedures = Array.from({ length: 8 }, (_, n) => `procedure P${n + 1}; ${nested(`P${n}`)};`);
  const text = `program Deep; procedure P0; begin HiddenSingle end; ${procedures.join("\n")} begin P8 end.`;
  assert.equal(solve(HARD, { strategy: new Strategy(text) }).steps.length, 1);
});

test("timeouts end each kind of long work", () => {
  assert.equal(solve(HARDEST, { timeout: 0.01 }).outcome, "limit");
  assert.equal([...rateMany([HARDEST], { timeout: 0.01 })][0].outcome, "limit");
  assert.equal(count(EMPTY, { limit: 1e15, timeout: 0.01 }).complete, false);
  assert.throws(
    () => generate(1e9, { seed: 1, maxTime: 0.5 }),
    (/** @type {sudocube.GaveUpError} */ error) => {
      assert.ok(error instanceof sudocube.GaveUpError);
      assert.deepEqual(error.puzzles[0], generate(1, { seed: 1 })[0]);
      return true;
    },
  );
});

test("a seed may have 64 bits, and without one the source tells which was drawn", () => {
  assert.equal(generate(1, { seed: 2n ** 64n - 1n })[0].source, "seed 18446744073709551615:1");
  const [find] = generate();
  assert.deepEqual(generate(1, { seed: parseInt(find.source.slice("seed ".length)) }), [find]);
  assert.notEqual(generate()[0].puzzle, find.puzzle);
});

test("verify takes a trace or a hint, and refuses a false one", () => {
  const report = solve(EASY);
  assert.deepEqual(verify(report), { proved: report.steps.length, by_solution: 0, from_trusted_marks: false });
  assert.equal(verify(JSON.stringify(hint(EASY))).proved, 1);
  report.steps.shift();
  assert.throws(() => verify(report), sudocube.TraceError);
});

test("CommonJS can require it", { skip: !process.features.require_module }, () => {
  assert.equal(createRequire(import.meta.url)("sudocube").rate(EASY).rating, 2.3);
});

test("a puzzle is built from its parts", () => {
  const givens = [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4];
  const wrong = sudocube.fromParts({ givens, entries: givens.map((_, index) => (index === 1 ? 4 : null)) });
  assert.deepEqual(sudocube.hint(wrong).mistakes?.[0]?.cell, [1, 2]);
  assert.equal(sudocube.count(wrong).solutions, 1);
  const blank = sudocube.fromParts({ rules: "x", givens: new Uint8Array(16) });
  assert.equal(sudocube.count(blank, { limit: 100 }).solutions, 48);
  assert.equal(sudocube.hint(sudocube.fromParts({ givens }), { level: "where" }).steps[0]?.highlight?.length, 4);
});
