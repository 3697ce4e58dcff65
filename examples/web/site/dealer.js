// Finds the numbers of winnable deals. Some kinds are rare, so it keeps one in hand.

import { Searcher } from "./searcher.js";

export class Dealer {
  #searcher = new Searcher();
  #sought = null;
  #search = null;

  constructor(storage) {
    this.storage = storage;
  }

  /** A deal's number; null if none turned up, and undefined if that was called off. */
  async take(variant, kind) {
    const key = `next:${variant}:${kind}`;
    const found = this.#inHand(key) ?? (await this.lookAhead(variant, kind));
    if (found) this.storage.write(key, null);
    return found;
  }

  /** See to it that the next deal of a kind is in hand, or being looked for. */
  async lookAhead(variant, kind) {
    const key = `next:${variant}:${kind}`;
    if (this.#inHand(key)) return undefined;
    if (this.#sought !== key) {
      const search = this.#searcher.ask("deal", variant, kind).then((number) => {
        if (number) this.storage.write(key, number);
        return number;
      });
      [this.#sought, this.#search] = [key, search];
    }
    const search = this.#search;
    return search.finally(() => {
      if (this.#search === search) this.#sought = null;
    });
  }

  callOff() {
    this.#sought = null;
    this.#searcher.callOff();
  }

  #inHand(key) {
    return this.storage.read(key, (number) => (Number.isInteger(number) ? number : null));
  }
}
