// What searches have proved lost, so that the page goes on saying so after a move or a reload.
//
// A loss is the line that led to it (see views.py). Every line that begins with it is lost too.

const MOST_KEPT = 20;

export class Losses {
  constructor(storage) {
    this.storage = storage;
    // Damage needs no report: a hint can prove the loss again.
    const check = (losses) => losses.map(({ line, autoplay }) => ({ line: [...line], autoplay }));
    this.losses = storage.read("losses", check) ?? [];
  }

  /** `autoplay` is the setting that the proof assumed. */
  add(line, autoplay) {
    if (!this.has(line)) this.#keep([...this.losses, { line, autoplay }].slice(-MOST_KEPT));
  }

  has(line) {
    return this.losses.some((loss) => loss.line.every((step, index) => step === line[index]));
  }

  /** A few games that are lost with autoplay can be won without it. */
  forgetThoseWithAutoplay() {
    this.#keep(this.losses.filter(({ autoplay }) => !autoplay));
  }

  #keep(losses) {
    this.losses = losses;
    this.storage.write("losses", losses);
  }
}

/** The line of a game's deal, before any move. */
export const dealOf = ({ line }) => line.slice(0, 1);
