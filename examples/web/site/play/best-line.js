// The fewest strokes known to win a game's deal, which the win dialog and the review both show.

// A good line is found soon, and par follows if it can be proved.
const SECONDS = [2, 20];

let known = { code: null };

/**
 * Search once more, unless there is no more to learn. Resolves to `{ strokes, isPar, isFinal }`,
 * where `strokes` is null if no win is known, or to undefined if the search was called off.
 */
export async function improveBestLine({ code, save }, searcher) {
  if (known.code !== code) known = { code, searches: 0, best: null };
  const entry = known;
  if (entry.best?.isFinal) return entry.best;
  const found = await searcher.ask("best_line", save, SECONDS[entry.searches]);
  if (!found) return undefined;
  const isWorse = (found.strokes ?? Infinity) > (entry.best?.strokes ?? Infinity);
  entry.searches += 1;
  const isFinal = found.isPar || entry.searches >= SECONDS.length;
  entry.best = { ...(isWorse ? entry.best : found), isFinal };
  return entry.best;
}
