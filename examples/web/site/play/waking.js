// The table while Python starts. It shows the view that the page last kept, and notes what the
// player does, to be done once the real game is there. It never writes to the storage.

import { isDialogOpen } from "../dom.js";
import { stand } from "../messages.js";
import { cardsOf } from "../table/table.js";
import { text } from "../text.js";
import { showHeading } from "./heading.js";

/** Stands in for a Board (see board.js). */
export class Waking {
  /**
   * For each card or button, a function that does what the player did and says whether it worked.
   * Pressing one again, because nothing has happened yet, adds nothing.
   */
  #noted = new Map();
  #onClick = (event) => this.#noteButton(event);

  constructor(table, view) {
    Object.assign(this, { table, view });
    table.show(view, this);
    showHeading(view);
    stand(text("waking"), { tone: "waking" });
    addEventListener("click", this.#onClick);
  }

  lift(card) {
    const hand = this.view.hands[card];
    if (!hand) this.tap(card);
    return hand;
  }

  tap(card) {
    this.#note(card, (board) => board.lift(card) && board.tap(card));
  }

  drop(card, piles, isDragged) {
    this.#note(card, (board) => board.lift(card) && board.drop(card, piles, isDragged));
  }

  send(source, target) {
    const card = this.view.frames.at(-1)[source].at(-1);
    this.#note(card, (board) => board.send(source, target));
  }

  readAloud() {}

  /** Stop noting. Call this before the buttons get their own handlers. */
  stop() {
    removeEventListener("click", this.#onClick);
    for (const each of document.querySelectorAll(".noted")) each.classList.remove("noted");
  }

  /** Do what was noted, in order, if the real game is the one that the player was looking at. */
  handOver(play) {
    const isSame = play.game.code === this.view.code && cardsOf(play.game) === cardsOf(this.view);
    if (!isSame || play.pausedFor) return;
    // What follows a refused move was meant for a table that never came about.
    for (const act of this.#noted.values()) if (isDialogOpen() || !act(play)) return;
  }

  #note(card, act) {
    this.#noted.set(card, act);
    this.table.mark(
      "noted",
      Object.keys(this.view.hands).filter((each) => this.#noted.has(each)),
    );
    stand(text("wakingNoted"), { tone: "waking" });
  }

  #noteButton({ target }) {
    const button = target.closest(":is(header, nav) button");
    if (!button || button.ariaDisabled === "true") return;
    button.classList.add("noted");
    this.#noted.set(button, () => {
      button.click();
      return true;
    });
  }
}
