// The part of the page's address after the "#", which holds the code of a linked game or puzzle.

const PUZZLE = "puzzle-";

/** The `code` in the address, or "", and whether it `isPuzzle`. */
export function readAddress() {
  const fragment = decoded(location.hash.slice(1)).trim();
  const isPuzzle = fragment.startsWith(PUZZLE);
  return { code: isPuzzle ? fragment.slice(PUZZLE.length) : fragment, isPuzzle };
}

export function showInAddress(code, kind) {
  history.replaceState(null, "", code ? linkTo(code, kind) : location.pathname + location.search);
}

export function linkTo(code, { isPuzzle = false } = {}) {
  return new URL(`#${isPuzzle ? PUZZLE : ""}${code}`, location).href;
}

// The library ignores a ">" or a blank that was copied with a link, but not "%3E" or "%20".
function decoded(fragment) {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
