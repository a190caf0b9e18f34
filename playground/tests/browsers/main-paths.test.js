// The main path of each screen, in Firefox and in WebKit.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import * as sudocube from "sudocube";

import { serve } from "../site.js";
import { firefox, webkit } from "./drivers.js";

const PUZZLE = "2..1...41.3......26......5.62...6..4";
/** In milliseconds. WebKit is slow to start an unoptimised module, and slower on a busy machine. */
const PATIENCE = 240_000;

const { server, address } = await serve();
after(() => server.close());

/** @param {import("./drivers.js").Driver} browser */
async function useEachScreen({ open, click, type, evaluate }) {
  /** Waits until the parts that `selector` finds say this. @param {string} selector @param {RegExp} wanted */
  async function says(selector, wanted) {
    const parts = `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
    const look = async () => `${await evaluate(`${parts}.map((it) => it.getAttribute("alt") ?? it.textContent).join("\\n")`)}`;
    for (const end = Date.now() + PATIENCE; !wanted.test(await look()) && Date.now() < end; ) await pause(50);
    assert.match(await look(), wanted);
  }
  const { steps, board } = sudocube.solve(PUZZLE);

  await open(address);
  await says("#words", /solved/);
  await click("#sources [value=paste]");
  await click("#pasted");
  await type(PUZZLE);
  await click("#paste .primary");
  await says("body:not(.waiting) #words .place", new RegExp(`${steps.length} steps`));
  await click("#next");
  await says("#words .place", /^Step 1 /);

  await click("#screens [value=play]");
  await says("#digits", /6/);
  await click("[role=gridcell]:nth-child(2)");
  await type(board[1] === "3" ? "5" : "3");
  await click("#check");
  await says("#advice-title", /1 mistake/);
  await click("#undo");
  await click("#hint");
  await says("#advice", /Single|Full House/);

  await click("#screens [value=write]");
  await says("#outcome", /^Solved/);
  await click("#editor .cm-line:nth-child(2)");
  await type("procedure Mine; begi");
  await says(".cm-completionLabel", /^begin/);
  await type("n");
  await pause(300);
  await type("\nHidden Single end;");
  await says("#editor .cm-line", /begin\nHidden Single end;/);
  await says("#problems", /^Line 3[^]*'HiddenSingle'$/);
  await click("#problems .button");
  await says("#verdict", /1 warning/);

  await open(`${address}?again#manual/techniques/xywing`);
  await says("#editor .cm-line", /begin\nHiddenSingle end;/);
  await says("#page h3", /^XYWing$/m);
}

describe("each screen works", { concurrency: true }, () => {
  for (const start of [firefox, webkit]) {
    test(`in ${start.name}`, async () => {
      const browser = await start();
      await useEachScreen(browser).finally(browser.close);
    });
  }
});
