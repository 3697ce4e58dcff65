// What is remembered: the settings and, for each variant, one game and its statistics.
// Another tab may change any of it, so each write starts from what is stored now.

import { LANGUAGES } from "./text.js";

const DEFAULTS = { variant: "freecell", kind: "winnable", autoplay: true, language: "" };
// Games with rules of their own, from links, share one place and have no statistics.
const place = (variant) => `game:${variant ?? ""}`;

export class Saves {
  /** The session, once Python has started. The settings are needed sooner. */
  python = null;

  constructor(storage) {
    this.storage = storage;
  }

  get settings() {
    return { ...DEFAULTS, ...this.storage.read("settings", checkedSettings) };
  }

  get isFirstVisit() {
    return this.storage.read("settings", checkedSettings) === null;
  }

  change(settings) {
    this.storage.write("settings", { ...this.settings, ...settings });
  }

  /**
   * A variant's game: its summary, the `id` that it keeps through play, and whether it
   * `counts`, which it does until the statistics have it.
   */
  game(variant) {
    return this.storage.read(place(variant), ({ id, counts, save }) => {
      const game = this.python("saved", String(save));
      if (game.variant !== variant) throw new Error("It is a game of another variant.");
      return { ...game, id, counts: counts === true };
    });
  }

  /** Save a game, unless another is in progress in its place. Says whether it did. */
  keep({ variant, id, counts, save }, replacedId = id) {
    // Reading a game replays it, which is too much work for every move.
    const storedId = this.storage.read(place(variant), (stored) => stored.id);
    if (storedId !== replacedId && this.game(variant)?.isInProgress) return false;
    this.storage.write(place(variant), { id, counts, save });
    return true;
  }

  /** Put a game that is won, or being left, in the statistics, if it is not there. */
  count(game) {
    const { variant, counts, save } = game;
    if (counts && variant) {
      const stats = this.python("recorded", this.#stats(variant), save);
      this.storage.write(`stats:${variant}`, stats);
    }
    game.counts = false;
  }

  figures(variant) {
    return this.python("figures", this.#stats(variant));
  }

  /** Hear when another tab saves a game of the variant that `current` gives. */
  listen(current, listener) {
    this.storage.listen((key) => key === place(current()) && listener());
  }

  #stats(variant) {
    const checked = (stats) => this.python("figures", String(stats)) && stats;
    return this.storage.read(`stats:${variant}`, checked);
  }
}

function checkedSettings(settings) {
  const { variant, kind, autoplay, language } = settings;
  const isLanguage = language === "" || Object.hasOwn(LANGUAGES, language);
  const isVariant = variant === null || typeof variant === "string";
  if (isVariant && isLanguage && typeof kind === "string" && typeof autoplay === "boolean") {
    return settings;
  }
  throw new Error("These are not the game's settings.");
}
