// Where each pile lies, in pixels. Several plans are tried, to find the largest cards.

const TALL = 1.4; // A card's height, divided by its width.
const WIDEST = 138;
const CAPTION = 20; // The room for the caption at the top, in pixels.
const NUMBERS = 12; // The room for the number above each column, in pixels.
// The rest are in pitches. A pitch is a card's width plus the gap beside it.
const CARD = 0.92;
const ROW = CARD * TALL + 0.08;

// A plan says how wide it is (`across`), where the columns begin (`top`), in how many `rows`
// they lie, and where each cell and foundation lies. A negative x counts from the right.

/** The usual plan: cells and foundations in one row, above the columns. */
const above = (cells, columns) => ({
  across: Math.max(columns, cells + 4 + (cells + 4 > columns ? 0.2 : 0)),
  top: ROW,
  cell: (i) => [i, 0],
  foundation: (i) => [i - 4, 0],
});

/** For many cells on a narrow screen: they get a row of their own. */
const stacked = (cells, columns) => ({
  ...above(cells, columns),
  across: Math.max(columns, cells, 4),
  top: 2 * ROW,
  cell: (i) => [i, ROW],
  caption: [0, ROW],
});

/** For many columns on a narrow screen: they lie in two rows. */
const folded = (cells, columns) =>
  columns > 10 ? { ...above(cells, Math.ceil(columns / 2)), rows: 2 } : above(cells, columns);

/** For a low screen: cells on the left and foundations on the right, four deep. */
function beside(cells, columns) {
  const wide = Math.ceil(cells / 4);
  const sides = [wide && wide + 0.2, 1.2];
  return {
    across: sides[0] + columns + sides[1],
    top: 0,
    sides,
    cell: (i) => [i % wide, Math.floor(i / wide) * ROW],
    foundation: (i) => [-1, i * ROW],
  };
}

/** Lay out piles in a box. `last` is their layout before the box changed, if there was one. */
export function layOut(piles, width, height, last) {
  const count = (kind) => piles.filter((pile) => pile.kind === kind).length;
  // The least height for a column. Small cards need more, to stay readable when fanned.
  const least = height < 420 ? 5.6 : 4.5;
  const pitchOf = ({ across, top, rows = 1 }) => {
    const down = (height - CAPTION - rows * NUMBERS) / Math.max(top + rows * least, 4 * ROW);
    return Math.min(width / (across + 0.12), down, WIDEST);
  };
  // The usual plan stays unless another gives much larger cards.
  const best = [above, stacked, folded, beside]
    .map((make) => make(count("cell"), count("column")))
    .reduce((sofar, other) => (pitchOf(other) > 1.12 * pitchOf(sofar) ? other : sofar));
  // A long message takes some of the height, which must not send the piles elsewhere.
  const stays = last?.width === width && pitchOf(best) < 1.35 * pitchOf(last.plan);
  const plan = stays ? last.plan : best;

  const { top, rows = 1, sides: [left, right] = [0, 0] } = plan;
  const pitch = Math.max(pitchOf(plan), 12);
  const card = { width: Math.round(CARD * pitch), height: Math.round(CARD * TALL * pitch) };
  const across = Math.min(width / pitch - 0.12, plan.across * 1.12);
  const inRow = Math.ceil(count("column") / rows);
  const step = Math.min((across - left - right - 1) / (inRow - 1), 1.25);
  const first = (across + left - right - 1 - (inRow - 1) * step) / 2;
  const depth = ((height - CAPTION) / pitch - top) / rows;
  const column = (i) => [
    first + (i % inRow) * step,
    top + Math.floor(i / inRow) * depth + NUMBERS / pitch,
  ];
  const point = ([x, y]) => ({
    x: Math.round(
      (width - card.width + (1 - across) * pitch) / 2 + (x < -0.5 ? across + x : x) * pitch,
    ),
    y: Math.round(CAPTION + y * pitch),
  });

  const places = { ...plan, column };
  const seen = { cell: 0, foundation: 0, column: 0 };
  const isSmall = card.width < 72;
  // How far below its first card a column's last card may lie.
  const room = depth * pitch - NUMBERS - card.height - 6;
  // Fingers need more of each card than a mouse does, and a tall screen has the room.
  const loosest = Math.max(0.37 * card.width, Math.min(0.8 * card.height, (room * rows) / 9));
  return {
    plan,
    width,
    card,
    isSmall,
    hasCaptionInCorner: "caption" in plan,
    room,
    slots: new Map(piles.map(({ id, kind }) => [id, point(places[kind](seen[kind]++))])),
    caption: point(plan.caption ?? [0, 0]),
    fan: (cards) => Math.max(0, Math.min(loosest, room / Math.max(1, cards - 1))),
  };
}
