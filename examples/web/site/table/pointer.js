// Dragging and tapping, by mouse, finger or pen.

// A press that never strays further than this is a tap. It is less than any card is wide.
const SLIP_PIXELS = 18;
// The usual limit in operating systems.
const DOUBLE_CLICK_MS = 500;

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
    if (!card || grip || press.button !== 0 || play.pausedFor) return;
    // A double click is one tap. Its second half may start a drag, but must not tap the
    // card that the first half uncovered.
    const isRepeat =
      lastTap && press.timeStamp - lastTap.timeStamp < DOUBLE_CLICK_MS && isNear(lastTap, press);
    const hand = isRepeat ? play.game.hands[card] : play.lift(card);
    if (!hand) return;
    grip = { press, card, hand, isRepeat, isDragged: false };
    table.element.setPointerCapture(press.pointerId);
  });

  table.element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== grip?.press.pointerId) return;
    const { card, hand, press } = grip;
    grip.isDragged ||= !isNear(press, event);
    const under = table.pilesUnder(card, ...shift(press, event));
    table.hold(hand.cards, ...shift(press, event));
    table.mark("target", [], under.filter((id) => hand.targets.includes(id)).slice(0, 1));
  });

  table.element.addEventListener("pointerup", (event) => {
    if (event.pointerId !== grip?.press.pointerId) return;
    const { card, press, isRepeat, isDragged } = grip;
    letGo();
    if (isDragged) return play.drop(card, table.pilesUnder(card, ...shift(press, event)), true);
    if (isRepeat) return;
    lastTap = event;
    play.tap(card);
  });

  table.element.addEventListener("pointercancel", letGo);
  play.addEventListener("change", letGo);
}
