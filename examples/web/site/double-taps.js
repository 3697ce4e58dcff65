// A double tap is one tap. Its first half often changes the page, and its second half must not
// press whatever has come under the finger since, such as a dialog's button or another card.
//
// A button that stays where it is, such as Undo, takes every tap.

// The usual limit in operating systems, from the end of one tap to the start of the next.
const DOUBLE_TAP_MS = 500;
// A button with `data-once` takes no second tap that starts this soon after the first.
const HASTY_MS = 250;

/** The last press that was a tap, and not itself a stray. */
let tap = null;
/** The latest press. */
let press = null;

/** Whether an event belongs to a second half that must do nothing. */
export const isStray = ({ timeStamp }) =>
  Boolean(press?.isStray) && timeStamp - press.down.timeStamp < DOUBLE_TAP_MS;

export function guardDoubleTaps() {
  const first = { capture: true };
  addEventListener("pointerdown", onDown, first);
  addEventListener("pointerup", onUp, first);
  // It is `mousedown` that opens a list or puts the caret in a field.
  for (const type of ["mousedown", "click"]) addEventListener(type, onClick, first);
  // Holding Enter is the keyboard's double tap: it would press each button that got the focus.
  addEventListener("keydown", (key) => key.key === "Enter" && key.repeat && swallow(key), first);
}

function onDown(down) {
  const control = down.target.closest("button, input, select, label, a");
  press = { down, control, dialog: down.target.closest("dialog") };
  press.isStray = tap !== null && follows(tap, press);
}

function onUp(up) {
  if (press && !press.isStray) tap = isNear(press.down, up) ? { ...press, up } : null;
}

function onClick(event) {
  if (!event.detail || !press) return; // A key or a script made it.
  const isRecent = event.timeStamp - press.down.timeStamp < DOUBLE_TAP_MS;
  const hasOpenedUnderFinger = isRecent && !press.dialog && event.target.closest("dialog");
  if (isStray(event) || hasOpenedUnderFinger) swallow(event);
}

function follows(first, { down, control, dialog }) {
  if (down.timeStamp - first.up.timeStamp > DOUBLE_TAP_MS) return false;
  if (control && control === first.control) {
    return "once" in control.dataset && down.timeStamp - first.down.timeStamp < HASTY_MS;
  }
  // A finger that is playing quickly aims at the next card, wherever that lies.
  const isAimedAtCard = down.pointerType === "touch" && first.down.target.closest(".card");
  return isNear(first.up, down) || Boolean(dialog && isAimedAtCard);
}

function isNear(from, to) {
  const pixels = to.pointerType === "mouse" ? 8 : 24;
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) < pixels;
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
