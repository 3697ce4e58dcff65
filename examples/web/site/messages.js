// What the page tells the player: on the status line, or aloud.

import { $, button, element, keepingFocus } from "./dom.js";
import { labelled } from "./text.js";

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
  keepingFocus(() => showOffers(offers));
}

function showOffers(offers) {
  const keys = Object.keys(offers);
  const shown = [...$("offers").children];
  // Buttons that are offered again stay, and so does the focus on them.
  if (String(keys) !== String(shown.map(({ dataset }) => dataset.text))) {
    $("offers").replaceChildren(...keys.map((key) => labelled(button(""), key)));
  }
  for (const each of $("offers").children) each.onclick = () => offers[each.dataset.text]();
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
    keepingFocus(() => chip.remove());
  }
}
