// Serves the built playground to headless Chromium. CHROMIUM names the browser, and SITE another folder than dist.

import { join } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";

const root = join(import.meta.dirname, "..");
export const SITE = process.env.SITE ?? join(root, "dist");

export async function serve(outDir = SITE) {
  const server = await preview({ root, configFile: false, build: { outDir }, logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
  return { server, address: server.resolvedUrls?.local[0] ?? "" };
}

export async function openSite() {
  const { server, address } = await serve();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  return { address, browser, server, close: () => Promise.all([browser.close(), server.close()]) };
}
