// The menu: settings, the link and the statistics.

import { $ } from "../dom.js";
import { say } from "../messages.js";
import { linkTo } from "../play/address.js";
import { report } from "../questions.js";
import { LANGUAGES, labelled, speak, text } from "../text.js";
import { opens } from "./dialogs.js";
import { list, statistics } from "./figures.js";

export function connectMenu(play, puzzles) {
  const { saves } = play;

  const fill = () => {
    const { code, moves, title, variant } = play.game;
    const { puzzle } = puzzles;
    $("link").value = puzzle ? linkTo(puzzle.code, { isPuzzle: true }) : linkTo(code);
    labelled($("link-label"), puzzle ? "puzzleLink" : "link");
    $("copy-fault").textContent = "";
    $("autoplay").checked = saves.settings.autoplay;
    $("language").value = document.documentElement.lang;
    $("start-review").hidden = !moves;
    $("statistics").hidden = !variant;
    $("statistics-title").textContent = text("statisticsOf", { title });
    if (variant) list($("figures"), statistics(saves.figures(variant)));
  };
  opens("menu", play, fill);

  $("autoplay").onchange = ({ target }) => {
    play.setAutoplay(target.checked);
    fill();
  };
  $("language").append(...Object.entries(LANGUAGES).map(([tag, name]) => new Option(name, tag)));
  $("language").onchange = async ({ target: { value: language } }) => {
    if (await speak(language)) {
      saves.change({ language: document.documentElement.lang });
      for (const { python } of [play, puzzles]) python("speak", document.documentElement.lang);
      (puzzles.game ? puzzles : play).refresh();
    } else report(text("noLanguage"));
    fill();
  };
  $("copy").onclick = copyLink;
}

async function copyLink() {
  $("link").select();
  try {
    await navigator.clipboard.writeText($("link").value);
    $("menu-dialog").close();
    say(text("copied"));
  } catch {
    // A page on plain http has no clipboard, and a browser may refuse it.
    $("copy-fault").textContent = text("cannotCopy");
  }
}
