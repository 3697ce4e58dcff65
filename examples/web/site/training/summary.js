// The summary with which the review opens.

import { list, parFigure, parMeaning } from "../dialogs/figures.js";
import { $, button } from "../dom.js";
import { percent, text } from "../text.js";

export const isMistake = ({ grade }) => grade === "wasteful" || grade === "losing";

/** `accuracy` and `grades` are from searches.py, and `best` is from best-line.js or missing. */
export function showSummary({ strokes, isWon }, { accuracy, grades, best }, goTo) {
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
  // If par is shorter than any win that the grades know, their waste falls short of the whole.
  const marked = grades.reduce((sum, { wasted }) => sum + wasted, 0);
  const count = isWon && isGraded && best ? strokes - fewest - marked : 0;
  const meanings = [text("accuracyMeaning"), parMeaning(best ?? {})];
  if (count > 0) meanings.push(text("unplaced", { count }));
  $("review-meaning").textContent = meanings.join(" ");

  const step = grades.findLastIndex(({ grade }) => grade === "losing");
  const losing = step < 0 ? "" : text("lostAt", { number: step + 1 });
  const note = losing || (grades[0]?.grade === "hopeless" ? text("lostDeal") : "");
  if ($("lost-at").textContent === note) return; // Its button may have the focus.
  $("lost-at").replaceChildren(losing ? button(losing, () => goTo(step)) : note);
}
