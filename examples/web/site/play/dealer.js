// Finds winnable deals, or puzzles. Some kinds are rare, so it keeps the next one in hand.

import { Searcher } from "../searcher.js";

export class Dealer {
  #searcher = new Searcher();
  #sought = null;

  /** `search` names a function of searches.py. `check(variant, found)` throws on damage. */
  constructor(storage, search, check) {
    Object.assign(this, { storage, search, check });
  }

  /**
   * The next one of a kind, which stays in hand until it is the one `inPlay`. Null if none
   * turned up, and undefined if the search was called off.
   */
  async next(variant, kind, inPlay) {
    const key = `next:${variant}:${kind}`;
    // Damage needs no report: the player never saw it, and another is found.
    const inHand = this.storage.read(key, (found) => this.check(variant, found) && found);
    if (inHand && inHand !== inPlay) return inHand;
    if (inHand) this.storage.write(key, null);
    if (this.#sought?.key !== key) {
      this.#sought = { key, search: this.#searcher.ask(this.search, variant, kind) };
    }
    const sought = this.#sought;
    try {
      const found = await sought.search;
      if (found) this.storage.write(key, found);
      return found;
    } finally {
      if (this.#sought === sought) this.#sought = null;
    }
  }

  callOff() {
    this.#searcher.callOff();
  }
}
