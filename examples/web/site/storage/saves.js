// What is remembered: the settings and, for each variant, one game and its statistics.

import { report } from "../questions.js";
import { counted, LANGUAGES, text } from "../text.js";
import { keepView, keptView } from "./kept-view.js";
import { Losses } from "./losses.js";
import { PuzzleRecord } from "./puzzle-record.js";

// `kinds` holds the kind of deal that was last chosen for each variant.
const DEFAULTS = { variant: "freecell", kinds: {}, autoplay: true, language: "" };
// Games with rules of their own, from links, share one place and have no statistics.
const place = (variant) => `game:${variant ?? ""}`;

/**
 * Whether winning or leaving a game would change the statistics. Only a numbered deal of a
 * built-in variant counts, and only once.
 */
export const wouldCount = ({ variant, number, isCounted }) => variant && number && !isCounted;

/** A game as a question names it, such as "FreeCell, deal 3, 6 moves". */
export function nameOf(game) {
  const deal = game.number ? [text("ofDeal", game)] : [];
  return [game.title, ...deal, counted("moveCount", game.moves)].join(", ");
}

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
    this.losses = new Losses(storage);
    this.puzzles = new PuzzleRecord(storage, (error) => report(text("damagedPuzzles"), error));
  }

  change(settings) {
    this.storage.write("settings", Object.assign(this.settings, settings));
  }

  /** A variant's game, as views.py summarises it, with `isCounted`; or null. */
  game(variant) {
    const check = (stored) => this.checkedGame(variant, stored);
    return this.storage.read(place(variant), check, this.#reporter("damagedGame", variant));
  }

  /** The same, from a value that was stored. Throws if that is damaged. */
  checkedGame(variant, { save, tag }) {
    const game = this.python("saved", String(save));
    if (game.variant !== variant) throw new Error("It is a game of another variant.");
    return { ...game, isCounted: Boolean(tag.isCounted) };
  }

  keep({ variant, save, isStarted, isCounted = false }) {
    this.storage.write(place(variant), { tag: { isCounted }, save });
    if (isStarted) this.storage.protect();
  }

  /** Keep the game on the table, and its view for the next visit to show while Python starts. */
  keepInView(game) {
    this.keep(game);
    keepView(this.storage, game);
  }

  /** The kept view, if it is of the very save that will be opened; or null. */
  lastView() {
    const view = keptView(this.storage);
    return view && view.save === this.storage.peek(place(this.settings.variant))?.save
      ? view
      : null;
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

function checkedSettings({ variant, kinds, autoplay, language }) {
  const isLanguage = language === "" || Object.hasOwn(LANGUAGES, language);
  const isVariant = variant === null || typeof variant === "string";
  if (isVariant && isLanguage && typeof autoplay === "boolean") {
    return { variant, kinds: { ...kinds }, autoplay, language };
  }
  throw new Error("These are not the game's settings.");
}
