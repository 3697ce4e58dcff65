// The count of puzzles tried, and of those solved at the first try. It is one for all variants.

// A puzzle counts once, however often it is opened. This many are remembered.
const MOST_REMEMBERED = 200;

/** The lengths that the player can choose, in strokes. */
export const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10];

export class PuzzleRecord {
  tried = 0;
  solved = 0;
  /** The length that the player last chose. */
  strokes = LENGTHS[0];
  /** The codes of the latest puzzles that were counted. */
  counted = [];
  #storage;

  constructor(storage, onDamage) {
    this.#storage = storage;
    Object.assign(this, storage.read("puzzles", checkedPuzzleRecord, onDamage));
  }

  /** Count a puzzle as soon as its first try has succeeded or failed. */
  count(code, isSolved) {
    if (this.counted.includes(code)) return;
    const counted = [...this.counted, code].slice(-MOST_REMEMBERED);
    this.change({ tried: this.tried + 1, solved: this.solved + Number(isSolved), counted });
    this.#storage.protect();
  }

  change(fields) {
    this.#storage.write("puzzles", Object.assign(this, fields));
  }
}

export function checkedPuzzleRecord({ tried, solved, strokes, counted }) {
  const areCounts = [tried, solved].every(Number.isSafeInteger) && solved >= 0 && solved <= tried;
  if (areCounts && LENGTHS.includes(strokes) && Array.isArray(counted)) {
    return { tried, solved, strokes, counted: counted.slice(-MOST_REMEMBERED) };
  }
  throw new Error("This is not a count of puzzles.");
}
