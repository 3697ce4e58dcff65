// Runs searches in workers, so that the cards never wait for one. Python takes seconds to
// start, so the workers are shared, and a second is started only when the first is kept busy.

const LONG_SEARCH_MS = 1000;

const idle = [];
const waiting = [];
let busy = 0;
let isStarting = false;

/** Asks one thing at a time of searches.py. */
export class Searcher {
  #job = null;

  /** Call a function by name. The answer is undefined if it was dropped or failed. */
  ask(...request) {
    this.callOff();
    return new Promise((resolve) => {
      this.#job = { request, resolve, worker: null };
      waiting.push(this.#job);
      assign();
    });
  }

  /** Drop the answer, but let the search end: most do sooner than Python restarts. */
  drop() {
    if (waiting.includes(this.#job)) waiting.splice(waiting.indexOf(this.#job), 1);
    this.#job?.resolve(undefined);
  }

  /** Drop the answer, and stop the search. Only ending its worker can do that. */
  callOff() {
    this.drop();
    if (!this.#job?.worker) return;
    release(this.#job).terminate();
    warmUp();
  }
}

/** See to it that a worker is free, or soon will be. */
export async function warmUp() {
  if (idle.length || isStarting) return;
  isStarting = true;
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  try {
    await reply(worker);
    idle.push(worker);
  } catch (error) {
    worker.terminate();
    for (const job of waiting.splice(0)) fail(job, error);
  }
  isStarting = false;
  assign();
}

function assign() {
  while (waiting.length && idle.length) run(waiting.shift(), idle.pop());
  if (waiting.length) warmUp();
}

async function run(job, worker) {
  job.worker = worker;
  busy += 1;
  setTimeout(() => job.worker && busy === 1 && warmUp(), LONG_SEARCH_MS);
  worker.postMessage(job.request);
  try {
    job.resolve(await reply(worker));
    idle.push(release(job));
  } catch (error) {
    fail(job, error);
    release(job).terminate(); // It may have run out of memory.
  }
  assign();
}

function fail(job, error) {
  job.resolve(undefined);
  reportError(error);
}

function release(job) {
  const { worker } = job;
  job.worker = null;
  busy -= 1;
  return worker;
}

function reply(worker) {
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message ?? "A worker did not load."));
    worker.onmessage = ({ data }) =>
      "error" in data ? reject(new Error(data.error)) : resolve(data.result);
  });
}
