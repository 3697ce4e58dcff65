// The last view of the table, which the next visit shows while Python starts (see waking.js).
//
// JavaScript cannot tell whether a view makes sense, so it is kept with a checksum. That covers
// the language and the build's address too, because a view from another build may not fit.

export function keepView(storage, game) {
  const view = JSON.stringify({ ...game, frames: game.frames.slice(-1) });
  storage.write("view", { view, checksum: checksumOf(view) });
}

/** The view, or null if it is missing, damaged or from another build. */
export function keptView(storage) {
  const { view, checksum } = storage.peek("view") ?? {};
  return checksum === checksumOf(view) ? JSON.parse(view) : null;
}

function checksumOf(view) {
  let sum = 0;
  for (const character of `${document.documentElement.lang} ${import.meta.url} ${view}`) {
    sum = (Math.imul(sum, 31) + character.codePointAt(0)) | 0;
  }
  return sum;
}
