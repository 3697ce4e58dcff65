// The player's game: each action goes to Python, and its answer is shown and saved.

import { showWin } from "../dialogs/win.js";
import { $, isDialogOpen, keepingFocus } from "../dom.js";
import { announce, during, say, stand } from "../messages.js";
import { Searcher } from "../searcher.js";
import { dealOf } from "../storage/losses.js";
import { wouldCount } from "../storage/saves.js";
import { clock, text } from "../text.js";
import { improveBestLine } from "./best-line.js";
import { Board } from "./board.js";
import { showHeading } from "./heading.js";

// A second press of Hint that comes this long before the hint itself was meant to play it.
const EAGER_MS = 500;

/**
 * Fires "change" whenever the game is shown, "open" when it is another game, "move" after each
 * move of the player's, and "pause". Its `game` also has `isCounted` (see saves.js) and `link`
 * (see lobby.js).
 */
export class Play extends Board {
  /** What the table is being used for instead of play, or null. */
  pausedFor = null;
  #searcher = new Searcher();
  /** While a hint is being sought: when Hint was last pressed again, if it was. */
  #awaitedHint = null;
  #ticked = performance.now();
  #isClockRunning = false;

  constructor(python, table, saves) {
    super(python, table);
    this.saves = saves;
    setInterval(() => this.#tick(), 250);
    document.addEventListener("visibilitychange", () => this.keep());
  }

  open({ save, isCounted, link }, message) {
    $("win-dialog").close();
    this.#isClockRunning = false;
    this.game = { isCounted, link };
    this.#show(this.python("open", save), message);
    this.keep();
    this.dispatchEvent(new Event("open"));
  }

  /** Show the same game afresh, as in another language or after a pause. */
  refresh() {
    this.#show(this.python("view"));
  }

  /** Stop play and the clock until the game is next shown. The styles hide what is not needed. */
  pause(reason) {
    this.pausedFor = reason;
    keepingFocus(() => Object.assign(document.body.dataset, { paused: reason }));
    this.#searcher.callOff();
    this.table.lock();
    stand();
    this.dispatchEvent(new Event("pause"));
  }

  /** Save the game with its clock, unless it is only being looked at. */
  keep() {
    if (!this.game || this.game.link) return;
    this.#tick();
    this.saves.keepInView(Object.assign(this.game, this.python("summary")));
  }

  move(action, ...args) {
    const answer = this.#act(action, ...args);
    if (answer && !answer.refusal) this.dispatchEvent(new Event("move"));
    return answer;
  }

  refuse(card) {
    super.refuse(card);
    if (this.game.isStuck) this.showStatus();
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
    if (!autoplay) this.saves.losses.forgetThoseWithAutoplay();
    this.#act("autoplay", autoplay);
  }

  /** Suggest a move. Asking again plays it. */
  async hint() {
    if (this.game.isWon || this.game.isStuck) return;
    if (this.suggested) return void this.move("play", this.suggested);
    if (this.#awaitedHint) {
      this.#awaitedHint.pressedAgain = performance.now();
      return;
    }
    const awaited = { pressedAgain: -Infinity };
    this.#awaitedHint = awaited;
    const hint = await this.#search("thinking", "hint", document.documentElement.lang);
    this.#awaitedHint = null;
    if (!hint) return;
    if (hint.isLost) {
      if (hint.isDealLost) this.saves.losses.add(dealOf(this.game), false);
      else this.saves.losses.add(this.game.line, this.saves.settings.autoplay);
      this.showStatus();
    } else if (!hint.move) say(hint.sentence, { tone: "refusal" });
    else if (performance.now() - awaited.pressedAgain < EAGER_MS) this.move("play", hint.move);
    else this.suggest(hint.move, hint.sentence);
  }

  async goBack() {
    const way = await this.#search("lookingBack", "way_back");
    if (way === undefined) return;
    if (way === null) return say(text("noWayBack"), { tone: "refusal", offers: { newDeal } });
    const [turns, autoplay] = way;
    const isAutoplayToBlame = this.saves.settings.autoplay && !autoplay;
    if (turns) this.undo(turns);
    if (isAutoplayToBlame) this.setAutoplay(false);
    say(text(isAutoplayToBlame ? "wentBackByHand" : "wentBack"), { tone: "hint" });
  }

  /** Say how the game stands. A message is shown too, unless the game is over. */
  showStatus(message) {
    const { isWon, isStuck, canFinish, line, link, moves } = this.game;
    const { losses } = this.saves;
    const review = moves ? { review: () => $("start-review").click() } : {};
    const isLost = !canFinish && (isStuck || losses.has(line));
    if (isLost) {
      const isDealLost = losses.has(dealOf(this.game));
      const wayBack = { goBack: () => this.goBack(), ...review };
      const offers = moves && !isDealLost ? wayBack : { ...link?.offers, newDeal };
      const key = isStuck ? "stuck" : "lost";
      stand(text(isDealLost ? "lostDeal" : key), { tone: "refusal", offers });
    } else if (isWon) {
      const onward = link?.offers ?? { newDeal };
      stand(text(link ? "wonLink" : "youWon"), { offers: { ...review, ...onward } });
    } else if (canFinish || link) {
      stand(text(canFinish ? "canFinish" : "fromLink"), { offers: link?.offers });
    } else stand();
    if (message && !isLost && !isWon) say(message);
  }

  #act(action, ...args) {
    this.#tick();
    const answer = this.python(action, ...args);
    if (!answer || answer.refusal) return answer;
    const [wasWon, counts] = [this.game.isWon, wouldCount(this.game)];
    const shown = this.#show(answer);
    if (answer.isWon) this.saves.count(this.game);
    if (!this.game.link) this.saves.keepInView(this.game);
    announce(answer.said);
    if (answer.isWon && !wasWon) shown.then(() => this.#win(counts));
    return answer;
  }

  #show(view, message) {
    Object.assign(this.game, view);
    const shown = this.table.show(view, this);
    this.#searcher.callOff();
    this.pausedFor = null;
    keepingFocus(() => delete document.body.dataset.paused);
    showHeading(this.game);
    this.#tick();
    this.showStatus(message);
    this.dispatchEvent(new Event("change"));
    return shown;
  }

  #search(key, name, ...args) {
    const search = this.#searcher.ask(name, this.python("save_to_search"), ...args);
    return during(search, key, this.#searcher);
  }

  async #win(wasCounted) {
    const { game } = this;
    if (!game.isWon) return;
    const quick = improveBestLine(game, this.#searcher);
    await this.table.celebrate();
    if (this.game !== game || !game.isWon || this.pausedFor) return;
    const showBest = showWin(game, wasCounted && this.saves.figures(game.variant));
    let best = await quick;
    if (best && !best.isFinal) {
      showBest(best);
      best = (await improveBestLine(game, this.#searcher)) ?? best;
    }
    showBest({ strokes: game.strokes, ...best, isFinal: true });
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

const newDeal = () => $("next").click();
