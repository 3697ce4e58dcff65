// The review: a summary, and then the game on the table step by step, with a grade for each move.
//
// Step n shows the board after n moves, with an arrow for the move that came next. The game
// itself does not change unless the player chooses to play on from a step.

import { $, closeDialogs, element, isDialogOpen, keepingFocus } from "../dom.js";
import { announce, say } from "../messages.js";
import { improveBestLine } from "../play/best-line.js";
import { Searcher } from "../searcher.js";
import { labelled, text } from "../text.js";
import { drawGraph, listenToGraph, markInGraph } from "./graph.js";
import { drawSteps, gradeSteps, markStep, nameOfStep, SUMMARY } from "./steps.js";
import { isMistake, showSummary } from "./summary.js";

export class Review {
  #searcher = new Searcher();
  /** What the searches have found so far: `grades`, `accuracy` and the `best` line. */
  #found = null;
  #step = SUMMARY;
  /** What session.py gave to show for this step. */
  #shown = null;

  constructor(play, retry) {
    Object.assign(this, { play, retry });
    $("earlier").onclick = () => this.#goTo(this.#step - 1);
    $("later").onclick = () => this.#goTo(this.#step + 1);
    $("next-mistake").onclick = () => this.#nextMistake();
    $("try-again").onclick = () => this.#tryAgain();
    $("play-on").onclick = () => this.#playOn();
    $("end-review").onclick = () => play.refresh();
    listenToGraph((step) => this.#goTo(step));
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("resize", () => this.#found && markStep(this.#step));
    for (const event of ["change", "pause"]) {
      play.addEventListener(event, () => /review|retry/.test(play.pausedFor) || this.#close());
    }
  }

  get #isRetrying() {
    return this.play.pausedFor === "retry";
  }

  async start() {
    const { game } = this.play;
    if (!game.moves || this.play.pausedFor) return;
    closeDialogs();
    this.play.pause("review");
    drawSteps(game.moves, (step) => this.#goTo(step));
    const found = { grades: [] };
    this.#found = found;
    this.#step = SUMMARY;
    this.#showFound("grading");
    $("later").focus();

    // Rough answers come quickly. Longer searches then try to prove them, or to do better.
    const language = document.documentElement.lang;
    for (const isThorough of [false, true]) {
      if (!isThorough || !found.grades.every(({ isProved }) => isProved)) {
        Object.assign(found, await this.#searcher.ask("grades", game.save, language, isThorough));
        if (this.#found !== found) return;
        this.#showFound("seeking");
      }
      found.best = (await improveBestLine(game, this.#searcher)) ?? found.best;
      if (this.#found !== found) return;
      this.#showFound(isThorough ? null : "seeking");
    }
  }

  #close() {
    this.#found = null;
    this.#searcher.callOff();
    this.retry.close();
  }

  /** `search` is the key of a string that says what is still being done. */
  #showFound(search) {
    const { game, saves } = this.play;
    const { grades } = this.#found;
    const { grade, autoplay } = grades.at(-1) ?? {};
    const isLost = grade === "losing" || grade === "hopeless";
    if (isLost && (saves.settings.autoplay || !autoplay)) saves.losses.add(game.line, autoplay);
    showSummary(game, this.#found, (step) => this.#goTo(step));
    drawGraph(game.moves, grades);
    gradeSteps(grades);
    $("review-search").textContent = search ? text(search) : "";
    $("next-mistake").ariaDisabled = !grades.some(isMistake);
    if (this.#isRetrying) markInGraph(this.#step);
    else this.#goTo(this.#step);
  }

  /** Show a step. To `retry` it, the better move is kept back and the player may move. */
  #goTo(step, { retry = false } = {}) {
    const { game, table, python } = this.play;
    if (step < SUMMARY || step > game.moves) return;
    const { grades } = this.#found;
    const graded = grades[step] ?? {};
    this.#step = step;
    this.#shown = python("look_back", Math.max(step, 0), graded.better ?? null);
    const { view, played, better } = this.#shown;
    this.retry.close();
    keepingFocus(() => {
      this.play.pause(retry ? "retry" : "review");
      $("review").classList.toggle("at-summary", step === SUMMARY);
    }, $("later"));
    if (retry) this.retry.open(graded, this.#shown);
    else table.show(view);
    if (!retry && step !== SUMMARY) table.point({ [graded.grade ?? "unknown"]: played, better });

    const told = [played?.sentence ?? text(this.#ending()), (!retry && graded.sentence) || ""];
    showStory(step === SUMMARY ? [] : [nameOfStep(step, game.moves), ...told], graded.grade);
    markStep(step);
    markInGraph(step);
    labelled($("try-again"), retry ? "showAnswer" : "tryAgain");
    const canRetry = step === SUMMARY ? grades.some(isMistake) : isMistake(graded);
    $("try-again").ariaDisabled = !retry && !canRetry;
    $("earlier").ariaDisabled = step === SUMMARY;
    $("later").ariaDisabled = step === game.moves;
    $("play-on").ariaDisabled = step === SUMMARY || view.isWon || view.isStuck;
  }

  #ending() {
    const { isWon, isStuck, line } = this.play.game;
    if (isWon) return "endWon";
    return isStuck || this.play.saves.losses.has(line) ? "endLost" : "endOpen";
  }

  /** Go to the next mistake, or from the last one to the first. */
  #nextMistake(retry = this.#isRetrying) {
    const steps = this.#found.grades.flatMap((each, step) => (isMistake(each) ? [step] : []));
    if (steps.length) this.#goTo(steps.find((step) => step > this.#step) ?? steps[0], { retry });
  }

  /** From the summary this tries the first mistake, whose answer the player has not yet seen. */
  #tryAgain() {
    if ($("try-again").ariaDisabled === "true") return;
    if (this.#step === SUMMARY) this.#nextMistake(true);
    else this.#goTo(this.#step, { retry: !this.#isRetrying });
  }

  /** This is the same as pressing Undo often enough, so Redo brings the later moves back. */
  #playOn() {
    if ($("play-on").ariaDisabled === "true") return;
    const { turnsBack, better } = this.#shown;
    this.play.refresh();
    if (!turnsBack) return;
    this.play.undo(turnsBack);
    const note = text(this.play.game.isCounted ? "notCounted" : "redoKeeps");
    if (better) this.play.suggest(better.move, `${better.sentence} ${note}`);
    else say(note);
  }

  #onKey(event) {
    // While the player tries again, keyboard.js has the first choice of keys.
    if (!this.#found || isDialogOpen() || event.defaultPrevented) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const action = {
      arrowleft: () => this.#goTo(this.#step - 1),
      arrowright: () => this.#goTo(this.#step + 1),
      home: () => this.#goTo(SUMMARY),
      end: () => this.#goTo(this.play.game.moves),
      m: () => this.#nextMistake(),
      t: () => this.#tryAgain(),
      p: () => this.#playOn(),
      b: () => announce(this.#shown.board),
      "?": () => $("help").click(),
      escape: () => (this.#isRetrying ? this.#goTo(this.#step) : this.play.refresh()),
    }[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) action();
  }
}

function showStory(lines, grade = "") {
  // A screen reader reads the story whenever it is replaced, so leave it if it is the same.
  if ($("story").textContent !== lines.join("")) {
    $("story").replaceChildren(...lines.map((line) => element("p", line)));
  }
  $("story").className = grade;
}
