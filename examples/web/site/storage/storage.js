// The browser's storage, as JSON. If it is refused or full, play goes on from memory.

import { report } from "../questions.js";
import { text } from "../text.js";
import { migrated } from "./migrations.js";
import { mayWrite, PREFIX } from "./tabs.js";

export class Storage {
  #unsaved = new Map();
  #isRefused = false;
  #isProtected = false;

  /**
   * What `check` makes of a stored value, or null if there is none. If `check` throws, the
   * value is moved to another key, since it may be mendable or from a newer release.
   */
  read(key, check, onDamage = () => {}) {
    const stored = this.#get(key);
    if (stored === null) return null;
    try {
      return check(migrated(key, JSON.parse(stored)));
    } catch (error) {
      this.#set(key, null); // First, so that there is room for the copy.
      this.#set(`damaged:${key}`, stored);
      onDamage(error);
      return null;
    }
  }

  /** A stored value, unchecked, or null. Unlike `read`, this leaves damage where it is. */
  peek(key) {
    try {
      return JSON.parse(this.#get(key));
    } catch {
      return null;
    }
  }

  /** Ask the browser, once a visit, not to delete the storage. Firefox asks the player. */
  protect() {
    if (this.#isProtected) return;
    this.#isProtected = true;
    // Plain http has no `navigator.storage`, and a refusal changes nothing.
    navigator.storage?.persist?.().catch(() => {});
  }

  write(key, value) {
    this.#set(key, value === null ? null : JSON.stringify(value));
  }

  #get(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  #set(key, stored) {
    if (!mayWrite()) return;
    try {
      if (stored === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, stored);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, stored);
      if (!this.#isRefused) report(text("storageRefused"));
      this.#isRefused = true;
    }
  }
}
