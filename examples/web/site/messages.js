// What the page tells the player: on the status line, aloud, or in a dialog.

import { $, button, element } from "./dom.js";
import { labelled, text } from "./text.js";

const READING_MS = 8000;

let standing = { message: "", offers: {} };
let onReplaced;
let timer;

/**
 * Say what is true of the game until it changes, such as that no move is left. `offers` are
 * buttons: for each, the key of its string and what it does.
 */
export function stand(message = "", { tone = "standing", offers = {} } = {}) {
  standing = { message, tone, offers };
  showStatus(standing);
}

/**
 * Say something in place of the standing message, which soon comes back. A message with
 * offers of its own stays until it is replaced, and then calls `onGone`.
 */
export function say(message, { tone = "passing", offers, onGone } = {}) {
  showStatus(message ? { message, tone, offers: offers ?? standing.offers } : standing);
  onReplaced = onGone;
  if (message && standing.message && !offers) timer = setTimeout(say, READING_MS);
}

function showStatus({ message, tone, offers }) {
  clearTimeout(timer);
  onReplaced?.();
  onReplaced = null;
  $("message").replaceChildren(element("span", message));
  $("message").className = tone;
  $("offers").replaceChildren(
    ...Object.entries(offers).map(([key, act]) => button(text(key), act)),
  );
}

/** Tell a screen reader what others can see. A new element is read even if it repeats. */
export function announce(message) {
  $("announcer").replaceChildren(element("p", message));
}

/** Show that a search is on, with a button to call it off, until it answers. */
export async function during(search, key, searcher) {
  const stop = button("", () => searcher.callOff());
  const chip = element("p", labelled(element("span"), key), labelled(stop, "cancel"));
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

export const questionsAnswered = () => asking;

/** Report trouble. The library and the browser give its cause in English only. */
export function report(message, error) {
  if (error) console.warn(error);
  const isEnglish = document.documentElement.lang === "en";
  ask(text("trouble"), message, { detail: isEnglish ? error?.message : "" });
}
