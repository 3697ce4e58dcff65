// Playing by keyboard or screen reader: each pile is a button, and one holds the focus.

import { $, isDialogOpen } from "../dom.js";
import { announce, say } from "../messages.js";
import { text } from "../text.js";

const BUTTONS = {
  n: "new",
  u: "undo",
  z: "undo",
  r: "redo",
  y: "redo",
  h: "hint",
  f: "finish",
  v: "start-review",
};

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

  /** Choose more or fewer cards: of those in hand if there are any, or else of this pile. */
  function reach(way) {
    const cards = liftable(held?.pile ?? pile);
    if (!cards.length) return;
    const from = held ? cards.indexOf(held.card) : depth;
    const to = Math.max(0, Math.min(from + way, cards.length - 1));
    if (!held || held.pile === pile) depth = to;
    if (held) hold({ card: cards[to], pile: held.pile, isChosen: true });
    else announce(play.game.hands[cards[to]].name);
    draw();
  }

  function pickUp() {
    const card = liftable(pile)[depth] ?? cardsIn(pile)[0];
    if (card && play.lift(card)) hold({ card, pile, isChosen: depth > 0 });
  }

  function hold(choice) {
    held = choice;
    say(text("holding", play.game.hands[held.card]));
  }

  function putDown() {
    const from = held;
    letGo();
    if (from.pile === pile) return play.tap(from.card);
    // Unless the player chose how many cards to take, take the run that fits there.
    const card = from.isChosen ? from.card : play.python("card_to_send", from.pile, pile);
    play.drop(card, [pile], false);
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
    if (play.pausedFor) return;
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
    if (!play.game || play.pausedFor || isDialogOpen() || event.altKey) return;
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
      if (!event.repeat) press(column); // A key that is held down plays one move.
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
