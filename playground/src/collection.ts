// The last collection that was pasted, on which scripts can be compared.

let puzzles: string[] = [];
let onOffer = () => {};

export const pastedCollection = (): string[] => puzzles;

export function offerCollection(pasted: string[]): void {
  puzzles = pasted;
  onOffer();
}

export function watchCollection(listener: () => void): void {
  onOffer = listener;
}
