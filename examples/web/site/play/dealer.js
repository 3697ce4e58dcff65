// Finds the numbers of winnable deals. Some kinds are rare, so it keeps one in hand.

import { Searcher } from "../searcher.js";

export class Dealer {
  #searcher = new Searcher();
  #sought = null;

  constructor(storage, python) {
    Object.assign(this, { storage, python });
  }

  /**
   * The next deal of a kind, which stays in hand until it is the one `inPlay`. Null if
   * none turned up, and undefined if the search was called off.
   */
  async next(variant, kind, inPlay) {
    const key = `next:${variant}:${kind}`;
    // A damaged number needs no report: the player never saw it, and another is found.
    const inHand = this.storage.read(key, (number) => this.#checked(variant, number));
    if (inHand && inHand !== inPlay) return inHand;
    if (inHand) this.storage.write(key, null);
    if (this.#sought?.key !== key) {
      this.#sought = { key, search: this.#searcher.ask("deal", variant, kind) };
    }
    const sought = this.#sought;
    try {
      const number = await sought.search;
      if (number) this.storage.write(key, number);
      return number;
    } finally {
      if (this.#sought === sought) this.#sought = null;
    }
  }

  callOff() {
    this.#searcher.callOff();
  }

  #checked(variant, number) {
    if (!Number.isInteger(number)) throw new Error("It is not a whole number.");
    return this.python("dealt", variant, number).number;
  }
}
