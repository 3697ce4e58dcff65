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

/** Close the dialogs that are about the game on the table. Reports and questions stay. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll(".about-game")) dialog.close();
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;
