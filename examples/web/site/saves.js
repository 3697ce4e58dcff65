// What is remembered: the settings and, for each variant, one game and its statistics.

import { LANGUAGES } from "./text.js";

const DEFAULTS = { variant: "freecell", kind: "winnable", autoplay: true, language: "" };
// Games with rules of their own, from links, share one place and have no statistics.
const place = (variant) => `game:${variant ?? ""}`;

/** Only looking at a game from a link neither wins nor loses it. */
export const wouldCount = ({ variant, code, tag }) =>
  variant && !tag.isCounted && code !== tag.arrivedAs;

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
   * A variant's game, as its summary and its `tag`: whether the statistics have it, and
   * its code if it arrived in a link with moves made.
   */
  game(variant) {
    return this.storage.read(place(variant), ({ tag: { isCounted, arrivedAs }, save }) => {
      const game = this.python("saved", String(save));
      if (game.variant !== variant) throw new Error("It is a game of another variant.");
      return { ...game, tag: { isCounted, arrivedAs } };
    });
  }

  keep({ variant, tag, save }) {
    this.storage.write(place(variant), { tag, save });
  }

  /** Tag a new game, and keep it in place of an old one, which is counted. */
  replace(old, game) {
    if (old) this.count(old);
    game.tag = { isCounted: game.isWon, arrivedAs: game.isStarted ? game.code : null };
    this.keep(game);
  }

  /** Put a game that is won, or being left, in the statistics, if it is not there. */
  count(game) {
    const { variant, save, tag } = game;
    if (wouldCount(game)) {
      // A link has no clock, so the time taken from there on is no record.
      const stats = this.python("recorded", this.#stats(variant), save, !tag.arrivedAs);
      this.storage.write(`stats:${variant}`, stats);
    }
    tag.isCounted = true;
  }

  figures(variant) {
    return this.python("figures", this.#stats(variant));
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
