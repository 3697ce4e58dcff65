// The game on the table: each action goes to Python, and its answer is shown and saved.

import { showWin } from "../dialogs/dialogs.js";
import { $, closeDialogs, isDialogOpen } from "../dom.js";
import { announce, during, say, stand } from "../messages.js";
import { wouldCount } from "../storage/saves.js";
import { clock, text } from "../text.js";

// After a win, a good line is shown soon, and par follows if it can be proved.
const SECONDS_FOR_A_LINE = 2;
const SECONDS_FOR_PAR = 20;

/** Fires "change" whenever a game is shown, and "move" after each move of the player's. */
export class Play extends EventTarget {
  /** What Python last gave to show, with `isCounted` (see saves.js) and `link` (lobby.js). */
  game = null;
  /** What the table is being used for instead of play, or null. */
  pausedFor = null;
  /** The move of the hint that is on screen, or null. */
  #hinted = null;
  /** The code of the last game that was proved lost. */
  #lost = null;
  #ticked = performance.now();
  #isClockRunning = false;

  constructor(python, table, saves, searcher) {
    super();
    Object.assign(this, { python, table, saves, searcher });
    setInterval(() => this.#tick(), 250);
    document.addEventListener("visibilitychange", () => this.keep());
  }

  open({ save, isCounted, link }, message) {
    closeDialogs();
    this.#isClockRunning = false;
    this.game = { isCounted, link };
    this.#show(this.python("open", save), message);
    this.keep();
  }

  /** Show the same game afresh, as in another language or after a pause. */
  refresh() {
    this.#show(this.python("view"));
  }

  /** Stop play and the clock until a game is next shown. page.css hides what is not needed. */
  pause(reason, title = this.game.title) {
    this.pausedFor = document.body.dataset.paused = reason;
    $("title").textContent = title;
    this.searcher.callOff();
    stand();
  }

  /** Save the game with its clock, unless it is only being looked at. */
  keep() {
    if (!this.game || this.game.link) return;
    this.#tick();
    this.saves.keep(Object.assign(this.game, this.python("summary")));
  }

  /** What lifting a card picks up. If it cannot be lifted, the player is told why. */
  lift(card) {
    this.table.skip();
    const hand = this.game.hands[card];
    if (!hand) this.#refuse(card);
    return hand;
  }

  tap(card) {
    if (!this.#move("tap", card)) this.#refuse(card);
  }

  drop(card, piles, isDragged) {
    const answer = this.#move("drop", card, piles, isDragged);
    if (answer?.refusal) say(answer.refusal, { tone: "refusal" });
  }

  undo(turns = 1) {
    if (!this.game.canUndo) return;
    const { said } = this.#act("undo", turns);
    announce(turns === 1 ? text("undone", { turn: said }) : "");
  }

  redo() {
    if (this.game.canRedo) this.#act("redo");
  }

  finish() {
    if (this.game.canFinish && !this.game.isWon) this.#act("finish");
  }

  setAutoplay(autoplay) {
    this.saves.change({ autoplay });
    this.#act("autoplay", autoplay);
  }

  /** Suggest a move. Asking again plays it. */
  async hint() {
    if (this.game.isWon || this.game.isStuck) return;
    if (this.#hinted) return void this.#move("play", this.#hinted);
    const hint = await this.#search("thinking", "hint", document.documentElement.lang);
    if (!hint) return;
    if (hint.verdict === "unwinnable") {
      this.#lost = this.game.code;
      return this.showStatus();
    }
    this.suggest(hint.move, hint.sentence);
  }

  /** Show a move as a hint, with an offer to play it. */
  suggest(move, message) {
    const { cards, pile } = this.python("explain", move);
    const onGone = () => {
      this.#hinted = null;
      this.table.mark("hinted", []);
    };
    say(message, { tone: "hint", offers: { playIt: () => this.hint() }, onGone });
    this.#hinted = move;
    this.table.mark("hinted", cards, [pile]);
  }

  async goBack() {
    const turns = await this.#search("lookingBack", "turns_to_undo");
    if (turns === undefined) return;
    if (turns === null) return say(text("noWayBack"), { tone: "refusal" });
    this.undo(turns);
    say(text("wentBack"), { tone: "hint" });
  }

  /** Say how the game stands. A message is shown too, unless the game is over. */
  showStatus(message) {
    const { isWon, isStuck, canFinish, code, link, moves } = this.game;
    const review = moves ? { review: () => $("start-review").click() } : {};
    if (isStuck || code === this.#lost) {
      const offers = moves ? { goBack: () => this.goBack(), ...review } : link?.offers;
      stand(text(isStuck ? "stuck" : "lost"), { tone: "refusal", offers });
    } else if (isWon) {
      const onward = link?.offers ?? { newDeal: () => $("next").click() };
      stand(text(link ? "wonLink" : "youWon"), { offers: { ...review, ...onward } });
    } else if (canFinish || link) {
      stand(text(canFinish ? "canFinish" : "fromLink"), { offers: link?.offers });
    } else stand();
    if (message && !isStuck && !isWon) say(message);
  }

  #move(action, ...args) {
    const answer = this.#act(action, ...args);
    if (answer && !answer.refusal) this.dispatchEvent(new Event("move"));
    return answer;
  }

  #act(action, ...args) {
    this.#tick();
    const answer = this.python(action, ...args);
    if (!answer || answer.refusal) return answer;
    const [wasWon, counts] = [this.game.isWon, wouldCount(this.game)];
    const shown = this.#show(answer);
    if (answer.isWon) this.saves.count(this.game);
    if (!this.game.link) this.saves.keep(this.game);
    announce(answer.said);
    if (answer.isWon && !wasWon) shown.then(() => this.#win(counts));
    return answer;
  }

  #show(view, message) {
    const game = Object.assign(this.game, view);
    const shown = this.table.show(view);
    this.searcher.callOff();
    this.pausedFor = null;
    delete document.body.dataset.paused;
    document.title = `${game.title} · Cell Solitaire`;
    $("title").textContent = game.title;
    $("number").textContent = game.number ? text("dealNumber", game) : "";
    $("moves").textContent = game.moves;
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    $("undo").ariaDisabled = !game.canUndo;
    $("redo").ariaDisabled = !game.canRedo;
    $("hint").ariaDisabled = game.isWon || game.isStuck;
    $("finish").ariaDisabled = game.isWon || !game.canFinish;
    this.#tick();
    this.showStatus(message);
    this.dispatchEvent(new Event("change"));
    return shown;
  }

  #refuse(card) {
    this.table.shake(card);
    if (this.game.isStuck) return this.showStatus();
    say(this.python("why_stuck", card) ?? text("nowhere"), { tone: "refusal" });
  }

