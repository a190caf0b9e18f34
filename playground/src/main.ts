// The frame around the three screens: which one is shown, links, and working offline.

import { startChooser } from "./chooser.js";
import { all, clearToast, part, toast } from "./dom.js";
import { checker, failure, firstIdle } from "./worker-queue.js";
import { isLink, pack, unpack } from "./link.js";
import { startOfflineCopy } from "./offline.js";
import { startLoadingOnDemand } from "./on-demand.js";
import { usedUnits } from "./open-script.js";
import { startPlay } from "./play/screen.js";
import { startMyWork } from "./store/list.js";
import { startTitleBar } from "./title-bar.js";
import { startTraces } from "./trace.js";
import { MINE, type Work, announce, change, keepVisit, leaveVisit, visit, watch, work } from "./work.js";
import { startZoom } from "./zoom.js";

function showScreen(): void {
  document.body.dataset.screen = work.screen;
  all<HTMLButtonElement>("#screens button").forEach((tab) => {
    tab.ariaCurrent = tab.value === work.screen ? "page" : null;
    if (tab.ariaCurrent) document.title = `${tab.textContent} · Sudocube`;
  });
}

async function share(): Promise<void> {
  const link = part<HTMLTextAreaElement>("link");
  const units = usedUnits();
  const names = Object.keys(units);
  link.value = location.href.split("#")[0] + (await pack(work, units));
  part("shared-units").textContent = names.length > 0 ? `It also holds your ${names.length > 1 ? "units" : "unit"} ${names.join(", ")}.` : "";
  part("copied").textContent = "";
  part<HTMLDialogElement>("sharing").showModal();
  part("copy").onclick = async () => {
    link.select();
    const isCopied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
    part("copied").textContent = isCopied ? "Copied." : "It is selected, ready to copy.";
  };
}

/** A link is taken out of the address, so that a reload keeps what was done since. */
async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!isLink(fragment)) return;
  history.replaceState(null, "", location.href.split("#")[0]);
  visit(await unpack(fragment));
}

async function listScripts(): Promise<void> {
  const scripts = (await checker.ask("scripts")).filter((script) => !script.unit);
  const options = () => scripts.map(({ name, summary }) => Object.assign(new Option(name), { title: summary.replaceAll("`", "") }));
  const select = (id: string) => part<HTMLSelectElement>(id);
  select("strategy").append(new Option("default", ""), ...options(), new Option("my script", MINE));
  select("strategy").value = work.strategy;
}

all<HTMLButtonElement>("#screens button").forEach((tab) => (tab.onclick = () => change({ screen: tab.value as Work["screen"] })));
all("dialog .close").forEach((button) => (button.onclick = () => button.closest("dialog")?.close()));
part("share").onclick = () => share().catch(failure(toast));
part("leave").onclick = leaveVisit;
part("keep").onclick = keepVisit;
watch(["screen"], showScreen);
watch(["isVisit"], () => (part("visit").hidden = !work.isVisit));
watch(["screen", "puzzleId", "scriptId", "script"], clearToast);
addEventListener("hashchange", () => followLink().catch(failure(toast)));

startLoadingOnDemand();
startTitleBar();
startZoom();
startTraces();
startPlay();
startChooser();
startMyWork();
listScripts().catch(failure(toast));
followLink().finally(announce).catch(failure(toast));

// Its downloads must not hold up the first screen.
void firstIdle.then(startOfflineCopy);
