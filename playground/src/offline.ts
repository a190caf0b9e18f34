// The offline copy, and the news that a later build is ready. All work is saved as it is done, so a reload loses none.

import { part } from "./dom.js";

function offerReload(reload: () => void): void {
  part("reload").onclick = reload;
  part("update").hidden = false;
}

async function register(workers: ServiceWorkerContainer): Promise<void> {
  let isControlled = workers.controller !== null;
  let hasAskedHere = false;
  workers.oncontrollerchange = () => {
    // If another tab has asked for the new build, this one may be in the middle of something.
    if (hasAskedHere) location.reload();
    else if (isControlled) offerReload(() => location.reload());
    isControlled = true;
  };
  const registration = await workers.register("offline.js");
  const offerWaiting = () => {
    if (!registration.waiting || !registration.active) return;
    offerReload(() => {
      hasAskedHere = true;
      registration.waiting?.postMessage({ type: "SKIP_WAITING" });
    });
  };
  const followInstalling = () => registration.installing?.addEventListener("statechange", offerWaiting);
  registration.onupdatefound = followInstalling;
  followInstalling();
  offerWaiting();
  // A browser looks for a new build only when a page loads, and a tab may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

/** Without a service worker, as on a plain http:// address, the page still works online. */
export function startOfflineCopy(): void {
  if (import.meta.env.PROD && navigator.serviceWorker) register(navigator.serviceWorker).catch(() => {});
}
