// The browser's storage, as JSON. If it is refused or full, play goes on from memory.

export const PREFIX = "cellsolitaire:";

export class Storage {
  #unsaved = new Map();
  #isRefused = false;

  constructor(report, mayWrite) {
    Object.assign(this, { report, mayWrite });
  }

  /**
   * What `check` makes of a stored value, or null if there is none. If it throws, the
   * value is reported and set aside, since it may be mendable or from a newer release.
   */
  read(key, check) {
    const stored = this.#get(key);
    if (stored === null) return null;
    try {
      return check(JSON.parse(stored));
    } catch (error) {
      this.#set(`damaged:${key}`, stored);
      this.#set(key, null);
      this.report("damagedSave", error);
      return null;
    }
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
    if (!this.mayWrite()) return;
    try {
      if (stored === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, stored);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, stored);
      if (!this.#isRefused) this.report("storageRefused");
      this.#isRefused = true;
    }
  }
}
