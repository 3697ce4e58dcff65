// What the controls can ask of whoever has the table: to lift cards, and to move them.

import { announce, say } from "../messages.js";
import { text } from "../text.js";

/** A subclass adds `move(action, ...args)`, which gives that method of session.py's answer. */
export class Board extends EventTarget {
  /** What Python last gave to show. */
  game = null;
  /** The move that is marked on the table, or null. */
  suggested = null;

  constructor(python, table) {
    super();
    Object.assign(this, { python, table });
  }

  /** What lifting a card picks up. If it cannot be lifted, the player is told why. */
  lift(card) {
    this.table.skip();
    const hand = this.game.hands[card];
    if (!hand) this.refuse(card);
    return hand;
  }

  /** Move a card to wherever suits it. Like the next two, this says whether it moved. */
  tap(card) {
    const answer = this.move("tap", card);
    if (!answer) this.refuse(card);
    return Boolean(answer);
  }

  drop(card, piles, isDragged) {
    const answer = this.move("drop", card, piles, isDragged);
    if (answer?.refusal) say(answer.refusal, { tone: "refusal" });
    return Boolean(answer && !answer.refusal);
  }

  /** Move the run that fits from one pile to another. */
  send(source, target) {
    return this.drop(this.python("card_to_send", source, target), [target], false);
  }

  refuse(card) {
    this.table.shake(card);
    say(this.python("why_stuck", card) ?? text("nowhere"), { tone: "refusal" });
  }

  /** Mark a move on the table, with a message and an offer to play it. */
  suggest(move, message) {
    const { cards, pile } = this.python("explain", move);
    const onGone = () => {
      this.suggested = null;
      this.table.mark("hinted", []);
    };
    say(message, { tone: "hint", offers: { playIt: () => this.move("play", move) }, onGone });
    this.suggested = move;
    this.table.mark("hinted", cards, [pile]);
  }

  readAloud() {
    announce(this.python("board"));
  }
}
