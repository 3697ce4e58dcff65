// Puzzles: finding one, following the player through it, and showing its answer.
//
// The puzzle on the table is in the address, so a reload or a link opens it as a puzzle.

import { $, closeDialogs } from "../dom.js";
import { during, say, stand } from "../messages.js";
import { readAddress, showInAddress } from "../play/address.js";
import { Dealer } from "../play/dealer.js";
import { showTitle } from "../play/heading.js";
import { Refused } from "../python.js";
import { report } from "../questions.js";
import { warmUp } from "../searcher.js";
import { text } from "../text.js";
import { Exercise } from "./exercise.js";

// If the search for the next puzzle takes longer than this, another worker starts to judge moves.
const SHARED_WORKER_MS = 1000;

export class Puzzles extends Exercise {
  /** The puzzle on the table, or null: its summary from views.py, and later its aim. */
  puzzle = null;
  #wanted = null;

  constructor(python, play, lobby) {
    super(python, play.table);
    Object.assign(this, { play, lobby, record: play.saves.puzzles });
    this.dealer = new Dealer(play.saves.storage, "puzzle", (_, code) => python("linked", code));
    for (const event of ["change", "pause"]) {
      play.addEventListener(event, () => /puzzle|seeking/.test(play.pausedFor) || this.close());
    }
  }

  /** The variant of the next puzzle. */
  get variant() {
    return this.puzzle?.variant ?? this.lobby.variant;
  }

  /** Go on to another puzzle, of the length that the player last chose. */
  async next() {
    const { variant, puzzle: last } = this;
    const wanted = this.dealer.next(variant, this.record.strokes, last?.code);
    this.#wanted = wanted;
    super.close();
    this.lobby.callOff();
    this.play.pause("seeking");
    const code = await during(wanted, "seekingPuzzle", this.dealer);
    if (this.#wanted !== wanted) return;
    if (code) return this.open(code);
    this.play.refresh();
    if (code === null) say(text("noPuzzle"), { tone: "refusal" });
  }

  /** Put a puzzle on the table. A link can hold any game, so a search finds what its aim is. */
  async open(code) {
    let linked;
    try {
      linked = this.python("linked", code);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return this.#turnDown("damagedLink", error);
    }
    closeDialogs();
    this.lobby.callOff();
    this.play.pause("puzzle");
    this.#wanted = null;
    this.puzzle = { ...linked, isFirstTry: !this.record.counted.includes(linked.code) };
    showInAddress(linked.code, { isPuzzle: true });
    this.python("prefer_autoplay", true);
    this.game = this.python("open", linked.save);
    if (await this.refresh()) this.#findAhead();
  }

  /** Show the puzzle afresh, as in another language. Resolves to whether that was done. */
  async refresh() {
    const { puzzle } = this;
    const view = this.acceptedView();
    this.game = view;
    this.table.show(view);
    this.#showHeading();
    const aim = await this.search("aim", puzzle.save, document.documentElement.lang);
    if (this.game !== view) return false;
    if (!aim) return this.#turnDown(aim === null && "notAPuzzle");
    Object.assign(puzzle, aim);
    this.table.board = this;
    this.#showStatus();
    return true;
  }

  close() {
    super.close();
    if (this.puzzle && readAddress().isPuzzle) showInAddress(this.play.game.link?.code);
    this.puzzle = this.#wanted = null;
  }

  /** Show the next move of the answer, and each one after it in turn. Asking again plays it. */
  async answer() {
    const { game, puzzle } = this;
    if (this.table.board !== this || game.isWon) return;
    if (this.suggested) return void this.move("play", this.suggested);
    this.#fail();
    puzzle.isAnswerShown = true;
    const move = await this.search("first_move", this.python("save_to_search"));
    if (move && this.game === game) this.suggest(move, this.python("explain", move).sentence);
  }

  verdictOn(save, move) {
    const before = this.game.strokes - this.game.lastMove.isStroke;
    return this.search("judge", save, move, this.puzzle.strokes - before);
  }

  async onVerdict(verdict, shown) {
    if (verdict !== "best") return this.#fail();
    const { game, puzzle } = this;
    if (game.canFinish) this.record.count(puzzle.code, puzzle.isFirstTry);
    this.#showStatus();
    if (!game.canFinish) {
      return puzzle.isAnswerShown ? this.answer() : say(text("tryRight"), { tone: "hint" });
    }
    this.table.lock();
    await shown;
    if (this.game === game) this.show(this.python("finish"));
  }

  #fail() {
    this.puzzle.isFirstTry = false;
    this.record.count(this.puzzle.code, false);
  }

  #showStatus() {
    const { sentence, isFirstTry, isAnswerShown } = this.puzzle;
    this.#showHeading();
    if (!this.game.canFinish) return stand(sentence);
    const ending = isAnswerShown ? "answered" : isFirstTry ? "solvedAtOnce" : "solved";
    stand(text(ending), { tone: "hint", offers: { nextPuzzle: () => this.next() } });
  }

  #showHeading() {
    const { title, strokes, canFinish } = this.game;
    showTitle(title, text("puzzle"));
    $("puzzle-strokes").textContent = `${strokes} / ${this.puzzle.strokes ?? "…"}`;
    $("puzzles-solved").textContent = this.record.solved;
    $("answer").ariaDisabled = canFinish;
  }

  async #findAhead() {
    const timer = setTimeout(warmUp, SHARED_WORKER_MS);
    await this.dealer.next(this.variant, this.record.strokes, this.puzzle.code);
    clearTimeout(timer);
  }

  /** Go back to the game, with a report if there is a string to say why. */
  #turnDown(key, error) {
    if (key) report(text(key), error);
    this.play.refresh();
    showInAddress(this.play.game.link?.code);
    return false;
  }
}
