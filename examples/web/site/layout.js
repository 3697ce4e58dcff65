// Where each pile lies, in pixels: by whichever plan leaves the cards largest.

const TALL = 1.4; // A card's height, over its width.
const WIDEST = 138;
// The rest are in pitches: a card's width and the gap beside it.
const CARD = 0.92;
const ROW = CARD * TALL + 0.16;
const COLUMN = 4.5;

// A plan says how wide it is, where the columns' rows begin and how many there are, and
// where each cell and foundation lies. A negative x counts from the right.
const above = (cells, columns) => ({
  across: Math.max(columns, cells + 4 + (cells + 4 > columns ? 0.2 : 0)),
  top: ROW,
  cell: (i) => [i, 0],
  foundation: (i) => [i - 4, 0],
});

const stacked = (cells, columns) => ({
  ...above(cells, columns),
  across: Math.max(columns, cells, 4),
  top: 2 * ROW,
  cell: (i) => [i, ROW],
  caption: [0, ROW],
});

const folded = (cells, columns) =>
  columns > 10 ? { ...above(cells, Math.ceil(columns / 2)), rows: 2 } : above(cells, columns);

function beside(cells, columns) {
  const wide = Math.ceil(cells / (cells > 4 ? 3 : 2));
  const sides = [wide && wide + 0.3, 2.3];
  return {
    across: sides[0] + columns + sides[1],
    top: 0,
    sides,
    cell: (i) => [i % wide, Math.floor(i / wide) * ROW],
    foundation: (i) => [(i % 2) - 2, Math.floor(i / 2) * ROW],
  };
}

/** Lay out piles in a box, with `heading` pixels free at the top for their caption. */
export function layOut(piles, width, height, heading) {
  const count = (kind) => piles.filter((pile) => pile.kind === kind).length;
  const pitchOf = ({ across, top, rows = 1 }) =>
    Math.min(width / (across + 0.12), (height - heading) / (top + rows * COLUMN), WIDEST);
  // The usual plan stays unless another gives much larger cards.
  const plan = [above, stacked, folded, beside]
    .map((make) => make(count("cell"), count("column")))
    .reduce((best, other) => (pitchOf(other) > 1.12 * pitchOf(best) ? other : best));

  const { top, rows = 1, sides: [left, right] = [0, 0] } = plan;
  const pitch = Math.max(pitchOf(plan), 12);
  const card = { width: Math.round(CARD * pitch), height: Math.round(CARD * TALL * pitch) };
  const across = Math.min(width / pitch - 0.12, plan.across * 1.12);
  const inRow = Math.ceil(count("column") / rows);
  const step = Math.min((across - left - right - 1) / (inRow - 1), 1.25);
  const first = (across + left - right - 1 - (inRow - 1) * step) / 2;
  const depth = (height - heading) / pitch / rows - top / rows;
  const column = (i) => [first + (i % inRow) * step, top + Math.floor(i / inRow) * depth];
  const point = ([x, y]) => ({
    x: Math.round(
      (width - card.width + (1 - across) * pitch) / 2 + (x < -0.5 ? across + x : x) * pitch,
    ),
    y: Math.round(heading + y * pitch),
  });

  const places = { ...plan, column };
  const seen = { cell: 0, foundation: 0, column: 0 };
  const isSmall = card.width < 72;
  const room = depth * pitch - card.height - 6;
  // Fingers need more of each card than a mouse does, and a tall screen has it to give.
  const loosest = isSmall ? Math.min(0.62 * card.width, room / 7) : 0.37 * card.width;
  return {
    card,
    isSmall,
    hasNames: !isSmall && top > 0,
    room,
    slots: new Map(piles.map(({ id, kind }) => [id, point(places[kind](seen[kind]++))])),
    caption: point(plan.caption ?? [0, 0]),
    fan: (cards) => Math.max(0, Math.min(loosest, room / Math.max(1, cards - 1))),
  };
}
