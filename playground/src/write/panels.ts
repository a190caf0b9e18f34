// The panels under the editor, of which at most one is open.

import { all, part } from "../dom.js";

export type Panel = "why" | "tests" | "units" | "comparison";

let openPanel: Panel | undefined;
const listeners: (() => void)[] = [];
const panelOf = (tab: HTMLElement) => tab.getAttribute("aria-controls") as Panel;

export const isPanelOpen = (panel: Panel): boolean => openPanel === panel;

export function showPanel(panel: Panel | undefined): void {
  if (panel === openPanel) return;
  openPanel = panel;
  for (const tab of all("#tabs button")) {
    tab.ariaExpanded = `${panelOf(tab) === panel}`;
    part(panelOf(tab)).hidden = panelOf(tab) !== panel;
  }
  listeners.forEach((listener) => listener());
}

/** Calls `listener` whenever a panel opens or closes. */
export function watchPanels(listener: () => void): void {
  listeners.push(listener);
}

export function startPanels(): void {
  all("#tabs button").forEach((tab) => (tab.onclick = () => showPanel(isPanelOpen(panelOf(tab)) ? undefined : panelOf(tab))));
}
