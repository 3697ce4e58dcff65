// A position in which the player looks for the best move, as in a puzzle. Each try is judged, and
// any other than a best move is taken back. It is played in a session of its own, so the player's
// game and statistics cannot change.

import { pause } from "../dom.js";
import { announce, during, say } from "../messages.js";
import { Board } from "../play/board.js";
import { Searcher } from "../searcher.js";
import { text } from "../text.js";

// How long a wrong move stays on the table.
const SHOWN_MS = 900;

/**
 * A subclass adds `verdictOn(save, move)`, which is "best" or else the key of a string that says
 * what is wrong, and `onVerdict(verdict)`.
 */
export class Exercise extends Board {
  searcher = new Searcher();
  /** The view after the last move that has not been accepted. */
  #tried = null;

  show(view) {
    this.game = view;
    return this.table.show(view, this);
  }

  /** The view without any move that is still being judged, or was wrong. */
  acceptedView() {
    return this.game === this.#tried ? this.python("undo", 1) : this.python("view");
  }

  close() {
    this.game = null;
    this.searcher.callOff();
  }

  move(action, ...args) {
    const save = this.python("save_to_search");
    const answer = this.python(action, ...args);
    if (answer && !answer.refusal) this.#judge(save, answer);
    return answer;
  }

  /** Ask searches.py, with a button to stop it. */
  search(...request) {
    return during(this.searcher.ask(...request), "thinking", this.searcher);
  }

  async #judge(save, view) {
    this.game = this.#tried = view;
    const shown = this.table.show(view);
    say();
    announce(view.said);
    const verdict = await this.verdictOn(save, view.lastMove.move);
    if (this.game !== view) return;
    if (verdict === "best") {
      this.#tried = null;
      this.table.board = this;
      return this.onVerdict(verdict, shown);
    }
    // With no verdict the search was stopped, which is not held against the player.
    if (verdict) {
      const isBetter = verdict === "tryBetter";
      this.onVerdict(verdict);
      say(text(verdict), { tone: isBetter ? "hint" : "refusal" });
      this.table.mark("wrong", isBetter ? [] : view.lastMove.cards);
      await pause(SHOWN_MS);
      if (this.game !== view) return;
    }
    this.show(this.acceptedView());
  }
}
