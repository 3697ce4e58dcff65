// The review: stepping through the game on the table, with a grade for each move.
//
// Step n shows the board after n moves, with an arrow for the move that came next. The game
// itself does not change unless the player chooses to play on from a step.

import { $, button, closeDialogs, element, isDialogOpen } from "../dom.js";
import { announce, say } from "../messages.js";
import { Searcher } from "../searcher.js";
import { text } from "../text.js";

const isMistake = ({ grade }) => grade === "wasteful" || grade === "losing";

export class Review {
  #searcher = new Searcher();
  /** One for each move, from searches.py. It is empty until the first search ends. */
  #grades = [];
  #step = 0;
  /** What session.py gave to show for this step. */
  #shown = null;

  constructor(play) {
    this.play = play;
    $("earlier").onclick = () => this.#goTo(this.#step - 1);
    $("later").onclick = () => this.#goTo(this.#step + 1);
    $("next-mistake").onclick = () => this.#nextMistake();
    $("play-on").onclick = () => this.#playOn();
    $("end-review").onclick = () => this.#end();
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("resize", () => play.pausedFor === "review" && this.#goTo(this.#step));
    play.addEventListener("change", () => this.#searcher.callOff());
  }

  async start() {
    const { moves, code } = this.play.game;
    if (!moves) return;
    closeDialogs();
    this.play.pause("review");
    this.play.table.mark("lifted", []); // The keyboard may have cards in hand.
    const steps = Array.from({ length: moves + 1 }, (_, step) => {
      const choice = button(step < moves ? String(step + 1) : text("end"), () => this.#goTo(step));
      choice.tabIndex = -1; // The arrow keys reach them.
      return choice;
    });
    $("steps").replaceChildren(...steps);
    this.#step = 0;
    this.#showGrades([], "grading");
    $("later").focus();

    // Rough grades come quickly. A longer search then tries to prove them, or find better moves.
    for (const isThorough of [false, true]) {
      const language = document.documentElement.lang;
      const grades = await this.#searcher.ask("grades", code, language, isThorough);
      // A review that was closed and opened again has a search of its own.
      if (this.play.pausedFor !== "review" || !steps[0].isConnected) return;
      const isLast = isThorough || !grades || grades.every(({ isProved }) => isProved);
      this.#showGrades(grades ?? this.#grades, isLast ? null : "seeking");
      if (isLast) return;
    }
  }

  /** Mark the moves. `search` is the key of a string that says what is still being done. */
  #showGrades(grades, search) {
    this.#grades = grades;
    for (const [step, { grade, wasted, sentence }] of grades.entries()) {
      const choice = $("steps").children[step];
      choice.className = grade;
      choice.dataset.mark = { wasteful: `+${wasted}`, losing: "×", unknown: "?" }[grade] ?? "";
      choice.ariaLabel = `${this.#nameOf(step)}. ${sentence}`;
    }
    const wasted = grades.reduce((sum, each) => sum + (each.wasted ?? 0), 0);
    $("review-strokes").textContent = this.play.game.strokes;
    $("review-wasted").textContent = grades.length ? wasted : "…";
    $("review-mistakes").textContent = grades.length ? grades.filter(isMistake).length : "…";
    $("review-search").textContent = search ? text(search) : "";
    $("next-mistake").ariaDisabled = !grades.some(isMistake);
    this.#goTo(this.#step);
  }

  #goTo(step) {
    const { game, table, python } = this.play;
    if (step < 0 || step > game.moves) return;
    const { grade, sentence, better } = this.#grades[step] ?? {};
    this.#step = step;
    this.#shown = python("look_back", step, better ?? null);
    const { view, played } = this.#shown;
    table.show(view);
    table.point({ [grade ?? "unknown"]: played, better: this.#shown.better });

    const ending = view.isWon ? "endWon" : view.isStuck ? "stuck" : "endOpen";
    const lines = [this.#nameOf(step), played?.sentence ?? text(ending), sentence ?? ""];
    // A screen reader reads the story whenever it is replaced, so leave it if it is the same.
    if ($("story").textContent !== lines.join("")) {
      $("story").replaceChildren(...lines.map((line) => element("p", line)));
    }
    $("story").className = grade ?? "";
    for (const [index, choice] of [...$("steps").children].entries()) {
      choice.ariaCurrent = index === step ? "step" : null;
    }
    $("steps").children[step].scrollIntoView({ block: "nearest", inline: "center" });
    $("earlier").ariaDisabled = step === 0;
    $("later").ariaDisabled = step === game.moves;
    $("play-on").ariaDisabled = view.isWon || view.isStuck;
  }

  #nameOf(step) {
    const { moves } = this.play.game;
    return step < moves ? text("moveOf", { number: step + 1, moves }) : text("lastPosition");
  }

  /** Go to the next mistake, or from the last one to the first. */
  #nextMistake() {
    const mistakes = this.#grades.flatMap((each, step) => (isMistake(each) ? [step] : []));
    if (mistakes.length) this.#goTo(mistakes.find((step) => step > this.#step) ?? mistakes[0]);
  }

  /** This is the same as pressing Undo often enough, so Redo brings the later moves back. */
  #playOn() {
    const { view, turnsBack, better } = this.#shown;
    if (view.isWon || view.isStuck) return;
    this.#end();
    if (!turnsBack) return;
    this.play.undo(turnsBack);
    const note = text(this.play.game.isCounted ? "notCounted" : "redoKeeps");
    if (better) this.play.suggest(this.#grades[this.#step].better, `${better.sentence} ${note}`);
    else say(note);
  }

  #end() {
    this.play.refresh();
    this.play.table.element.querySelector("[tabindex='0']").focus();
  }

  #onKey(event) {
    if (this.play.pausedFor !== "review" || isDialogOpen()) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const action = {
      arrowleft: () => this.#goTo(this.#step - 1),
      arrowright: () => this.#goTo(this.#step + 1),
      home: () => this.#goTo(0),
      end: () => this.#goTo(this.play.game.moves),
      m: () => this.#nextMistake(),
      p: () => this.#playOn(),
      b: () => announce(this.#shown.board),
      "?": () => $("help").click(),
      escape: () => this.#end(),
    }[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
