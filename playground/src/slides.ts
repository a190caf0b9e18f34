// The slides of an outline. Each is drawn by a worker when it is first shown.

import { cellsAfter, paint } from "../../render/src/html/page.js";
import { explainRating } from "./rating-note.js";
import { failure } from "./worker-queue.js";
import { centreOnStep } from "./zoom.js";

/** Gives the template of a step's slide, or of the one that comes `inner` slides after it. */
export type Draw = (step: number, inner: number) => Promise<string>;

const MOST_KEPT = 100;

export class Slides {
  /** The numbers of the slides that are under no assumption. */
  #outer: number[];
  #drawn = new Map<number, HTMLTemplateElement>();
  /** The slide that is asked for and not yet on show. */
  #wanted?: number;
  #isDrawing = false;

  constructor(
    readonly items: HTMLElement[],
    readonly draw: Draw,
    readonly onFailure: (error: Error) => void,
  ) {
    this.#outer = items.flatMap((item, index) => (item.matches(".inner") ? [] : index));
  }

  /** The number of a slide, or of that of a step, as near as there is one. */
  indexOf(at: number | { step: number }): number {
    return typeof at === "number" ? Math.min(at, this.items.length - 1) : this.#outer[Math.min(at.step, this.#outer.length - 1)];
  }

  /** The outline itself has drawn the first. */
  async load(index: number): Promise<void> {
    if (index === 0) return;
    const step = this.#outer.findLastIndex((outer) => outer <= index);
    const holder = document.createElement("template");
    holder.innerHTML = await this.draw(step, index - this.#outer[step]);
    if (this.#drawn.size >= MOST_KEPT) this.#drawn.clear();
    this.#drawn.set(index, holder.content.firstElementChild as HTMLTemplateElement);
  }

  show(index: number): void {
    const isReady = index === 0 || this.#drawn.has(index);
    this.#want(isReady ? undefined : index);
    if (isReady) this.#paint(index);
    else if (!this.#isDrawing) this.#catchUp().catch(failure((_, error) => this.#wanted !== undefined && this.onFailure(error)));
  }

  /** Nothing more of it is painted. */
  close(): void {
    this.#want(undefined);
  }

  #want(index?: number): void {
    this.#wanted = index;
    document.body.classList.toggle("drawing", index !== undefined);
  }

  /** One slide is drawn at a time, so a held key skips those that there is no time for. */
  async #catchUp(): Promise<void> {
    this.#isDrawing = true;
    try {
      for (let index = this.#wanted; index !== undefined; index = this.#wanted) {
        await this.load(index);
        if (this.#wanted !== undefined) this.#paint(index);
        if (this.#wanted === index) this.#want(undefined);
      }
    } finally {
      this.#isDrawing = false;
    }
  }

  #paint(index: number): void {
    const template = this.#drawn.get(index);
    if (template) paint(template, cellsAfter([template]));
    if (index === 0 || index === this.items.length - 1) explainRating();
    centreOnStep();
  }
}
