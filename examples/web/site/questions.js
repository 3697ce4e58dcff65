// Questions and reports, which wait in a dialog for the player's answer.

import { $, element, showDialog } from "./dom.js";
import { text } from "./text.js";

let asking = Promise.resolve();

/**
 * Show a dialog, after any that are waiting. `no` and `yes` are the keys of its buttons' strings.
 * Resolves to "no" or "yes", or to "" if the dialog was dismissed.
 */
export function ask(title, body, { yes, no = "close", detail = "", items = [] } = {}) {
  asking = asking.then(() => {
    const dialog = $("question");
    $("question-title").textContent = title;
    $("question-body").textContent = body;
    $("question-items").replaceChildren(...items.map((item) => element("li", item)));
    $("question-detail").textContent = detail;
    // The buttons are new each time, so that a double tap cannot answer two questions.
    $("answers").replaceChildren(answer("no", no), ...(yes ? [answer("yes", yes)] : []));
    dialog.returnValue = "";
    showDialog(dialog);
    return new Promise((resolve) => {
      dialog.onclose = () => resolve(dialog.returnValue);
    });
  });
  return asking;
}

function answer(value, key) {
  const className = value === "no" ? "primary" : "";
  return Object.assign(element("button", text(key)), { id: `question-${value}`, value, className });
}

export const questionsAnswered = () => asking;

/** Report trouble. The library and the browser give its cause in English only. */
export function report(message, error) {
  if (error) console.warn(error);
  const isEnglish = document.documentElement.lang === "en";
  ask(text("trouble"), message, { detail: isEnglish ? error?.message : "" });
}
