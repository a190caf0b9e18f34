// The frame of the board, in which a large one can be enlarged and scrolled.

import { all, part } from "./dom.js";

/** How many cells fit across the frame when it is zoomed. */
const CELLS_ACROSS = 7;
const LARGEST_WITHOUT_ZOOM = 9;

function setZoom(isZoomed: boolean): void {
  part("zoom").ariaPressed = `${isZoomed}`;
  part("frame").classList.toggle("zoomed", isZoomed);
  // The keyboard can then scroll it.
  if (isZoomed) part("frame").tabIndex = 0;
  else part("frame").removeAttribute("tabindex");
}

function centreOn(element: Element | undefined): void {
  const frame = part("frame");
  if (!element || !frame.matches(".zoomed")) return;
  const outer = frame.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  if (inner.width === 0) return;
  frame.scrollBy(inner.x - outer.x + (inner.width - outer.width) / 2, inner.y - outer.y + (inner.height - outer.height) / 2);
}

export function centreOnStep(): void {
  centreOn(part("overlay"));
}

/** Gives the frame the shape of a picture with `size` cells across. */
export function fitFrame(picture: SVGSVGElement, size: number): void {
  const { width, height } = picture.viewBox.baseVal;
  part("frame").style.setProperty("--ratio", `${width / height}`);
  part("frame").style.setProperty("--zoom", `${size / CELLS_ACROSS}`);
  part("zoom").hidden = size <= LARGEST_WITHOUT_ZOOM;
  if (part("zoom").hidden) setZoom(false);
}

export function startZoom(): void {
  part("zoom").onclick = () => {
    setZoom(part("zoom").ariaPressed !== "true");
    centreOn(all("#grid [aria-selected=true]")[0]);
    centreOnStep();
  };
}
