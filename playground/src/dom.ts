// Small helpers. Strings become text nodes, never markup, so a stranger's words stay words.

export function part<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function all<T extends Element = HTMLElement>(selector: string, within: ParentNode = document): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A paragraph of ours, whose code stands between backticks. */
export function prose(text: string): HTMLElement {
  return make("p", {}, ...text.split("`").map((piece, index) => (index % 2 ? make("code", {}, piece) : piece)));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The library's messages start small and end bare. */
export function sentence(message: string): string {
  return message.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1)).replace(/[\w)']$/, "$&.");
}

export function clearToast(): void {
  part("toast").replaceChildren();
}

/** Says something that belongs to no part of the page, until it is dismissed or the work changes. It covers nothing. */
export function toast(message: string): void {
  const close = make("button", { className: "button", onclick: clearToast }, "Dismiss");
  part("toast").replaceChildren(make("div", { className: "notice warning" }, make("p", {}, sentence(message)), close));
  part("toast").scrollIntoView({ block: "nearest" });
}

/** Hands `take` each file that is chosen after a click on `button`. */
export function onFile(button: HTMLElement, input: HTMLInputElement, take: (file: File) => void): void {
  button.onclick = () => input.click();
  input.onchange = () => {
    [...(input.files ?? [])].forEach(take);
    input.value = "";
  };
}

/** Has the browser save `text` as a file. It mends a name that no file can have. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** For an `img`, in which a picture's ids and styles cannot meet the page's. */
export function imageAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Where an arrow key leads from a cell of a square grid, round its edges. */
export function moved(index: number, size: number, key: string): number | undefined {
  const way = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[key];
  return way && ((Math.floor(index / size) + way[0] + size) % size) * size + ((index + way[1] + size) % size);
}
