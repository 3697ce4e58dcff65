// Dragging and tapping, by mouse, finger or pen.

import { isStray } from "../double-taps.js";

// A press that never moves further than this is a tap. It is less than any card is wide.
const SLIP_PIXELS = 18;

export function listenToPointer(table) {
  let grip = null;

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
    if (!card || grip || press.button !== 0 || !table.board) return;
    // The second half of a double tap may start a drag, but it taps nothing.
    const isRepeat = isStray(press);
    const hand = isRepeat ? table.view.hands[card] : table.board.lift(card);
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
    if (isDragged) table.board.drop(card, table.pilesUnder(card, ...shift(press, event)), true);
    else if (!isRepeat) table.board.tap(card);
  });

  table.element.addEventListener("pointercancel", letGo);
  table.addEventListener("change", letGo);
}
