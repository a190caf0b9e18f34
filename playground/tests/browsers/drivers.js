// The few things that a test does in a browser which Playwright cannot drive: Debian's Firefox, and its WebKit.

import { createRequire } from "node:module";
import { launch } from "puppeteer-core";
import { By, Key, WebDriver } from "selenium-webdriver";

// These two are folders, which only `require` takes.
const require = createRequire(import.meta.url);
/** @type {typeof import("selenium-webdriver/http")} */
const { Executor, HttpClient } = require("selenium-webdriver/http");
/** @type {typeof import("selenium-webdriver/remote")} */
const { DriverService } = require("selenium-webdriver/remote");

/**
 * @typedef {object} Driver
 * @property {(address: string) => Promise<unknown>} open
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(text: string) => Promise<unknown>} type Presses a key for each letter, and Enter for a line end.
 * @property {(expression: string) => Promise<unknown>} evaluate
 * @property {() => Promise<unknown>} close
 */

/** That of WebKit, which cannot be resized where there is no window manager. */
const WINDOW = { width: 1024, height: 730 };

/** By WebDriver BiDi. FIREFOX names the binary. @returns {Promise<Driver>} */
export async function firefox() {
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

/** By WebDriver. It needs a display. @returns {Promise<Driver>} */
export async function webkit() {
  // With no graphics card, compositing takes more time than the page does.
  const environment = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
  const service = new DriverService.Builder("WebKitWebDriver").setLoopback(true).setEnvironment(environment).build();
  const executor = new Executor(service.start().then((address) => new HttpClient(address)));
  const driver = WebDriver.createSession(executor, { browserName: "MiniBrowser" }, () => service.kill());
  await driver.getSession();
  return {
    open: (address) => driver.get(address),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    type: (text) => driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    close: () => driver.quit(),
  };
}
