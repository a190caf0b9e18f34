// A worker that does one job at a time, and can be stopped in the middle of any.

import { type Remote, wrap } from "comlink";

import { part } from "./dom.js";
import { type Engine, fullEngine, isTrap, nearestEngine } from "./engine.js";
import type * as jobs from "./jobs.js";
import type { Offered } from "./worker.js";

type Jobs = typeof jobs;
export type Result<Job extends keyof Jobs> = ReturnType<Jobs[Job]>;

interface Task {
  job: keyof Jobs;
  args: unknown[];
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** A job that is no longer wanted gets this long to end, in milliseconds. That is cheaper than a new worker. */
const GRACE = 100;

const NOT_LOADED = "The solver could not be loaded. Reload the page to try again.";

/** A later job has taken its place, which is no news to the user. */
export class Superseded extends Error {}

interface Thread {
  calls: Remote<Offered>;
  isLean: boolean;
}

let onIdle: () => void;
/** The first moment at which all jobs so far are done. */
export const firstIdle = new Promise<void>((resolve) => (onIdle = resolve));

const queues: WorkerQueue[] = [];

export class WorkerQueue {
  #worker?: Worker;
  #thread?: Promise<Thread>;
  /** The first is running. */
  #tasks: Task[] = [];
  #deadline?: number;

  /** @param activity What the page says of a job that takes long. With none, the caller shows that itself. */
  constructor(readonly activity = "") {
    queues.push(this);
  }

  get isBusy(): boolean {
    return this.#tasks.length > 0;
  }

  /** Runs a job after those before it. */
  ask<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<Result<Job>> {
    return new Promise((resolve, reject) => {
      if (this.#tasks.push({ job, args, resolve: resolve as Task["resolve"], reject }) === 1) void this.#start();
    });
  }

  /** Runs a job in place of those before it. */
  only<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<Result<Job>> {
    this.abandon();
    return this.ask(job, ...args);
  }

  abandon(): void {
    this.#tasks.forEach((task) => task.reject(new Superseded()));
    this.#tasks.splice(1);
    if (this.isBusy) this.#deadline ??= setTimeout(() => this.#kill(), GRACE);
  }

  stop(reason = "Stopped."): void {
    this.#tasks.forEach((task) => task.reject(new Error(reason)));
    this.#tasks.splice(1);
    if (this.isBusy) this.#kill();
  }

  #kill(): void {
    this.#worker?.terminate();
    this.#worker = this.#thread = undefined;
    this.#next();
  }

  #next(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.#tasks.shift();
    void this.#start();
  }

  async #start(): Promise<void> {
    showActivity();
    const [task] = this.#tasks;
    if (!task) return;
    const isCurrent = () => this.#tasks[0] === task;
    const thread = await (this.#thread ??= this.#spawn(nearestEngine())).catch(() => isCurrent() && this.stop(NOT_LOADED));
    if (!thread || !isCurrent()) return;
    const job = thread.calls[task.job] as (...args: unknown[]) => Promise<unknown>;
    try {
      task.resolve(await job(...task.args));
    } catch (error) {
      if (thread.isLean && isTrap(error as Error) && isCurrent()) return this.#startOnFullEngine();
      task.reject(error as Error);
    }
    if (isCurrent()) this.#next();
  }

  #startOnFullEngine(): Promise<void> {
    this.#worker?.terminate();
    this.#thread = this.#spawn(fullEngine());
    return this.#start();
  }

  async #spawn(engine: Promise<Engine>): Promise<Thread> {
    this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.stop(NOT_LOADED);
    const calls = wrap<Offered>(this.#worker);
    const { module, isLean } = await engine;
    await calls.init(module);
    return { calls, isLean };
  }
}

/** Work that ends sooner than this, in milliseconds, goes unmentioned. */
const PATIENCE = 400;
let mention: number | undefined;

function showActivity(): void {
  const busy = () => queues.find((queue) => queue.isBusy && queue.activity);
  const show = () => {
    part("busy").hidden = !busy();
    part("busy").children[0].textContent = busy()?.activity ?? "";
  };
  if (!busy()) {
    clearTimeout(mention);
    mention = undefined;
    // The job that has just ended may lead to another.
    setTimeout(() => busy() || onIdle());
  }
  if (busy() && part("busy").hidden) mention ??= setTimeout(show, PATIENCE);
  else show();
}

part("stop").onclick = () => queues.forEach((queue) => queue.stop());

export const solver = new WorkerQueue("Solving…");
export const finder = new WorkerQueue("Looking for a puzzle…");
export const rater = new WorkerQueue("Rating…");
export const checker = new WorkerQueue("Checking the script…");

/** For `catch`: tells of any failure but that of a job which was superseded. */
export function failure(tell: (message: string, error: Error) => void): (error: Error) => void {
  return (error) => {
    if (!(error instanceof Superseded)) tell(error.message, error);
  };
}
