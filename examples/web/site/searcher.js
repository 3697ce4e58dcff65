// Runs one search at a time in a worker, so that the cards never wait for it.

export class Searcher {
  #worker = null;
  #ready = null;
  #isBusy = false;
  #wanted = null;

  /** Start Python ahead of the first search. It takes seconds. */
  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#ready = this.#reply();
    this.#ready.catch(() => this.#stop());
  }

  /** Call a function of searches.py. The answer is undefined if it was dropped. */
  ask(...request) {
    this.callOff();
    this.start();
    return new Promise((resolve, reject) => {
      this.#wanted = resolve;
      this.#run(request, resolve).then(resolve, reject);
    });
  }

  /** Drop the answer, but let the search end: most do sooner than Python restarts. */
  drop() {
    this.#wanted?.(undefined);
    this.#wanted = null;
  }

  /** Drop the answer, and stop the search. Only ending its worker can do that. */
  callOff() {
    this.drop();
    if (!this.#isBusy) return;
    this.#stop();
    this.start();
  }

  async #run(request, asker) {
    await this.#ready;
    if (this.#wanted !== asker) return undefined;
    this.#isBusy = true;
    this.#worker.postMessage(request);
    try {
      const result = await this.#reply();
      this.#isBusy = false;
      return result;
    } catch (error) {
      this.#stop(); // It may have run out of memory.
      throw error;
    }
  }

  #reply() {
    return new Promise((resolve, reject) => {
      this.#worker.onerror = (event) => reject(new Error(event.message ?? "worker.js"));
      this.#worker.onmessage = ({ data }) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.result);
    });
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#isBusy = false;
  }
}
