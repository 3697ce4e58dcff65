// Lists of figures, such as the statistics.

import { element } from "../dom.js";
import { clock, number, percent, text } from "../text.js";

/** Fill a <dl>. Each key names a string, and a figure that is not known is null. */
export function list(place, figures) {
  const entry = ([name, figure]) =>
    element("div", element("dt", text(name)), element("dd", figure ?? "–"));
  place.replaceChildren(...Object.entries(figures).map(entry));
}

/** A variant's statistics, from session.py, as a player reads them. */
export const statistics = (figures) => ({
  ...figures,
  winRate: percent(figures.winRate),
  bestTime: figures.bestTime && clock(figures.bestTime),
  meanTime: figures.meanTime && clock(figures.meanTime),
  meanStrokes: number(figures.meanStrokes),
});

/** Par, or else the best line known, as one figure. */
export const parFigure = ({ strokes, isPar }) => ({ [isPar ? "par" : "bestLine"]: strokes });

export const parMeaning = ({ isPar }) =>
  `${text("strokesMeaning")} ${text(isPar ? "parMeaning" : "bestLineMeaning")}`;
