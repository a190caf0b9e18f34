// A hint in three stages: the technique, where to look, and the steps with their pictures.

import { all, make, part, sentence } from "../dom.js";
import { symbolOf } from "../symbols.js";
import * as viewer from "../viewer.js";
import { type Result, solver } from "../worker-queue.js";
import type { Advice } from "./advice.js";
import { valueOf } from "./cell.js";
import type { Candidate, Game } from "./game.js";
import { GENERAL_TIP, tipFor } from "./tips.js";

function inWords(text: string): string {
  return text.replace(/\br(\d+)c(\d+)\b/g, "row $1, column $2");
}

export class Hint {
  #stage: "technique" | "where" | "steps" = "technique";
  #slide = 0;

  /** @param nudge It must have a step. */
  constructor(
    readonly game: Game,
    readonly nudge: Result<"nudge">,
  ) {}

  /** Whether the viewer shows its picture in place of the player's cells. */
  get hasPicture(): boolean {
    return this.#stage === "steps";
  }

  get hasEarlierSlide(): boolean {
    return this.#slide > 0;
  }

  get slidesLeft(): number {
    return this.hasPicture ? viewer.slideCount() - 1 - this.#slide : 0;
  }

  /** Whether all is told, so that only doing it is left. */
  get isTold(): boolean {
    return this.hasPicture && this.slidesLeft === 0;
  }

  /** That of the button which goes on. */
  get label(): string {
    return { technique: "Where?", where: "Show me", steps: this.isTold ? "Do it" : "Next" }[this.#stage];
  }

  async goOn(): Promise<void> {
    if (this.#stage === "technique") {
      this.#stage = "where";
    } else if (this.#stage === "where") {
      viewer.show(await solver.only("hintPage", this.game.board.puzzle, this.game.position()));
      // A player who keeps no candidates needs none to see these, and they would give other cells away.
      if (!this.game.hasCompleteMarks && this.nudge.steps.length === 1 && /Hidden Single|Full House/.test(this.nudge.name)) {
        viewer.fillCells(this.game.shownCells().map((cell) => (valueOf(cell) ? cell : "")));
      }
      this.#stage = "steps";
    } else {
      this.turn(1);
    }
  }

  turn(slides: number): void {
    this.#slide += Math.min(slides, this.slidesLeft);
    viewer.showSlide(this.#slide);
  }

  take(): void {
    const candidate = ([row, column, digit]: number[]): Candidate => [this.#index(row, column), symbolOf(digit)];
    const placed = this.nudge.steps.flatMap((step) => step.place);
    const eliminated = this.nudge.steps.flatMap((step) => step.eliminate);
    this.game.takeHint(placed.map(candidate), eliminated.map(candidate));
  }

  #index(row: number, column: number): number {
    return (row - 1) * this.game.size + column - 1;
  }

  advice(): Advice {
    if (this.hasPicture) return this.#adviceOfSlide();
    const { name, steps, where } = this.nudge;
    const tip = tipFor(name) ?? GENERAL_TIP;
    if (this.#stage === "technique") {
      const further = steps.length > 1 ? `It is the first of ${steps.length} steps to the next digit.` : [];
      return { title: name, paragraphs: [tip, further].flat() };
    }
    const place = make("p", { className: "action" }, sentence(inWords(where.text)));
    return { title: name, paragraphs: [place, tip], pointed: where.cells.map(([row, column]) => this.#index(row, column)) };
  }

  /** The slide's words, without what is in the forums' notation. */
  #adviceOfSlide(): Advice {
    const found = (selector: string) => all(selector, part("words"));
    const count = viewer.slideCount();
    const placement = found(".gain").map(({ textContent }) => make("p", { className: "action gain" }, sentence(inWords(textContent))));
    const removal = found(".loss").map(() => make("p", { className: "action loss" }, "Remove the marks that are crossed out."));
    const reasons = found(".why, .cases").map((it) => it.cloneNode(true) as Element);
    const number = count > 1 ? `${this.#slide + 1}/${count} ` : "";
    return { title: number + found("h2")[0].textContent, paragraphs: [...placement, ...removal, ...reasons] };
  }
}
