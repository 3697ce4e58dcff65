// Where each pile lies, in pixels. Cells and foundations go wherever leaves most room.

const TALL = 1.4; // A card's height, over its width.
const WIDEST = 138;
// The rest are in pitches: a card's width and the gap beside it.
const CARD = 0.92;
const ROW = CARD * TALL + 0.16;
const COLUMN = 4.1;

// Each plan gives its size, and the place of each cell and foundation. A negative x
// counts from the right.
function above(cells, columns) {
  return {
    across: Math.max(columns, cells && cells + 4 + (cells + 4 > columns ? 0.2 : 0), 4),
    top: ROW,
    cell: (i) => [i, 0],
    foundation: (i) => [i - 4, 0],
  };
}

function inTwoRows(cells, columns) {
  return {
    across: Math.max(columns, cells, 4),
    top: 2 * ROW,
    cell: (i) => [i, ROW],
    foundation: (i) => [i - 4, 0],
    caption: [0, ROW],
  };
}

function beside(cells, columns) {
  const wide = Math.ceil(cells / 3);
  const left = wide && wide + 0.3;
  return {
    across: left + columns + 2.3,
    top: 0,
    sides: [left, 2.3],
    cell: (i) => [i % wide, Math.floor(i / wide) * ROW],
    foundation: (i) => [(i % 2) - 2, Math.floor(i / 2) * ROW],
  };
}

/** Lay out piles in a box, with `heading` pixels free at the top for their caption. */
export function layOut(piles, width, height, heading) {
  const count = (kind) => piles.filter((pile) => pile.kind === kind).length;
  const columns = count("column");
  const pitchOf = ({ across, top }) =>
    Math.min(width / (across + 0.12), (height - heading) / (top + COLUMN), WIDEST);
  // The usual plan stays unless another gives much larger cards.
  const plan = [above, inTwoRows, beside]
    .map((make) => make(count("cell"), columns))
    .reduce((best, other) => (pitchOf(other) > 1.15 * pitchOf(best) ? other : best));

  const pitch = Math.max(pitchOf(plan), 12);
  const card = { width: Math.round(CARD * pitch), height: Math.round(CARD * TALL * pitch) };
  const across = Math.min(width / pitch - 0.12, plan.across * 1.16);
  const stretch = across / plan.across;
  const [left, right] = plan.sides ?? [0, 0];
  const step = Math.min((plan.across - left - right) / columns, 1.2);
  const first = (plan.across + left - right - (columns - 1) * step - 1) / 2;
  const places = { ...plan, column: (i) => [first + i * step, plan.top] };
  const point = ([x, y]) => {
    const middle = (x < 0 ? plan.across + x : x) + 0.5 - plan.across / 2;
    return {
      x: Math.round((width - card.width) / 2 + middle * stretch * pitch),
      y: Math.round(heading + y * pitch),
    };
  };

  const seen = { cell: 0, foundation: 0, column: 0 };
  const slots = piles.map(({ id, kind }) => [id, point(places[kind](seen[kind]++))]);
  const room = height - heading - plan.top * pitch - card.height - 6;
  // Fingers need more of each card than a mouse does, and a tall screen has it to give.
  const loosest = card.width * Math.min(0.66, Math.max(0.34, room / card.width / 11));
  return {
    card,
    slots: new Map(slots),
    caption: point(plan.caption ?? [0, 0]),
    fan: (cards) => Math.max(0, Math.min(loosest, room / Math.max(1, cards - 1))),
  };
}
