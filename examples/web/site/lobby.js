// Getting a game onto the table: from a save, a new deal or a link.

import { ask, during, report, say } from "./messages.js";
import { Refused } from "./python.js";
import { wouldCount } from "./saves.js";
import { Searcher } from "./searcher.js";
import { text } from "./text.js";

export class Lobby {
  #searcher = new Searcher();
  #stopWaiting = () => {};

  constructor(play, dealer) {
    Object.assign(this, { play, dealer, python: play.python, saves: play.saves });
  }

  /** Begin with the game in the address, or else the one last played, or else any. */
  async enter() {
    this.#resume(this.saves.settings.variant);
    await this.followLink();
    if (!this.play.game) await this.switchTo(this.variant);
    if (!this.play.game) await this.#atRandom(this.variant);
  }

  /** The variant to deal. A game from a link may be of none that is known here. */
  get variant() {
    const { variant } = this.play.game ?? this.saves.settings;
    return Object.hasOwn(this.python("variants"), variant) ? variant : "freecell";
  }

  /** The kind of deal that the player chose, if the variant has it. */
  kindFor(variant) {
    const { kind } = this.saves.settings;
    return this.python("deal_kinds", variant).includes(kind) ? kind : "winnable";
  }

  /** Go on with a variant's game, or start one if none is waiting. */
  async switchTo(variant) {
    if (!this.#resume(variant)) await this.deal(variant);
  }

  deal(variant = this.variant) {
    const kind = this.kindFor(variant);
    if (kind === "random") return this.#atRandom(variant);
    return this.#waitFor(this.dealer.next(variant, kind), this.dealer, variant, `${kind}Deal`);
  }

  daily() {
    const now = new Date();
    const day = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const search = this.#searcher.ask("daily_deal", this.variant, day);
    return this.#waitFor(search, this.#searcher, this.variant, "dailyDeal");
  }

  /** Start a deal by its number. Throws Refused, at once, if there is no such deal. */
  numbered(variant, number, message) {
    const game = this.python("dealt", variant, number, this.saves.settings.autoplay);
    return this.#begin(game, message);
  }

  restart() {
    return this.#begin(this.python("restarted"));
  }

  link() {
    return new URL(`#${this.play.game.code}`, location).href;
  }

  async followLink() {
    const code = location.hash.slice(1);
    if (!code) return;
    try {
      const game = this.python("linked", code);
      const own = this.#gameOf(game.variant);
      if (own?.code === game.code) this.#open(own);
      else await this.#begin(game, text("fromLink"));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      report("damagedLink", error);
    }
    // From here on, a reload should go on with the game and not go back to the link.
    history.replaceState(null, "", location.pathname + location.search);
  }

  #atRandom(variant) {
    return this.numbered(variant, null, text("mayBeLost"));
  }

  /** Start the deal that a search finds, unless the player chooses another meanwhile. */
  async #waitFor(search, seeker, variant, key) {
    this.#stopWaiting();
    const overtaken = new Promise((resolve) => {
      this.#stopWaiting = resolve;
    });
    const number = await during(Promise.race([search, overtaken]), "dealing", seeker);
    if (number) await this.numbered(variant, number, text(key));
    if (number !== null) return;
    say(text("noDeal"), {
      tone: "refusal",
      offer: ["dealAtRandom", () => this.#atRandom(variant)],
    });
  }

  #resume(variant) {
    const game = this.#gameOf(variant);
    if (game && !game.isWon) this.#open(game, game.isStarted ? text("resumed") : "");
    return game && !game.isWon;
  }

  /** Replace the variant's game, if the player agrees to leave it. */
  async #begin(game, message) {
    const old = this.#gameOf(game.variant);
    if (old?.isInProgress && !(await mayLeave(old))) return;
    this.saves.replace(old, game);
    this.#open(game, message);
  }

  #gameOf(variant) {
    this.play.keep();
    return this.play.game?.variant === variant ? this.play.game : this.saves.game(variant);
  }

  #open(game, message) {
    const { variant, number } = game;
    this.#stopWaiting();
    this.#searcher.callOff();
    this.saves.change({ variant });
    this.play.open(game, message);
    const kind = variant && this.kindFor(variant);
    if (kind && kind !== "random") this.dealer.next(variant, kind, number);
  }
}

function mayLeave(game) {
  const cost = wouldCount(game) ? text(game.canFinish ? "countsAsWin" : "countsAsLoss") : "";
  const body = `${text("leaveBody", game)} ${cost}`;
  return ask(text("leaveTitle"), body, { yes: "giveUp", no: "keepPlaying" });
}
