// What is remembered: the settings and, for each variant, one game and its statistics.

import { report } from "../messages.js";
import { LANGUAGES, text } from "../text.js";

// `kinds` holds the kind of deal that was last chosen for each variant.
const DEFAULTS = { variant: "freecell", kinds: {}, autoplay: true, language: "" };
// Games with rules of their own, from links, share one place and have no statistics.
const place = (variant) => `game:${variant ?? ""}`;

/**
 * Whether winning or leaving a game would change the statistics. Only a numbered deal of a
 * built-in variant counts, and only once.
 */
export const wouldCount = ({ variant, number, isCounted }) => variant && number && !isCounted;

export class Saves {
  /** The session, once Python has started. The settings are needed sooner. */
  python = null;

  constructor(storage) {
    this.storage = storage;
    const stored = storage.read("settings", checkedSettings, (error) =>
      report(text("damagedSettings"), error),
    );
    this.isFirstVisit = stored === null;
    this.settings = { ...DEFAULTS, ...stored };
  }

  change(settings) {
    this.storage.write("settings", Object.assign(this.settings, settings));
  }

  /** A variant's game, as session.py summarises it, with `isCounted`; or null. */
  game(variant) {
    const check = ({ save, tag }) => {
      const game = this.python("saved", String(save));
      if (game.variant !== variant) throw new Error("It is a game of another variant.");
      // Release 0.2.0 marked a game that came in a link, with moves made, by `arrivedAs`.
      return { ...game, isCounted: Boolean(tag.isCounted || tag.arrivedAs) };
    };
    return this.storage.read(place(variant), check, this.#reporter("damagedGame", variant));
  }

  keep({ variant, save, isCounted = false }) {
    this.storage.write(place(variant), { tag: { isCounted }, save });
  }

  /** Put a game that is won, or being left, in the statistics, if it belongs there. */
  count(game) {
    const { variant, save } = game;
    if (wouldCount(game)) {
      this.storage.write(`stats:${variant}`, this.python("recorded", this.#stats(variant), save));
    }
    game.isCounted = true;
  }

  figures(variant) {
    return this.python("figures", this.#stats(variant));
  }

  #stats(variant) {
    const check = (stats) => this.python("figures", String(stats)) && String(stats);
    return this.storage.read(`stats:${variant}`, check, this.#reporter("damagedStats", variant));
  }

  #reporter(key, variant) {
    return (error) => {
      const title = this.python("variants")[variant] ?? text("ownRules");
      report(text(key, { title }), error);
    };
  }
}

// Release 0.2.0 stored one `kind` for all variants. It now applies to the one last played.
function checkedSettings({ variant, kind, kinds = { [variant]: kind }, autoplay, language }) {
  const isLanguage = language === "" || Object.hasOwn(LANGUAGES, language);
  const isVariant = variant === null || typeof variant === "string";
  if (isVariant && isLanguage && typeof autoplay === "boolean") {
    return { variant, kinds: { ...kinds }, autoplay, language };
  }
  throw new Error("These are not the game's settings.");
}
