// Small tools for the page.

export const $ = (id) => document.getElementById(id);

/** An element. Strings among its children stay text. */
export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export const button = (label, onclick) =>
  Object.assign(element("button", label), { type: "button", onclick });

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const isShown = (element) => element.getClientRects().length > 0;

/** Change the page. If that takes away the control with the focus, the table or `heir` gets it. */
export function keepingFocus(change, heir) {
  const focused = document.activeElement;
  change();
  if (!isShown(focused)) (heir ?? $("table").querySelector("[tabindex='0']"))?.focus();
}

/** Open a dialog, unless another tab has the game: nothing may cover that notice. */
export function showDialog(dialog) {
  if (!$("elsewhere").open) dialog.showModal();
}

/** Close the dialogs that are about the game on the table. Reports and questions stay. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll(".about-game")) dialog.close();
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;
