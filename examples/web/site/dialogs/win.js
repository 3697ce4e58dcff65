// The dialog that follows a win.

import { $, showDialog } from "../dom.js";
import { clock, text } from "../text.js";
import { list, parFigure, parMeaning, statistics } from "./figures.js";

/**
 * Show a won game, with the statistics if it changed them. Returns a function that shows the
 * best line known (see best-line.js) beside it.
 */
export function showWin({ title, moves, seconds, strokes }, figures) {
  const showBest = (best) => {
    list($("score"), { moves, time: clock(seconds), strokes, ...parFigure(best) });
    $("score-meaning").textContent = parMeaning(best);
    $("win-search").textContent = best.isFinal ? "" : text("seeking");
  };
  showBest({ strokes: "…" });
  // There is room for nine figures, and the fewest strokes say more than the fewest moves.
  const { fewestMoves: _, ...record } = figures ? statistics(figures) : {};
  $("record-title").textContent = figures ? text("statisticsOf", { title }) : "";
  list($("record"), record);
  $("not-counted").hidden = Boolean(figures);
  $("review-win").hidden = !moves;
  showDialog($("win-dialog"));
  $("win-dialog").scrollTop = 0; // Its focused button is at the bottom.
  return showBest;
}
