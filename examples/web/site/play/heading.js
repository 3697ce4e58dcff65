// The top of the page, and the toolbar's buttons, as a game has them.

import { $ } from "../dom.js";
import { clock, text } from "../text.js";

export function showTitle(title, subtitle = "") {
  document.title = `${title} · Cell Solitaire`;
  $("title").textContent = title;
  $("number").textContent = subtitle;
}

export function showHeading(game) {
  showTitle(game.title, game.number ? text("dealNumber", game) : "");
  $("moves").textContent = game.moves;
  $("time").textContent = clock(game.seconds);
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  $("undo").ariaDisabled = !game.canUndo;
  $("redo").ariaDisabled = !game.canRedo;
  $("hint").ariaDisabled = game.isWon || game.isStuck;
  $("finish").ariaDisabled = game.isWon || !game.canFinish;
}
