// What the dialogs of index.html have in common, and the two that only show text.

import { $, closeDialogs, element, showDialog } from "../dom.js";

/** Make a button open the dialog of the same name. `fill` writes what that dialog shows. */
export function opens(id, play, fill) {
  const dialog = $(`${id}-dialog`);
  $(id).onclick = () => {
    fill();
    showDialog(dialog);
  };
  // A deal or a link can arrive while the dialog is open.
  play.addEventListener("open", () => dialog.open && fill());
}

/** A button's handler, which first closes the button's dialog. */
export const closing = (action) => (event) => {
  event.target.closest("dialog").close();
  action();
};

export function closeOnPressBeside() {
  for (const dialog of document.querySelectorAll("dialog:not(#elsewhere)")) {
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  }
}

export function connectHelp(play, puzzles) {
  opens("help", play, () => {
    const { game, python } = puzzles.game ? puzzles : play;
    $("help-title").textContent = game.title;
    const paragraphs = python("rules").split(/\n+/);
    $("rules").replaceChildren(...paragraphs.map((each) => element("p", each)));
  });
}

/** Say that another tab has the game. While a dialog is open, the cards and clock rest. */
export function showElsewhere() {
  const dialog = $("elsewhere");
  closeDialogs();
  // The Escape key must not close it.
  dialog.onclose = () => dialog.showModal();
  dialog.showModal();
  // A reload makes this the newest tab.
  $("take-back").onclick = () => location.reload();
}
