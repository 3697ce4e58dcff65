// What the page tells the player: on the status line, aloud, or in a dialog.

import { $, button, element } from "./dom.js";
import { text } from "./text.js";

/** Replace the status line. An offer is a button's string and what it does. */
export function say(message = "", { tone = "passing", offer } = {}) {
  $("message").replaceChildren(element("span", message));
  $("message").className = tone;
  $("offer").replaceChildren(...(offer ? [button(text(offer[0]), offer[1])] : []));
}

/** Tell a screen reader what others can see. A new element is read even if it repeats. */
export function announce(message) {
  $("announcer").replaceChildren(element("p", message));
}

/** Show that a search is on, with a button to call it off, until it answers. */
export async function during(search, key, searcher) {
  const chip = element(
    "p",
    element("span", text(key)),
    button(text("cancel"), () => searcher.callOff()),
  );
  $("searches").append(chip);
  try {
    return await search;
  } finally {
    chip.remove();
  }
}

let asking = Promise.resolve();

/** Show a dialog, after any that are waiting. Resolves to whether `yes` was chosen. */
export function ask(title, body, { yes, no = "close", detail = "" } = {}) {
  asking = asking.then(() => {
    const dialog = $("question");
    $("question-title").textContent = title;
    $("question-body").textContent = body;
    $("question-detail").textContent = detail;
    $("question-no").textContent = text(no);
    $("question-yes").textContent = yes ? text(yes) : "";
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => {
      dialog.onclose = () => resolve(dialog.returnValue === "yes");
    });
  });
  return asking;
}

/** Report trouble by its string, with the cause as the library or browser gave it. */
export const report = (key, error) => ask(text("trouble"), text(key), { detail: error?.message });
