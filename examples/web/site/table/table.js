// Draws the piles and the cards, and glides each card to its place.

import { element, pause } from "../dom.js";
import { arrow } from "./arrows.js";
import { emblem, face, shrinkage } from "./faces.js";
import { layOut } from "./layout.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Where the cards of a view lie, as text that can be compared. */
export const cardsOf = ({ frames }) => JSON.stringify(frames.at(-1));

/** Fires "change" when cards in hand must be let go: others are shown, or it is locked. */
export class Table extends EventTarget {
  /** What is shown, from views.py. */
  view = null;
  /** Who takes the player's moves (see board.js), or null while the cards may not move. */
  board = null;
  #cards = new Map();
  #slots = new Map();
  #places = new Map();
  #frames = [];
  #shown = {};
  #moves = {};
  #top = 0;
  #timer;
  #layout;
  #whenStill = () => {};

  constructor(felt) {
    super();
    this.element = felt;
    this.caption = felt.querySelector("#caption");
    this.arrows = felt.querySelector("#arrows");
    new ResizeObserver(() => {
      if (!this.view) return;
      this.#fit();
      this.point(this.#moves);
    }).observe(felt);
  }

  /** Show a view by way of its frames. Resolves when the last card has set off. */
  show(view, board = null) {
    this.skip();
    for (const animation of this.element.getAnimations({ subtree: true })) {
      if (animation.constructor === Animation) animation.cancel();
    }
    const isRebuilt = String(view.piles.map(({ id }) => id)) !== String([...this.#slots.keys()]);
    // A drag that began while Python was starting goes on in the real game.
    const goesOn = board && this.board && cardsOf(view) === cardsOf(this.view);
    Object.assign(this, { view, board });
    if (isRebuilt) this.#build();
    this.#label();
    this.point({});
    this.mark("wrong", []);
    this.#frames = reducedMotion.matches ? view.frames.slice(-1) : [...view.frames];
    const gap = Math.max(40, Math.min(110, 1200 / this.#frames.length));
    const next = () => {
      this.#place(this.#frames.shift());
      if (this.#frames.length) this.#timer = setTimeout(next, gap);
      else this.#whenStill();
    };
    const shown = new Promise((resolve) => {
      this.#whenStill = resolve;
      next();
    });
    if (!goesOn) this.dispatchEvent(new Event("change"));
    return shown;
  }

  /** Take no moves until a view is next shown. */
  lock() {
    this.board = null;
    this.dispatchEvent(new Event("change"));
  }

  /** Cut an animation short, so that the cards are where the game has them. */
  skip() {
    clearTimeout(this.#timer);
    if (this.#frames.length) this.#place(this.#frames.splice(0).pop());
    this.#whenStill();
  }

  slot(id) {
    return this.#slots.get(id);
  }

  /** Carry cards by an offset from their places. */
  hold(cards, dx, dy) {
    for (const card of cards) {
      const { x, y } = this.#places.get(card);
      const { style, classList } = this.#cards.get(card);
      classList.add("held");
      style.transform = `translate(${x + dx}px, ${y + dy}px)`;
      style.zIndex = ++this.#top;
    }
  }

  /** Let held cards glide back. */
  release() {
    this.mark("held", []);
    this.#place(this.#shown);
  }

  /** The piles that a card overlaps at an offset from its place, the most first. */
  pilesUnder(card, dx, dy) {
    const { x, y } = this.#places.get(card);
    const { room } = this.#layout;
    const { width, height } = this.#layout.card;
    const overlap = ({ id, kind }) => {
      const slot = this.#layout.slots.get(id);
      const below = y + dy - slot.y;
      const down = height - Math.max(0, -below, below - (kind === "column" ? room : 0));
      return Math.max(0, width - Math.abs(x + dx - slot.x)) * Math.max(0, down);
    };
    const piles = this.view.piles.filter(overlap);
    return piles.sort((a, b) => overlap(b) - overlap(a)).map(({ id }) => id);
  }

  /** Give a class to just these cards, and to where a card would land on these piles. */
  mark(name, cards, piles = []) {
    for (const each of this.element.querySelectorAll(`.${name}`)) each.classList.remove(name);
    for (const card of cards) this.#cards.get(card).classList.add(name);
    for (const id of piles) {
      const top = this.view.frames.at(-1)[id].at(-1);
      (this.#cards.get(top) ?? this.#slots.get(id)).classList.add(name);
    }
  }

  /** Draw an arrow for each move, in place of any others. Each key is its arrow's CSS class. */
  point(moves) {
    this.#moves = moves;
    const { card, slots, fan } = this.#layout;
    const frame = this.view.frames.at(-1);
    // A point on a pile's nth card that is in view, whether or not other cards lie on it.
    const spot = (id, row) => {
      const { x, y } = slots.get(id);
      const gap = this.slot(id).matches(".column") ? fan(frame[id].length) : 0;
      const isCovered = gap && row < frame[id].length - 1;
      return [
        x + card.width / 2,
        y + Math.max(0, row) * gap + (isCovered ? gap : card.height * 1.2) / 2,
      ];
    };
    const draw = ([
      name,
      {
        cards: [head],
        pile,
      },
    ]) => {
      const source = Object.keys(frame).find((id) => frame[id].includes(head));
      const from = spot(source, frame[source].indexOf(head));
      return arrow(name, from, spot(pile, frame[pile].length - 1), 5 + card.width * 0.16);
    };
    const drawn = Object.entries(moves).filter(([, move]) => move);
    this.arrows.innerHTML = drawn.map(draw).join("");
  }

  shake(card) {
    if (reducedMotion.matches) return;
    this.#cards.get(card).animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, 260);
  }

  /** Swirl the cards round the table, and home again. Resolves once that has been seen. */
  celebrate() {
    if (reducedMotion.matches) return pause(0);
    const { width, height } = this.#layout.card;
    const [x, y] = [this.element.clientWidth - width, this.element.clientHeight - height];
    for (const [index, card] of Object.values(this.#shown).flat().entries()) {
      const ring = Array.from({ length: 13 }, (_, step) => {
        const angle = 2 * Math.PI * (index / this.#cards.size + step / 36);
        const at = `${x * (0.5 + 0.44 * Math.sin(angle))}px, ${y * (0.5 - 0.46 * Math.cos(angle))}px`;
        return { offset: 0.14 + step * 0.06, transform: `translate(${at}) rotate(${angle}rad)` };
      });
      this.#cards.get(card).animate(ring, { duration: 3600, delay: 250 + index * 10 });
    }
    return pause(1500);
  }

  #build() {
    for (const slot of this.#slots.values()) slot.remove();
    this.#slots.clear();
    for (const { id, kind, suit } of this.view.piles) {
      const slot = this.#add("button", `slot ${kind}`, `<b></b>${suit ? emblem(suit) : ""}`);
      slot.dataset.pile = id;
      slot.tabIndex = -1;
      this.#slots.set(id, slot);
    }
    this.#shown = {};
    this.#layout = null;
    this.#fit();
    for (const card of Object.values(this.view.frames[0]).flat()) {
      if (this.#cards.has(card)) continue;
      const paper = this.#add("div", "card", face(card));
      paper.dataset.card = card;
      paper.ariaHidden = true; // Its pile's label names it.
      this.#cards.set(card, paper);
    }
  }

  #add(tag, className, innerHTML) {
    return this.element.appendChild(Object.assign(element(tag), { className, innerHTML }));
  }

  #label() {
    const { piles, caption, beak, hands } = this.view;
    for (const { id, label, mark } of piles) {
      this.slot(id).ariaLabel = label;
      this.slot(id).firstChild.textContent = mark;
    }
    this.caption.replaceChildren(...caption.map((text) => element("span", text)));
    this.mark("beak", beak ? [beak] : []);
    this.mark("movable", Object.keys(hands));
  }

  #fit() {
    const { clientWidth, clientHeight, style, classList } = this.element;
    this.#layout = layOut(this.view.piles, clientWidth, clientHeight, this.#layout);
    const { card, isSmall, hasCaptionInCorner, slots, caption } = this.#layout;
    style.setProperty("--width", `${card.width}px`);
    style.setProperty("--height", `${card.height}px`);
    classList.toggle("small", isSmall);
    this.caption.style.translate = `${caption.x}px ${caption.y}px`;
    this.caption.classList.toggle("in-corner", hasCaptionInCorner);
    for (const [id, { x, y }] of slots) this.slot(id).style.translate = `${x}px ${y}px`;
    this.#place(this.#shown);
  }

  #place(frame) {
    this.#shown = frame;
    for (const { id, kind } of this.view.piles) {
      const cards = frame[id] ?? [];
      const { x, y } = this.#layout.slots.get(id);
      const fan = kind === "column" ? this.#layout.fan(cards.length) : 0;
      let isRaised = false;
      for (const [row, card] of cards.entries()) {
        const { style } = this.#cards.get(card);
        const [was, place] = [this.#places.get(card), { id, row, x, y: Math.round(y + row * fan) }];
        // A card that moves passes over all the others, and those on it stay on it.
        isRaised ||= was?.id !== id || was.row !== row;
        if (isRaised) style.zIndex = ++this.#top;
        style.transform = `translate(${x}px, ${place.y}px)`;
        const isCovered = kind === "column" && row < cards.length - 1;
        const { corner, figure } = shrinkage(isCovered ? fan / this.#layout.card.width : Infinity);
        style.setProperty("--corner", corner);
        style.setProperty("--figure", figure);
        this.#places.set(card, place);
      }
    }
  }
}
