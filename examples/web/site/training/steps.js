// The review's row of buttons: one for the summary, one for each move, and one for the end.

import { $, button } from "../dom.js";
import { text } from "../text.js";

export const SUMMARY = -1;

const buttonOf = (step) => $("steps").children[step - SUMMARY];

export function nameOfStep(step, moves) {
  return step < moves ? text("moveOf", { number: step + 1, moves }) : text("lastPosition");
}

export function drawSteps(moves, goTo) {
  const numbers = Array.from({ length: moves }, (_, step) => String(step + 1));
  $("steps").replaceChildren();
  for (const [index, label] of [text("summary"), ...numbers, text("end")].entries()) {
    const choice = button(label, () => goTo(index + SUMMARY));
    choice.tabIndex = -1; // The arrow keys reach them.
    $("steps").append(choice);
  }
}

export function gradeSteps(grades) {
  for (const [step, { grade, wasted, sentence }] of grades.entries()) {
    const choice = buttonOf(step);
    choice.className = grade;
    choice.dataset.mark = { wasteful: `+${wasted}`, losing: "×", unknown: "?" }[grade] ?? "";
    choice.ariaLabel = `${nameOfStep(step, grades.length)}. ${sentence}`;
  }
}

export function markStep(step) {
  $("steps").querySelector("[aria-current]")?.removeAttribute("aria-current");
  buttonOf(step).ariaCurrent = "step";
  buttonOf(step).scrollIntoView({ block: "nearest", inline: "center" });
}
