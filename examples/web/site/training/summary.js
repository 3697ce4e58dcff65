// The summary with which the review opens.

import { list, parFigure, parMeaning } from "../dialogs/figures.js";
import { $, button } from "../dom.js";
import { percent, text } from "../text.js";

export const isMistake = ({ grade }) => grade === "wasteful" || grade === "losing";

/** `accuracy` and `grades` are from searches.py, and `best` is from best-line.js or missing. */
export function showSummary({ strokes }, { accuracy, grades, best }, goTo) {
  const isGraded = grades.length > 0;
  // The grades may know of a shorter win than the search for par has found so far.
  const wins = [best?.strokes, grades[0]?.needed].filter(Number.isInteger);
  const fewest = wins.length ? Math.min(...wins) : null;
  list($("review-figures"), {
    accuracy: isGraded ? percent(accuracy) : "…",
    strokes,
    ...parFigure({ ...best, strokes: best ? fewest : "…" }),
    mistakes: isGraded ? grades.filter(isMistake).length : "…",
  });
  $("review-meaning").textContent = `${text("accuracyMeaning")} ${parMeaning(best ?? {})}`;

  const step = grades.findLastIndex(({ grade }) => grade === "losing");
  const losing = step < 0 ? "" : text("lostAt", { number: step + 1 });
  const note = losing || (grades[0]?.grade === "hopeless" ? text("lostDeal") : "");
  if ($("lost-at").textContent === note) return; // Its button may have the focus.
  $("lost-at").replaceChildren(losing ? button(losing, () => goTo(step)) : note);
}
