import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

import { manualPages } from "./build/manual-pages.js";

/** The service worker keeps one whole build, so the page works offline and never mixes two. */
const offline = VitePWA({
  // Browsers look for a new worker at the address of the one that they have.
  filename: "offline.js",
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ["**/*"],
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    ignoreURLParametersMatching: [/.*/],
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

export default defineConfig({
  base: "./",
  plugins: [manualPages, offline],
  worker: { format: "es" },
  build: { target: "es2022", assetsInlineLimit: 0 },
});