  #search(key, name, ...args) {
    const search = this.searcher.ask(name, this.python("code_to_search"), ...args);
    return during(search, key, this.searcher);
  }

  async #win(wasCounted) {
    const { game } = this;
    if (!game.isWon) return;
    const quick = this.searcher.ask("best_line", game.code, SECONDS_FOR_A_LINE);
    await this.table.celebrate();
    if (this.game !== game || !game.isWon || this.pausedFor) return;
    const figures = wasCounted && this.saves.figures(game.variant);
    const showBest = showWin(game, this.python("tick", 0), figures);
    let best = await quick;
    if (best && !best[1]) {
      showBest(best, true);
      const better = await this.searcher.ask("best_line", game.code, SECONDS_FOR_PAR);
      if (better && better[0] <= best[0]) best = better;
    }
    showBest(best ?? [game.strokes, false], false);
  }

  #tick() {
    // The cap keeps a laptop's sleep off the clock.
    const seconds = Math.min((performance.now() - this.#ticked) / 1000, 2);
    this.#ticked = performance.now();
    if (!this.game) return;
    $("time").textContent = clock(this.python("tick", this.#isClockRunning ? seconds : 0));
    const isResting = this.game.link || this.pausedFor || document.hidden || isDialogOpen();
    this.#isClockRunning = this.game.isStarted && !isResting;
  }
}
