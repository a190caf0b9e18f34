// The parts of the site that are fetched only when they are opened: the Write screen and the manual.

import { toast } from "./dom.js";
import { fullEngine } from "./engine.js";
import { watch, work } from "./work.js";

const tellNotLoaded = (what: string) => () => toast(`${what} could not be loaded. Reload the page to try again.`);

function loadWriteScreen(): void {
  if (work.screen !== "write") return;
  // The editor needs it, and a failure is told by the first job that does.
  fullEngine().catch(() => {});
  import("./write/screen.js").catch(tellNotLoaded("The editor"));
}

function loadManual(): void {
  if (location.hash.startsWith("#manual")) import("./manual/manual.js").catch(tellNotLoaded("The manual"));
}

/** Each starts itself, once, when it arrives. */
export function startLoadingOnDemand(): void {
  watch(["screen"], loadWriteScreen);
  addEventListener("hashchange", loadManual);
  loadManual();
}
