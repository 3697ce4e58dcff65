// Getting a game onto the table: from a save, a new deal or a link.
//
// A game from a link is only looked at until the player makes a move in it. Until then its
// code stays in the address, nothing is saved, and the player's own game is untouched.

import { during, say } from "../messages.js";
import { Refused } from "../python.js";
import { ask, report } from "../questions.js";
import { Searcher } from "../searcher.js";
import { nameOf, wouldCount } from "../storage/saves.js";
import { text, today } from "../text.js";
import { showInAddress } from "./address.js";
import { Dealer } from "./dealer.js";
import { showTitle } from "./heading.js";

export class Lobby {
  /** On a first visit, the number of a FreeCell deal that can be won. */
  firstDeal = null;
  #searcher = new Searcher();
  #stopWaiting = () => {};
  #isAdopting = false;

  constructor(play) {
    Object.assign(this, { play, python: play.python, saves: play.saves });
    const check = (variant, number) => {
      if (!Number.isInteger(number)) throw new Error("It is not a whole number.");
      return this.python("dealt", variant, number);
    };
    this.dealer = new Dealer(this.saves.storage, "deal", check);
    play.addEventListener("move", () => play.game.link && this.#adopt());
  }

  /** Open the game of a link's code, or else the one last played, or else a new one. */
  async enter(code) {
    if (code && this.#followLink(code)) return;
    const last = this.#lastGame();
    if (last) this.#resume(last);
    else if (this.firstDeal) await this.numbered("freecell", this.firstDeal, text("winnableDeal"));
    else await this.deal();
    if (!this.play.game) await this.#atRandom(this.variant);
  }

  /** The variant to deal. */
  get variant() {
    return this.#builtIn((this.play.game ?? this.saves.settings).variant);
  }

  /** The kind of deal that the player last chose for a variant, such as "hard". */
  kindFor(variant) {
    const kind = this.saves.settings.kinds[variant];
    return this.python("deal_kinds", variant).includes(kind) ? kind : "winnable";
  }

  /** Go on with a variant's game, or start one if none is waiting. Null is a link's own rules. */
  async switchTo(variant) {
    const game = this.#gameOf(variant);
    if (game && !(variant && game.isWon)) this.#resume(game);
    else await this.deal(this.#builtIn(variant));
  }

  deal(variant = this.variant) {
    const kind = this.kindFor(variant);
    if (kind === "random") return this.#atRandom(variant);
    return this.#waitFor(this.dealer.next(variant, kind), this.dealer, variant, `${kind}Deal`);
  }

  daily() {
    const search = this.#searcher.ask("daily_deal", this.variant, today());
    return this.#waitFor(search, this.#searcher, this.variant, "dailyDeal");
  }

  /** Start a deal by its number, or go on with it. Throws Refused if there is no such deal. */
  numbered(variant, number, message) {
    const game = this.python("dealt", variant, number);
    const own = this.#gameOf(variant);
    if (own?.isInProgress && own.number === number) return this.#resume(own);
    return this.#begin(game, message);
  }

  restart() {
    return this.#begin(this.python("restarted"));
  }

  /** Let `change` replace saved games, and then show the one that is saved in this game's place. */
  reopenAfter(change) {
    const { link, variant } = this.play.game;
    this.play.keep();
    change();
    if (link) return this.#followLink(link.code);
    // Nothing may save the game on the table in between.
    this.play.open(this.saves.game(variant));
  }

  /** Drop any deal that is still being sought. */
  callOff() {
    this.#stopWaiting();
    this.#searcher.callOff();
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
    const own = this.#lastGame();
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
      const agrees = await this.#mayGiveUp(own);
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
    if (variant !== this.variant) {
      this.play.pause("dealing");
      showTitle(this.python("variants")[variant]);
    }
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
    if (asked?.isInProgress && !(await this.#mayGiveUp(asked))) return;
    // Another deal may have arrived, and replaced the game, while the question waited.
    const old = this.#gameOf(game.variant);
    if (old) this.saves.count(old);
    this.#open(game, message);
  }

  /** Ask about one of the player's own games, which may not be the one on the table. */
  async #mayGiveUp(own) {
    const { link, variant } = this.play.game;
    const isOnTable = !link && variant === own.variant;
    const [title, no] = isOnTable ? ["leaveTitle", "keepPlaying"] : ["switchTitle", "keepMine"];
    const sentences = [text(isOnTable ? "leaveBody" : "switchBody", { title: nameOf(own) })];
    if (wouldCount(own)) sentences.push(text(own.canFinish ? "countsAsWin" : "countsAsLoss"));
    return (await ask(text(title), sentences.join(" "), { yes: "giveUp", no })) === "yes";
  }

  /** A link may bring rules that no variant here has. FreeCell is then dealt in their place. */
  #builtIn(variant) {
    return Object.hasOwn(this.python("variants"), variant) ? variant : "freecell";
  }

  /** The game last played or, if that is gone, the one that a new deal would replace. */
  #lastGame() {
    const { variant } = this.saves.settings;
    return this.#gameOf(variant) ?? this.#gameOf(this.#builtIn(variant));
  }

  /** The player's own game of a variant, or null. */
  #gameOf(variant) {
    this.play.keep();
    return this.saves.game(variant);
  }

  #open(game, message) {
    this.play.keep();
    this.callOff();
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
