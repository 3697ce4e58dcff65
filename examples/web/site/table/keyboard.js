// Playing by keyboard or screen reader: each pile is a button, and one holds the focus.

import { $, isDialogOpen, isShown } from "../dom.js";
import { announce, say } from "../messages.js";
import { text } from "../text.js";

// The buttons that each key presses. Of several, it is the one that is shown.
const BUTTONS = {
  n: "#new, #next-puzzle",
  u: "#undo",
  z: "#undo",
  r: "#redo",
  y: "#redo",
  h: "#hint, #answer",
  f: "#finish",
};
// Any other key acts once, however long it is held down.
const REPEATING = /^(?:[uzry]|Arrow\w+)$/;

export function listenToKeyboard(table) {
  let pile = "1";
  let depth = 0;
  let held = null;

  /** A pile's cards, the exposed one first. */
  const cardsIn = (id) => table.view.frames.at(-1)[id].toReversed();
  const liftable = (id) => cardsIn(id).filter((card) => card in table.view.hands);
  const cardsOf = (card) => table.view.hands[card]?.cards ?? [];

  function draw() {
    const chosen = cardsOf(liftable(pile)[depth]);
    for (const { id } of table.view.piles) table.slot(id).tabIndex = id === pile ? 0 : -1;
    table.mark("cursor", chosen, chosen.length ? [] : [pile]);
    table.mark("lifted", cardsOf(held?.card));
  }

  function goTo(id) {
    [pile, depth] = [id, 0];
    table.slot(id).focus();
    draw();
  }

  function step(way) {
    const ids = table.view.piles.map(({ id }) => id);
    goTo(ids.at((ids.indexOf(pile) + way) % ids.length));
  }

  /** Choose more or fewer cards: of those in hand if there are any, or else of this pile. */
  function reach(way) {
    const cards = liftable(held?.pile ?? pile);
    if (!cards.length) return;
    const from = held ? cards.indexOf(held.card) : depth;
    const to = Math.max(0, Math.min(from + way, cards.length - 1));
    if (!held || held.pile === pile) depth = to;
    if (held) hold({ card: cards[to], pile: held.pile, isChosen: true });
    else announce(table.view.hands[cards[to]].name);
    draw();
  }

  function pickUp() {
    const card = liftable(pile)[depth] ?? cardsIn(pile)[0];
    if (card && table.board.lift(card)) hold({ card, pile, isChosen: depth > 0 });
  }

  function hold(choice) {
    held = choice;
    say(text("holding", table.view.hands[held.card]));
  }

  function putDown() {
    const from = held;
    letGo();
    if (from.pile === pile) table.board.tap(from.card);
    else if (from.isChosen) table.board.drop(from.card, [pile], false);
    else table.board.send(from.pile, pile);
  }

  function letGo() {
    if (held) say();
    held = null;
    draw();
  }

  function press(id) {
    if (id !== pile) goTo(id);
    if (held) putDown();
    else pickUp();
    draw();
  }

  // Enter, the space bar and a screen reader all click the pile's button.
  table.element.addEventListener("click", ({ target, detail }) => {
    const id = target.closest("[data-pile]")?.dataset.pile;
    if (!table.board) return;
    if (id && (held || detail === 0 || liftable(id).length)) press(id);
  });

  const onTable = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    ArrowUp: () => reach(1),
    ArrowDown: () => reach(-1),
    Escape: letGo,
  };

  /** What a key does, if anything. */
  function actionOf(key, { ctrlKey, metaKey, shiftKey }) {
    const column = key === "0" ? "10" : /^\d$/.test(key) && key;
    if (ctrlKey || metaKey) return /^[zy]$/.test(key) && (() => pressButton(shiftKey ? "y" : key));
    if (key in BUTTONS) return () => pressButton(key);
    if (key === "v") return () => $("start-review").click();
    if (key === "?") return () => $("help").click();
    if (key === "b") return () => table.board.readAloud();
    if (key === "Escape" && !held) return null;
    if (!table.slot(column) && !(key in onTable)) return null;
    return () => {
      table.slot(column || pile).focus();
      if (column) press(column);
      else onTable[key]();
    };
  }

  addEventListener("keydown", (event) => {
    if (!table.board || isDialogOpen() || event.altKey || event.defaultPrevented) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = actionOf(key, event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.test(key)) action();
  });

  table.addEventListener("change", () => {
    [pile, depth, held] = [table.slot(pile) ? pile : "1", 0, null];
    draw();
  });
}

function pressButton(key) {
  [...document.querySelectorAll(BUTTONS[key])].find(isShown)?.click();
}
