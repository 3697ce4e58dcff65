// Dragging and tapping, by mouse, finger or pen.

const SLIP_PIXELS = 6;
const DOUBLE_CLICK_MS = 300;

export function listenToPointer(play) {
  const { table } = play;
  let grip = null;
  let lastTap = null;

  const shift = (from, to) => [to.clientX - from.clientX, to.clientY - from.clientY];
  const isNear = (from, to) => Math.hypot(...shift(from, to)) < SLIP_PIXELS;

  function letGo() {
    if (!grip) return;
    grip = null;
    table.mark("target", []);
    table.release();
  }

  table.element.addEventListener("pointerdown", (press) => {
    const card = press.target.closest("[data-card]")?.dataset.card;
    if (!card || grip || press.button !== 0) return;
    // A double click is one tap: its second half would move the card beneath.
    const isRepeat = lastTap && press.timeStamp - lastTap.timeStamp < DOUBLE_CLICK_MS;
    if (isRepeat && isNear(lastTap, press)) return;
    const hand = play.lift(card);
    if (!hand) return;
    grip = { press, card, hand, isDragged: false };
    table.element.setPointerCapture(press.pointerId);
  });

  table.element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== grip?.press.pointerId) return;
    grip.isDragged ||= !isNear(grip.press, event);
    if (!grip.isDragged) return;
    const { card, hand, press } = grip;
    const under = table.pilesUnder(card, ...shift(press, event));
    table.hold(hand.cards, ...shift(press, event));
    table.mark("target", [], under.filter((id) => hand.targets.includes(id)).slice(0, 1));
  });

  table.element.addEventListener("pointerup", (event) => {
    if (event.pointerId !== grip?.press.pointerId) return;
    const { card, press, isDragged } = grip;
    letGo();
    if (isDragged) return play.drop(card, table.pilesUnder(card, ...shift(press, event)), true);
    lastTap = event;
    play.tap(card);
  });

  table.element.addEventListener("pointercancel", letGo);
  play.addEventListener("change", letGo);
}
