// Starts the page, and joins its parts.

import { connectDialogs, showElsewhere } from "./dialogs/dialogs.js";
import { $ } from "./dom.js";
import { report } from "./messages.js";
import { keepOffline } from "./offline.js";
import { Dealer } from "./play/dealer.js";
import { Lobby } from "./play/lobby.js";
import { Play } from "./play/play.js";
import { startPython } from "./python.js";
import { Searcher, warmUp } from "./searcher.js";
import { Saves } from "./storage/saves.js";
import { Storage } from "./storage/storage.js";
import { askOthersToStop, takeOver } from "./storage/tabs.js";
import { listenToKeyboard } from "./table/keyboard.js";
import { listenToPointer } from "./table/pointer.js";
import { Table } from "./table/table.js";
import { preferredLanguage, speak, text } from "./text.js";
import { Review } from "./training/review.js";

try {
  await start();
} catch (error) {
  $("loading").classList.add("failed");
  console.error(error);
}

async function start() {
  // Reading the settings may bring a report, which needs words already.
  if (!(await speak(preferredLanguage())) && !(await speak("en"))) {
    throw new Error("The page's words did not load.");
  }
  // A browser may load a page ahead of time, while its address is still being typed.
  if (document.prerendering) {
    await new Promise((resolve) => document.addEventListener("prerenderingchange", resolve));
  }
  const overtaken = askOthersToStop();
  overtaken.then(showElsewhere);
  const storage = new Storage();
  const saves = new Saves(storage);
  const { language, autoplay } = saves.settings;
  if (language && !(await speak(language))) report(text("noLanguage"));
  addEventListener("unhandledrejection", ({ reason }) => report(text("failed"), reason));
  addEventListener("error", ({ error }) => error && report(text("failed"), error));

  // A first game waits for a search. Any other shows sooner if Python starts alone.
  if (saves.isFirstVisit && !location.hash) warmUp();
  const python = await startPython("session:session");
  if (!takeOver()) return;
  python("speak", document.documentElement.lang);
  python("prefer_autoplay", autoplay);
  saves.python = python;

  const play = new Play(python, new Table($("table")), saves, new Searcher());
  const lobby = new Lobby(play, new Dealer(storage, python));
  overtaken.then(() => play.keep());
  listenToPointer(play);
  listenToKeyboard(play);
  connectDialogs(play, lobby, new Review(play));
  for (const action of ["undo", "redo", "finish"]) $(action).onclick = () => play[action]();
  // The second half of a double click would play the hint before anyone had seen it.
  $("hint").onclick = ({ detail }) => detail !== 2 && play.hint();
  addEventListener("hashchange", () => lobby.enter());
  play.addEventListener("change", reveal, { once: true });
  warmUp();
  keepOffline();
  await lobby.enter();
}

function reveal() {
  $("loading").hidden = true;
  for (const each of document.querySelectorAll("[inert]")) each.inert = false;
}
