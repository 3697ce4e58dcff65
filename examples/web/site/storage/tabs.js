// One tab plays at a time, so that no tab can save over another's game.
//
// A tab takes over in two steps. As it opens, it stores its id as `newest`: every other tab
// then saves its game one last time and stops. When Python has started, it stores its id as
// `owner` and reads the games: from then on, no other tab may write.

/** The start of every key that this game stores. */
export const PREFIX = "cellsolitaire:";

const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
// Where storage is refused, tabs share nothing, so each of them may play.
let isShared = true;

const holds = (role) => localStorage.getItem(`${PREFIX}tab:${role}`) === id;

function take(role) {
  try {
    localStorage.setItem(`${PREFIX}tab:${role}`, id);
  } catch {
    isShared = false;
  }
}

// The id is missing if the player has cleared the site's data.
const isNewest = () => !isShared || holds("newest") || !localStorage[`${PREFIX}tab:newest`];

export const mayWrite = () => isNewest() || holds("owner");

/** Ask the other tabs to stop. Resolves when a still newer tab asks the same of this one. */
export function askOthersToStop() {
  take("newest");
  return new Promise((resolve) => {
    // A page that the Back button restores may have missed the storage event.
    for (const event of ["storage", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => isNewest() || resolve());
    }
  });
}

/** Shut the other tabs out of the storage. False if a newer tab has opened meanwhile. */
export function takeOver() {
  if (isNewest()) take("owner");
  return isNewest();
}
