// Getting a game onto the table: from a save, a new deal or a link.

import { ask, during, report, say } from "./messages.js";
import { Refused } from "./python.js";
import { text } from "./text.js";

export class Lobby {
  #asked = 0;

  constructor(play, dealer) {
    const { python, saves, searcher } = play;
    Object.assign(this, { play, dealer, python, saves, searcher });
  }

  /** Begin with the game in the address, or else the one last played. */
  async enter() {
    const { variant } = this.saves.settings;
    const isKnown = Object.hasOwn(this.python("variants"), variant);
    this.#resume(variant);
    await this.followLink();
    const name = isKnown ? variant : "freecell";
    if (!this.play.game) await this.switchTo(name);
    if (!this.play.game) await this.numbered(name, null, text("mayBeLost"));
  }

  /** Go on with a variant's game, or start one if none is waiting. */
  async switchTo(variant) {
    this.#asked += 1;
    this.play.keep();
    if (!this.#resume(variant)) await this.deal(variant);
  }

  /** The kind of deal that the player chose, if the variant has it. */
  kindFor(variant) {
    const { kind } = this.saves.settings;
    return this.python("deal_kinds", variant).includes(kind) ? kind : "winnable";
  }

  async deal(variant) {
    const kind = this.kindFor(variant);
    if (kind === "random") return this.numbered(variant, null, text("mayBeLost"));
    await this.#await(variant, this.dealer, this.dealer.take(variant, kind), `${kind}Deal`);
  }

  daily(variant) {
    const now = new Date();
    const day = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const search = this.searcher.ask("daily_deal", variant, day);
    return this.#await(variant, this.searcher, search, "dailyDeal");
  }

  /** Start a deal by number, or at random for null. Throws Refused for no such deal. */
  numbered(variant, number, message) {
    const game = this.python("dealt", variant, number, this.saves.settings.autoplay);
    return this.#begin({ ...game, counts: true }, message);
  }

  restart() {
    return this.#begin({ ...this.python("restarted"), counts: true });
  }

  link() {
    return new URL(`#${this.play.game.code}`, location).href;
  }

  async followLink() {
    const code = location.hash.slice(1);
    if (!code) return;
    try {
      const game = this.python("linked", code);
      const saved = this.saves.game(game.variant);
      // Moves that came with the link may be another player's, so they earn no record.
      if (saved?.code === game.code) this.#open(saved);
      else await this.#begin({ ...game, counts: !game.isStarted }, text("fromLink"));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      report("damagedLink", error);
    }
    // From here on, a reload should go on with the game and not go back to the link.
    history.replaceState(null, "", location.pathname + location.search);
  }

  async #await(variant, seeker, search, key) {
    const asked = ++this.#asked;
    const number = await during(search, "dealing", () => seeker.callOff());
    if (asked !== this.#asked) return;
    if (number) await this.numbered(variant, number, text(key));
    if (number !== null) return;
    const atRandom = () => this.numbered(variant, null, text("mayBeLost"));
    say(text("noDeal"), { tone: "refusal", offer: ["dealAtRandom", atRandom] });
  }

  #resume(variant) {
    const saved = this.saves.game(variant);
    if (saved && !saved.isWon) this.#open(saved, saved.isStarted ? text("resumed") : "");
    return saved && !saved.isWon;
  }

  /** Replace the variant's game, if the player agrees to leave it. */
  async #begin(game, message) {
    this.#asked += 1;
    if (this.#leaving(game.variant)?.isInProgress && !(await this.#mayLeave(game))) return;
    const old = this.#leaving(game.variant);
    if (old) this.saves.count(old);
    game.id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    if (!this.saves.keep(game, old?.id)) report("otherTab");
    this.#open(game, message);
  }

  #leaving(variant) {
    this.play.keep();
    return this.play.game?.variant === variant ? this.play.game : this.saves.game(variant);
  }

  #mayLeave({ variant }) {
    const old = this.#leaving(variant);
    const cost = old.counts && variant ? text(old.canFinish ? "countsAsWin" : "countsAsLoss") : "";
    const body = `${text("leaveBody", old)} ${cost}`;
    return ask(text("leaveTitle"), body, { yes: "giveUp", no: "keepPlaying" });
  }

  #open(game, message) {
    this.saves.change({ variant: game.variant });
    this.play.open(game, message);
    this.#lookAhead(game.variant);
  }

  #lookAhead(variant) {
    const kind = variant && this.kindFor(variant);
    // A failure here is met again, and reported, when the deal is asked for.
    if (kind && kind !== "random") this.dealer.lookAhead(variant, kind).catch(() => {});
  }
}
