// The dialogs of index.html: what each shows, and what its controls do.

import { $, button, element } from "../dom.js";
import { report, say } from "../messages.js";
import { Refused } from "../python.js";
import { clock, LANGUAGES, speak, text } from "../text.js";

export function connectDialogs(play, lobby, review) {
  const { python, saves } = play;

  const opens = (id, fill) => {
    $(id).onclick = () => {
      fill();
      $(`${id}-dialog`).showModal();
    };
  };
  const closing = (action) => (event) => {
    event.target.closest("dialog").close();
    action();
  };
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  }

  opens("games", () => {
    const choices = Object.entries(python("variants")).map(([name, title]) => {
      const choice = button(
        title,
        closing(() => lobby.switchTo(name)),
      );
      choice.ariaCurrent = choice.autofocus = name === play.game.variant;
      return choice;
    });
    $("first-games").replaceChildren(...choices.slice(0, 5));
    $("other-games").replaceChildren(...choices.slice(5));
  });

  opens("new", () => {
    const kinds = python("deal_kinds", lobby.variant).map((kind) => {
      const choice = button(
        text(kind),
        closing(() => {
          saves.change({ kinds: { ...saves.settings.kinds, [lobby.variant]: kind } });
          lobby.deal();
        }),
      );
      choice.ariaCurrent = choice.autofocus = kind === lobby.kindFor(lobby.variant);
      return choice;
    });
    $("kinds").replaceChildren(...kinds);
    $("by-number").reset();
    $("number-fault").textContent = "";
  });
  $("daily").onclick = closing(() => lobby.daily());
  $("restart").onclick = closing(() => lobby.restart());
  $("next").onclick = closing(() => lobby.deal());
  $("start-review").onclick = $("review-win").onclick = () => review.start();
  $("by-number").onsubmit = (event) => {
    event.preventDefault();
    try {
      // People write numbers such as "#11,982".
      const digits = $("deal-number")
        .value.replace(/^\s*#|[\s,.](?=\d{3}\b)/g, "")
        .trim();
      lobby.numbered(lobby.variant, /^\d{1,15}$/.test(digits) ? Number(digits) : 0);
      $("new-dialog").close();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      $("number-fault").textContent = text("noSuchDeal");
    }
  };

  opens("help", () => {
    $("help-title").textContent = play.game.title;
    const paragraphs = python("rules").split(/\n+/);
    $("rules").replaceChildren(...paragraphs.map((each) => element("p", each)));
  });

  const fillMenu = () => {
    $("link").value = lobby.link();
    $("copy-fault").textContent = "";
    $("autoplay").checked = saves.settings.autoplay;
    $("language").value = document.documentElement.lang;
    $("start-review").hidden = !play.game.moves;
    $("statistics").hidden = !play.game.variant;
    if (play.game.variant) list($("figures"), statistics(saves.figures(play.game.variant)));
  };
  opens("menu", fillMenu);
  $("autoplay").onchange = ({ target }) => {
    play.setAutoplay(target.checked);
    fillMenu();
  };
  $("language").append(...Object.entries(LANGUAGES).map(([tag, name]) => new Option(name, tag)));
  $("language").onchange = async ({ target: { value: language } }) => {
    if (await speak(language)) {
      saves.change({ language: document.documentElement.lang });
      python("speak", document.documentElement.lang);
      play.refresh();
    } else report(text("noLanguage"));
    fillMenu();
  };
  $("copy").onclick = async () => {
    $("link").select();
    try {
      await navigator.clipboard.writeText($("link").value);
      $("menu-dialog").close();
      say(text("copied"));
    } catch {
      // A page on plain http has no clipboard, and a browser may refuse it.
      $("copy-fault").textContent = text("cannotCopy");
    }
  };
}

/** Say that another tab has the game. While a dialog is open, the cards and clock rest. */
export function showElsewhere() {
  const dialog = $("elsewhere");
  // The Escape key must not close it.
  dialog.onclose = () => dialog.showModal();
  dialog.showModal();
  // A reload makes this the newest tab.
  $("take-back").onclick = () => location.reload();
}

/**
 * Show a won game, with the statistics if it changed them. Returns a function that shows the
 * best line known beside it, and whether a better one is still being sought.
 */
export function showWin(game, seconds, figures) {
  const showBest = ([fewest, isPar], isSeeking) => {
    const { moves, strokes } = game;
    list($("score"), {
      moves,
      time: clock(seconds),
      strokes,
      [isPar ? "par" : "bestLine"]: fewest,
    });
    const meanings = ["strokesMeaning", isPar ? "parMeaning" : "bestLineMeaning"];
    $("score-meaning").textContent = meanings.map((key) => text(key)).join(" ");
    $("win-search").textContent = isSeeking ? text("seeking") : "";
  };
  showBest(["…", false], true);
  list($("record"), figures ? statistics(figures) : {});
  $("not-counted").hidden = Boolean(figures);
  $("review-win").hidden = !game.moves;
  $("win-dialog").showModal();
  $("win-dialog").scrollTop = 0; // Its focused button is at the bottom.
  return showBest;
}

const statistics = (figures) => ({
  ...figures,
  bestTime: figures.bestTime ? clock(figures.bestTime) : null,
});

function list(place, figures) {
  const entry = ([name, figure]) =>
    element("div", element("dt", text(name)), element("dd", figure ?? "–"));
  place.replaceChildren(...Object.entries(figures).map(entry));
}
