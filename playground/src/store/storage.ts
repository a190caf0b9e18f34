// The browser's storage, as JSON. What the browser refuses stays in memory, and is offered again at each later write.

const PREFIX = "sudocube.";

export class JsonStorage {
  #refused = new Map<string, string>();
  /** Whether the last refusal was for lack of room. Otherwise the browser blocks storage. */
  isFull = false;

  /** @param area Only its name, since a browser that blocks storage throws at the first touch of it. */
  constructor(readonly area: "localStorage" | "sessionStorage") {}

  read(key: string): unknown {
    try {
      return JSON.parse(this.#refused.get(key) ?? window[this.area].getItem(PREFIX + key) ?? "null");
    } catch {
      return null;
    }
  }

  write(key: string, value: unknown): void {
    this.#refused.set(key, JSON.stringify(value));
    this.#flush();
  }

  remove(key: string): void {
    this.#refused.delete(key);
    try {
      window[this.area].removeItem(PREFIX + key);
    } catch {
      return;
    }
    this.#flush();
  }

  keys(): string[] {
    let stored: string[];
    try {
      stored = Object.keys(window[this.area]);
    } catch {
      stored = [];
    }
    const own = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...own, ...this.#refused.keys()])];
  }

  /** Those whose last value a reload would lose. */
  refusedKeys(): string[] {
    return [...this.#refused.keys()];
  }

  #flush(): void {
    for (const [key, json] of this.#refused) {
      try {
        window[this.area].setItem(PREFIX + key, json);
        this.#refused.delete(key);
      } catch (error) {
        this.isFull = (error as Error).name === "QuotaExceededError";
      }
    }
  }
}

/** All tabs share it. */
export const browserStorage = new JsonStorage("localStorage");
export const tabStorage = new JsonStorage("sessionStorage");

/** Calls `listener` when another tab has written a key that starts with `start`, with the rest of that key, or has cleared the storage. */
export function watchOtherTabs(start: string, listener: (rest?: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === null) listener();
    else if (key.startsWith(PREFIX + start)) listener(key.slice((PREFIX + start).length));
  });
}
