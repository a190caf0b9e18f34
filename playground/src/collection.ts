// The last collection that was pasted, on which scripts can be compared. It lasts as long as the tab.

import { tabStorage } from "./store/storage.js";

/** In characters. The tab's storage has room for about five million, and other things need some. */
const LARGEST_KEPT = 2_000_000;

const stored = tabStorage.read("collection");
let puzzles: string[] = Array.isArray(stored) ? stored.map(String) : [];
let onOffer = () => {};

export const pastedCollection = (): string[] => puzzles;

/** Whether the last one was too large to outlast a reload. */
export const isCollectionLost = (): boolean => stored === "too large" && puzzles.length === 0;

export function offerCollection(pasted: string[]): void {
  puzzles = pasted;
  tabStorage.write("collection", JSON.stringify(pasted).length > LARGEST_KEPT ? "too large" : pasted);
  onOffer();
}

export function watchCollection(listener: () => void): void {
  onOffer = listener;
}
