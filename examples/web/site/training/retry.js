// "Try again" in the review: the position before a mistake, in which to find a better move.

import { stand } from "../messages.js";
import { warmUp } from "../searcher.js";
import { text } from "../text.js";
import { Exercise } from "./exercise.js";

export class Retry extends Exercise {
  #mistake = null;

  /** `mistake` is a grade from searches.py, and `step` is what session.py gave to show for it. */
  open(mistake, step) {
    this.#mistake = { ...mistake, played: step.played };
    this.python("prefer_autoplay", mistake.autoplay);
    this.show(this.python("open", step.view.save));
    stand(text("findBetter"));
    warmUp(); // The review's own search may still have the worker.
  }

  show(view) {
    const shown = super.show(view);
    this.table.point({ [this.#mistake.grade]: this.#mistake.played });
    return shown;
  }

  verdictOn(save, move) {
    const { played, better, needed, neededWithMove } = this.#mistake;
    if (move === played.move) return "trySame";
    if (move === better) return "best";
    return this.search("judge", save, move, needed, neededWithMove);
  }

  onVerdict(verdict) {
    if (verdict !== "best") return;
    this.table.lock();
    stand(text("tryBest"), { tone: "hint" });
  }
}
