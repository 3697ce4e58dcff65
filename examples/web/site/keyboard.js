// Playing by keyboard or screen reader: each pile is a button, and one holds the focus.

import { $, isDialogOpen } from "./dom.js";
import { announce, say } from "./messages.js";
import { text } from "./text.js";

const BUTTONS = { n: "new", u: "undo", z: "undo", r: "redo", y: "redo", h: "hint", f: "finish" };

export function listenToKeyboard(play) {
  const { table } = play;
  let pile = "1";
  let depth = 0;
  let held = null;

  /** A pile's cards, the exposed one first. */
  const cardsIn = (id) => play.game.frames.at(-1)[id].toReversed();
  const liftable = (id) => cardsIn(id).filter((card) => card in play.game.hands);
  const cardsOf = (card) => play.game.hands[card]?.cards ?? [];

  function draw() {
    const chosen = cardsOf(liftable(pile)[depth]);
    for (const { id } of play.game.piles) table.slot(id).tabIndex = id === pile ? 0 : -1;
    table.mark("cursor", chosen, chosen.length ? [] : [pile]);
    table.mark("lifted", cardsOf(held?.card));
  }

  function goTo(id) {
    [pile, depth] = [id, 0];
    table.slot(id).focus();
    draw();
  }

  function step(way) {
    const ids = play.game.piles.map(({ id }) => id);
    goTo(ids.at((ids.indexOf(pile) + way) % ids.length));
  }

  function reach(way) {
    const cards = liftable(pile);
    depth = Math.max(0, Math.min(depth + way, cards.length - 1));
    if (cards.length) announce(play.game.hands[cards[depth]].name);
    draw();
  }

  function pickUp() {
    const card = liftable(pile)[depth] ?? cardsIn(pile)[0];
    const hand = card && play.lift(card);
    if (!hand) return;
    held = { card, pile, isChosen: depth > 0 };
    say(text("holding", hand));
  }

  function putDown() {
    const from = held;
    letGo();
    if (from.pile === pile) return play.tap(from.card);
    // Unless the player chose how many cards to take, take as many as fit.
    const fits = (card) => !from.isChosen && play.game.hands[card].targets.includes(pile);
    play.drop(liftable(from.pile).find(fits) ?? from.card, [pile], false);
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
    if (id && (held || detail === 0 || liftable(id).length)) press(id);
  });

  const onTable = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    ArrowUp: () => reach(1),
    ArrowDown: () => reach(-1),
    Escape: letGo,
  };

  addEventListener("keydown", (event) => {
    if (!play.game || isDialogOpen() || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const column = key === "0" ? "10" : /^\d$/.test(key) && key;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      $(event.shiftKey ? "redo" : BUTTONS[key]).click();
    } else if (key in BUTTONS) $(BUTTONS[key]).click();
    else if (key === "?") $("help").click();
    else if (key === "b") announce(play.python("board"));
    else if (table.slot(column)) {
      table.slot(column).focus();
      press(column);
    } else if (key in onTable) {
      table.slot(pile).focus();
      onTable[key]();
    } else return;
    event.preventDefault();
  });

  play.addEventListener("change", () => {
    [pile, depth, held] = [table.slot(pile) ? pile : "1", 0, null];
    draw();
  });
}
