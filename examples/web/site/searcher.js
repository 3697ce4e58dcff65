// Runs searches in workers, so that the cards never wait for one. Python takes seconds to start
// and holds much memory, so one worker is kept. Another starts only while a search has to wait.

// Most searches end within this time, which is less than it takes to start Python again.
const GRACE_MS = 1000;

const waiting = new Set();
let spare = null;
let isStarting = false;

/** Asks one thing at a time of searches.py. */
export class Searcher {
  #job = null;

  /** Call a function by name. The answer is undefined if it was called off or failed. */
  ask(...request) {
    this.callOff();
    return new Promise((resolve) => {
      this.#job = { request, resolve, worker: null };
      waiting.add(this.#job);
      assign();
    });
  }

  /** Drop the answer. If the search does not end soon, stop it by ending its worker. */
  callOff() {
    const job = this.#job;
    if (!job) return;
    this.#job = null;
    waiting.delete(job);
    job.resolve(undefined);
    setTimeout(() => {
      if (!job.worker) return;
      job.worker.terminate();
      warmUp();
    }, GRACE_MS);
  }
}

/** Start a worker, unless one is free or starting already. */
export async function warmUp() {
  if (spare || isStarting) return;
  isStarting = true;
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  try {
    await reply(worker);
    keep(worker);
  } catch (error) {
    worker.terminate();
    for (const job of waiting) fail(job, error);
    waiting.clear();
  }
  isStarting = false;
  assign();
}

function assign() {
  const [job] = waiting;
  if (job && spare) {
    waiting.delete(job);
    job.worker = spare;
    spare = null;
    run(job);
  }
  if (waiting.size) warmUp();
}

async function run(job) {
  job.worker.postMessage(job.request);
  try {
    job.resolve(await reply(job.worker));
    keep(job.worker);
  } catch (error) {
    job.worker.terminate(); // It may have run out of memory.
    fail(job, error);
  }
  job.worker = null;
  assign();
}

function keep(worker) {
  if (spare) worker.terminate();
  else spare = worker;
}

function fail(job, error) {
  job.resolve(undefined);
  reportError(error);
}

function reply(worker) {
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message ?? "A worker did not load."));
    worker.onmessage = ({ data }) =>
      "error" in data ? reject(new Error(data.error)) : resolve(data.result);
  });
}
