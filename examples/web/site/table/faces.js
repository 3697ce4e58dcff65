// The cards' faces, as SVG on a grid of 100 by 140. Fonts turn suits into emoji, so
// they are outlines, 20 wide around the origin.

const SUITS = {
  C: `M-3.2-2A4.7 4.7 0 1 1 3.2-2A4.7 4.7 0 1 1 1 4.6Q1.3 8.3 3.8 10H-3.8
      Q-1.3 8.3-1 4.6A4.7 4.7 0 1 1-3.2-2Z`,
  D: "M0-10Q3.4-4.4 8 0Q3.4 4.4 0 10Q-3.4 4.4-8 0Q-3.4-4.4 0-10Z",
  H: "M0 9.5C-3 4.5-9.5 1-9.5-4C-9.5-10-2-11 0-5C2-11 9.5-10 9.5-4C9.5 1 3 4.5 0 9.5Z",
  S: `M0-10C3-5.5 9-2.5 9 2.2C9 7 3.4 7.8 1 4.4Q1.3 8.3 3.8 10H-3.8
      Q-1.3 8.3-1 4.4C-3.4 7.8-9 7-9 2.2C-9-2.5-3-5.5 0-10Z`,
};

// How far down the pips lie, from 0 to 6: those on both sides, then those between.
const PIPS = {
  2: [[], [0.6, 5.4]],
  3: [[], [0, 3, 6]],
  4: [[0.6, 5.4], []],
  5: [[0.3, 5.7], [3]],
  6: [[0, 3, 6], []],
  7: [[0, 3, 6], [1.5]],
  8: [
    [0, 3, 6],
    [1.5, 4.5],
  ],
  9: [[0, 2, 4, 6], [3]],
  T: [
    [0, 2, 4, 6],
    [1, 5],
  ],
};

const HATS = {
  J: "M30 82Q31 66 20 68Q31 52 43 70Q42 53 58 48Q52 58 57 70Q69 52 80 68Q69 66 70 82Z",
  Q: `M30 82L23 60Q33 72 36 55Q44 70 50 51Q56 70 64 55Q67 72 77 60L70 82Z`,
  K: "M28 82L24 58L39 69L48 58V55H44V51H48V47H52V51H56V55H52V58L61 69L76 58L72 82Z",
};

const pip = (suit, x, y, scale) =>
  `<path d="${SUITS[suit]}" transform="translate(${x} ${y}) scale(${scale})"/>`;

function body(rank, suit) {
  if (rank in HATS) {
    return `<g class="fine"><rect class="panel" x="9" y="41" width="82" height="90" rx="5"/>
      ${pip(suit, 50, 110, 1.5)}</g><path class="hat" d="${HATS[rank]}M29 85H71V89H29Z"/>`;
  }
  const large = pip(suit, 50, 96, 3);
  if (!(rank in PIPS)) return pip(suit, 50, 93, 3);
  const at = (x) => (down) => pip(suit, x, 53 + down * 11.5, 1.02);
  const [sides, middle] = PIPS[rank];
  const small = [...sides.map(at(26)), ...sides.map(at(74)), ...middle.map(at(50))];
  return `<g class="bold">${large}</g><g class="fine">${small.join("")}</g>`;
}

/** The face of a card such as "TH". */
export function face([rank, suit]) {
  const squeeze = rank === "T" ? 'textLength="36" lengthAdjust="spacingAndGlyphs"' : "";
  return `<svg viewBox="0 0 100 140"><g class="figure">${body(rank, suit)}</g>
    <g class="left"><text class="rank" x="6" y="29" ${squeeze}>${rank === "T" ? 10 : rank}</text></g>
    <g class="right"><g class="corner">${pip(suit, 81, 17, 1.2)}</g></g></svg>`;
}

/**
 * How much to shrink a face's corners and its figure, so that neither is cut in half by the
 * card that lies on it. `visible` is the height that shows, divided by the card's width.
 */
export function shrinkage(visible) {
  const figure = Math.min(1, (visible - 0.4) / 0.9);
  return { corner: Math.min(1, visible / 0.37), figure: figure < 0.35 ? 0 : figure };
}

/** A suit alone, for an empty foundation. */
export const emblem = (suit) =>
  `<svg aria-hidden="true" viewBox="-10 -10 20 20">${pip(suit, 0, 0, 1)}</svg>`;
