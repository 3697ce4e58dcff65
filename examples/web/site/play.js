// The game on the table: each action goes to Python, and its answer is shown and saved.

import { showWin } from "./dialogs.js";
import { $, isDialogOpen } from "./dom.js";
import { announce, during, say } from "./messages.js";
import { clock, text } from "./text.js";

// After a win, a good line is shown soon, and par follows if it can be proved.
const SECONDS_FOR_A_LINE = 2;
const SECONDS_FOR_PAR = 20;

export class Play extends EventTarget {
  /** What Python last gave to show, with the `tag` that Saves explains. */
  game = null;
  #ticked = performance.now();
  #isClockRunning = false;

  constructor(python, table, saves, searcher) {
    super();
    Object.assign(this, { python, table, saves, searcher });
    setInterval(() => this.#tick(), 250);
    document.addEventListener("visibilitychange", () => this.keep());
  }

  /** Put a game from Saves on the table. */
  open({ save, tag }, message) {
    this.#isClockRunning = false;
    this.game = { tag };
    this.#show(this.python("open", save), message);
  }

  /** Show the same game afresh, as in another language. */
  refresh() {
    this.#show(this.python("view"));
  }

  /** Save the game with its clock. */
  keep() {
    if (!this.game) return;
    this.#tick();
    this.saves.keep(Object.assign(this.game, this.python("summary")));
  }

  /** What lifting a card picks up. If it cannot be lifted, the player is told why. */
  lift(card) {
    this.table.skip();
    const hand = this.game.hands[card];
    if (!hand) this.#refuse(card, this.python("why_stuck", card));
    return hand;
  }

  tap(card) {
    if (!this.#act("tap", card)) this.#refuse(card, text("nowhere"));
  }

  drop(card, piles, isDragged) {
    const answer = this.#act("drop", card, piles, isDragged);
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
    if (this.hinted) return void this.#act("play", this.hinted);
    const hint = await this.#search("hint", "thinking");
    if (!hint) return;
    if (hint.verdict === "unwinnable") return this.#offerWayBack("lost");
    const { sentence, cards, pile } = this.python("explain", hint.move);
    this.hinted = hint.move;
    this.table.mark("hinted", cards, [pile]);
    const message = text(hint.verdict === "winnable" ? "hintWins" : "hintUnsure", { sentence });
    say(message, { tone: "hint", offer: ["playIt", () => this.hint()] });
  }

  async goBack() {
    const turns = await this.#search("turns_to_undo", "lookingBack");
    if (turns === undefined) return;
    if (turns === null) return say(text("noWayBack"), { tone: "refusal" });
    this.undo(turns);
    say(text("wentBack"), { tone: "hint" });
  }

  #act(action, ...args) {
    this.#tick();
    const answer = this.python(action, ...args);
    if (!answer || answer.refusal) return answer;
    const wasWon = this.game.isWon;
    const shown = this.#show(answer);
    if (answer.isWon) this.saves.count(this.game);
    this.saves.keep(this.game);
    announce(answer.said);
    if (answer.isWon && !wasWon) shown.then(() => this.#win());
    return answer;
  }

  #show(view, message) {
    const game = Object.assign(this.game, view);
    const shown = this.table.show(view);
    this.searcher.drop();
    this.hinted = null;
    this.table.mark("hinted", []);
    document.title = `${game.title} · Cell Solitaire`;
    $("title").textContent = game.title;
    $("number").textContent = game.number ? text("dealNumber", game) : "";
    $("moves").textContent = game.moves;
    $("autoplay").checked = game.autoplay;
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    $("undo").ariaDisabled = !game.canUndo;
    $("redo").ariaDisabled = !game.canRedo;
    $("hint").ariaDisabled = game.isWon || game.isStuck;
    $("finish").ariaDisabled = game.isWon || !game.canFinish;
    this.#tick();
    if (game.isStuck) this.#offerWayBack("stuck");
    else if (game.isWon) say(text("youWon"));
    else say(game.canFinish ? text("canFinish") : message);
    this.dispatchEvent(new Event("change"));
    return shown;
  }

  #refuse(card, sentence) {
    this.table.shake(card);
    say(sentence, { tone: "refusal" });
  }

  #offerWayBack(key) {
    say(text(key), {
      tone: "refusal",
      offer: this.game.canUndo && ["goBack", () => this.goBack()],
    });
  }

  #search(name, key) {
    const search = this.searcher.ask(name, this.game.code);
    return during(search, key, this.searcher);
  }

  async #win() {
    const { game } = this;
    if (!game.isWon) return;
    const quick = this.searcher.ask("best_line", game.code, SECONDS_FOR_A_LINE);
    await this.table.celebrate();
    if (!this.game.isWon) return;
    const figures = game.variant && this.saves.figures(game.variant);
    const showBest = showWin(game, this.python("tick", 0), figures);
    const best = await quick;
    showBest(best ?? [game.strokes, false]);
    if (!best || best[1]) return;
    const better = await this.searcher.ask("best_line", game.code, SECONDS_FOR_PAR);
    if (better && better[0] <= best[0]) showBest(better);
  }

  #tick() {
    // The cap keeps a laptop's sleep off the clock.
    const seconds = Math.min((performance.now() - this.#ticked) / 1000, 2);
    this.#ticked = performance.now();
    if (!this.game) return;
    $("time").textContent = clock(this.python("tick", this.#isClockRunning ? seconds : 0));
    this.#isClockRunning = this.game.isStarted && !document.hidden && !isDialogOpen();
  }
}
