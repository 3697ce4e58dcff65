// Getting a game onto the table: from a save, a new deal or a link.
//
// A game from a link is only looked at until the player makes a move in it. Until then its
// code stays in the address, nothing is saved, and the player's own game is untouched.

import { pause } from "../dom.js";
import { ask, during, questionsAnswered, report, say } from "../messages.js";
import { Refused } from "../python.js";
import { Searcher } from "../searcher.js";
import { wouldCount } from "../storage/saves.js";
import { text } from "../text.js";

export class Lobby {
  #searcher = new Searcher();
  #stopWaiting = () => {};
  #isAdopting = false;

  constructor(play, dealer) {
    Object.assign(this, { play, dealer, python: play.python, saves: play.saves });
    play.addEventListener("move", () => play.game.link && this.#adopt());
  }

  /** Open the game in the address, or else the one last played, or else a new one. */
  async enter() {
    const code = location.hash.slice(1);
    if (this.play.game) await questionsAnswered();
    if (code && this.#followLink(code)) return;
    const last = this.#gameOf(this.saves.settings.variant);
    if (last) this.#resume(last);
    else await this.deal();
    if (!this.play.game) await this.#atRandom(this.variant);
  }

  /** The variant to deal. A game from a link may have rules that no variant here has. */
  get variant() {
    const { variant } = this.play.game ?? this.saves.settings;
    return Object.hasOwn(this.python("variants"), variant) ? variant : "freecell";
  }

  /** The kind of deal that the player last chose for a variant, such as "hard". */
  kindFor(variant) {
    const kind = this.saves.settings.kinds[variant];
    return this.python("deal_kinds", variant).includes(kind) ? kind : "winnable";
  }

  /** Go on with a variant's game, or start one if none is waiting. */
  async switchTo(variant) {
    const game = this.#gameOf(variant);
    if (game && !game.isWon) this.#resume(game);
    else await this.deal(variant);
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
    return this.#begin(this.python("dealt", variant, number), message);
  }

  restart() {
    return this.#begin(this.python("restarted"));
  }

  link() {
    return new URL(`#${this.play.game.code}`, location).href;
  }

  /** Show the game that a code holds. Returns false if the code is damaged. */
  #followLink(code) {
    let game;
    try {
      game = this.python("linked", code);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      report(text("damagedLink"), error);
      showInAddress(this.play.game?.link?.code);
      return Boolean(this.play.game);
    }
    const own = this.#gameOf(game.variant);
    if (own?.code === game.code) this.#resume(own);
    else this.#lookAt(game);
    return true;
  }

  #lookAt(game) {
    const own = this.#gameOf(this.saves.settings.variant);
    const offers = own ? { backToMine: () => this.#resume(own) } : {};
    // The player did not make the moves that came with the link, so they earn nothing.
    this.#open({ ...game, isCounted: game.isStarted, link: { code: game.code, offers } });
  }

  /** The player has moved in a game from a link. Save it as theirs, or take the move back. */
  async #adopt() {
    if (this.#isAdopting) return;
    const { game } = this.play;
    const own = this.#gameOf(game.variant);
    if (own?.isInProgress) {
      if (game.canFinish) return; // It is as good as over, and not worth another game.
      this.#isAdopting = true;
      await pause(500); // A dialog must not open under the finger that made the move.
      const agrees = this.play.game === game && (await mayLeave(own, "switchTitle", "keepMine"));
      this.#isAdopting = false;
      if (this.play.game !== game) return;
      if (!agrees) return this.#followLink(game.link.code);
    }
    if (own) this.saves.count(own);
    game.link = null;
    this.#settle(game);
    this.play.keep();
    this.play.showStatus(game.isCounted && !game.isWon ? text("notCounted") : "");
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
    const stop = this.#stopWaiting;
    // The player has left the game on the table for another variant, so hide it.
    if (variant !== this.variant) this.play.pause("dealing", this.python("variants")[variant]);
    const number = await during(Promise.race([search, overtaken]), "dealing", seeker);
    if (this.#stopWaiting !== stop) return;
    if (number) await this.numbered(variant, number, text(key));
    if (this.play.pausedFor === "dealing") this.play.refresh();
    if (number !== null) return;
    const offers = { dealAtRandom: () => this.#atRandom(variant) };
    say(text("noDeal"), { tone: "refusal", offers });
  }

  #resume(game) {
    this.#open(game, game.isInProgress ? text("resumed") : "");
  }

  /** Replace the variant's game, if the player agrees to leave it. */
  async #begin(game, message) {
    const asked = this.#gameOf(game.variant);
    if (asked?.isInProgress && !(await mayLeave(asked))) return;
    // Another deal may have arrived, and replaced the game, while the question waited.
    const old = this.#gameOf(game.variant);
    if (old) this.saves.count(old);
    this.#open(game, message);
  }

  /** The player's own game of a variant, or null. */
  #gameOf(variant) {
    this.play.keep();
    return this.saves.game(variant);
  }

  #open(game, message) {
    this.play.keep();
    this.#stopWaiting();
    this.#searcher.callOff();
    this.play.open(game, message);
    if (game.link) showInAddress(game.link.code);
    else this.#settle(game);
  }

  /** Make a game the one that a reload opens, and look for the deal to follow it. */
  #settle({ variant, number }) {
    showInAddress(null);
    this.saves.change({ variant });
    const kind = variant && this.kindFor(variant);
    if (kind && kind !== "random") this.dealer.next(variant, kind, number);
  }
}

function showInAddress(code) {
  history.replaceState(null, "", code ? `#${code}` : location.pathname + location.search);
}

function mayLeave(game, title = "leaveTitle", no = "keepPlaying") {
  const cost = wouldCount(game) ? text(game.canFinish ? "countsAsWin" : "countsAsLoss") : "";
  return ask(text(title), `${text("leaveBody", game)} ${cost}`, { yes: "giveUp", no });
}
