// The review's graph of the strokes still needed to win. Each move is one stretch of its line:
// a best move takes it down, and a mistake leaves it level or sends it up.

import { $ } from "../dom.js";

const HEIGHT = 100;

/** Call `goTo(step)` with the move that is tapped. */
export function listenToGraph(goTo) {
  $("graph").onclick = ({ clientX }) => {
    const { left, width } = $("graph").getBoundingClientRect();
    const moves = $("graph").viewBox.baseVal.width;
    goTo(Math.max(0, Math.min(moves - 1, Math.floor(((clientX - left) / width) * moves))));
  };
}

/** Draw a game of that many moves. `grades` are from searches.py, and may be empty. */
export function drawGraph(moves, grades) {
  const most = grades.reduce((sofar, each) => Math.max(sofar, each.needed, each.neededAfter), 1);
  const y = (strokes) => HEIGHT * (0.94 - (0.88 * strokes) / most);
  const stretches = grades.map(({ grade, needed, neededAfter }, step) => {
    // Where no win is known there is no line, only a band in the grade's colour.
    const band = `<rect class="${grade}" x="${step}" width="1" height="${HEIGHT}"/>`;
    if (neededAfter === null) return band;
    const line = `M${step} ${y(needed)}L${step + 1} ${y(neededAfter)}`;
    return `${grade === "best" ? "" : band}<path class="${grade}" d="${line}"/>`;
  });
  $("graph").setAttribute("viewBox", `0 0 ${moves} ${HEIGHT}`);
  $("graph").innerHTML = `${stretches.join("")}<line y2="${HEIGHT}"/>`;
}

/** Mark a step. The summary, which is step -1, lies outside the graph. */
export function markInGraph(step) {
  const x = Math.min(step + 0.5, $("graph").viewBox.baseVal.width);
  for (const end of ["x1", "x2"]) $("graph").lastChild.setAttribute(end, x);
}
