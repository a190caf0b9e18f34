// The picture of each technique's example, drawn when it comes into view.

import { all, imageAddress, make } from "../dom.js";
import { WorkerQueue, failure } from "../worker-queue.js";

const painter = new WorkerQueue("Drawing a technique…");

async function draw(figure: HTMLElement): Promise<void> {
  const name = figure.dataset.technique ?? "";
  const svg = await painter.ask("techniquePicture", name);
  figure.replaceChildren(svg ? make("img", { src: imageAddress(svg), alt: `An example of ${name}` }) : "Its example has no picture.");
}

const observer = new IntersectionObserver((entries) => {
  for (const figure of entries.filter((entry) => entry.isIntersecting).map((entry) => entry.target as HTMLElement)) {
    observer.unobserve(figure);
    draw(figure).catch(failure((message) => figure.replaceChildren(message)));
  }
});

/** The page is made by `sudocube techniques`, which heads each entry with its call and ends it with its example. */
export function drawTechniques(page: HTMLElement): void {
  observer.disconnect();
  let name = "";
  for (const element of all("h3, pre", page)) {
    if (element.matches("h3")) {
      name = element.textContent.split("(")[0];
    } else if (name) {
      const figure = make("figure", {}, "Drawing…");
      figure.dataset.technique = name;
      element.before(figure);
      observer.observe(figure);
    }
  }
}
