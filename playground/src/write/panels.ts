// The panels under the editor, of which at most one is open.

import { all, part } from "../dom.js";

export type Panel = "why" | "tests" | "units" | "comparison";

let openPanel: Panel | undefined;
const listeners: (() => void)[] = [];
const tabs = () => all("#tabs > :not(#show-toolbar)");
const panelOf = (tab: HTMLElement) => tab.getAttribute("aria-controls") as Panel;

export const isPanelOpen = (panel: Panel): boolean => openPanel === panel;

/** Only a phone on its side ever hides it. */
function showToolbar(isShown: boolean): void {
  part("show-toolbar").ariaExpanded = `${isShown}`;
  part("bench").classList.toggle("with-toolbar", isShown);
  if (isShown) showPanel(undefined);
}

export function showPanel(panel: Panel | undefined): void {
  if (panel === openPanel) return;
  openPanel = panel;
  for (const tab of tabs()) {
    tab.ariaExpanded = `${panelOf(tab) === panel}`;
    part(panelOf(tab)).hidden = panelOf(tab) !== panel;
  }
  part("bench").classList.toggle("with-panel", panel !== undefined);
  if (panel) showToolbar(false);
  listeners.forEach((listener) => listener());
}

/** Calls `listener` whenever a panel opens or closes. */
export function watchPanels(listener: () => void): void {
  listeners.push(listener);
}

export function startPanels(): void {
  part("show-toolbar").onclick = () => showToolbar(part("show-toolbar").ariaExpanded !== "true");
  tabs().forEach((tab) => (tab.onclick = () => showPanel(isPanelOpen(panelOf(tab)) ? undefined : panelOf(tab))));
}
