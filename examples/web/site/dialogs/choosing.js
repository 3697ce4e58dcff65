// The dialogs in which the player chooses a variant, a new deal of it, or a puzzle.

import { $, button } from "../dom.js";
import { Refused } from "../python.js";
import { LENGTHS } from "../storage/puzzle-record.js";
import { text } from "../text.js";
import { closing, opens } from "./dialogs.js";

/** A button that closes its dialog. The current choice stands out, and starts with the focus. */
function choice(label, isCurrent, action) {
  const made = button(label, closing(action));
  made.ariaCurrent = made.autofocus = isCurrent;
  return made;
}

export function connectGames(play, lobby) {
  opens("games", play, () => {
    const choose = ([variant, title]) =>
      choice(title, variant === play.game.variant, () => lobby.switchTo(variant));
    const choices = Object.entries(play.python("variants")).map(choose);
    const own = play.saves.game(null);
    $("first-games").replaceChildren(...choices.slice(0, 5));
    $("own-game").replaceChildren(...(own ? [choose([null, text("linkedRules", own)])] : []));
    $("other-games").replaceChildren(...choices.slice(5));
  });
}

export function connectNewDeal(play, lobby) {
  const { python, saves } = play;

  opens("new", play, () => {
    const { variant } = lobby;
    const choose = (kind) =>
      choice(text(kind), kind === lobby.kindFor(variant), () => {
        saves.change({ kinds: { ...saves.settings.kinds, [variant]: kind } });
        lobby.deal();
      });
    $("new-title").textContent = text("newDealOf", { title: python("variants")[variant] });
    $("kinds").replaceChildren(...python("deal_kinds", variant).map(choose));
    if ($("new-dialog").open) return;
    $("by-number").reset();
    $("number-fault").textContent = "";
  });
  $("daily").onclick = closing(() => lobby.daily());
  $("restart").onclick = closing(() => lobby.restart());
  $("next").onclick = closing(() => lobby.deal());
  $("by-number").onsubmit = (event) => {
    event.preventDefault();
    // People write numbers such as "#11,982".
    const typed = $("deal-number").value;
    const digits = typed.replace(/^\s*#|[\s,.](?=\d{3}\b)/g, "").trim();
    try {
      lobby.numbered(lobby.variant, /^\d{1,15}$/.test(digits) ? Number(digits) : 0);
      $("new-dialog").close();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      $("number-fault").textContent = text(digits ? "noSuchDeal" : "noNumber");
    }
  };
}

export function connectPuzzles(play, puzzles) {
  const { record } = puzzles;

  opens("puzzles", play, () => {
    const choose = (strokes) =>
      choice(String(strokes), strokes === record.strokes, () => {
        record.change({ strokes });
        puzzles.next();
      });
    const title = play.python("variants")[puzzles.variant];
    $("puzzles-title").textContent = text("puzzlesOf", { title });
    $("lengths").replaceChildren(...LENGTHS.map(choose));
    $("puzzle-record").textContent = text("puzzleRecord", record);
  });
  for (const each of document.querySelectorAll(".to-puzzles")) {
    each.onclick = closing(() => $("puzzles").click());
  }
}
