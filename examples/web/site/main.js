// Starts the page, and joins its parts.

import { Dealer } from "./dealer.js";
import { connectDialogs, showElsewhere } from "./dialogs.js";
import { $ } from "./dom.js";
import { listenToKeyboard } from "./keyboard.js";
import { Lobby } from "./lobby.js";
import { report } from "./messages.js";
import { Play } from "./play.js";
import { listenToPointer } from "./pointer.js";
import { startPython } from "./python.js";
import { Saves } from "./saves.js";
import { Searcher, warmUp } from "./searcher.js";
import { Storage } from "./storage.js";
import { Table } from "./table.js";
import { askOthersToStop, mayWrite, takeOver } from "./tabs.js";
import { preferredLanguage, speak, text } from "./text.js";

// Reading the settings may bring a report, which needs words already.
await speak(preferredLanguage());
// A browser may load a page ahead of time, while its address is still being typed.
if (document.prerendering) {
  await new Promise((resolve) => document.addEventListener("prerenderingchange", resolve));
}
const overtaken = askOthersToStop();
overtaken.then(showElsewhere);
const storage = new Storage(report, mayWrite);
const saves = new Saves(storage);
if (saves.settings.language) await speak(saves.settings.language);
addEventListener("unhandledrejection", ({ reason }) => report("failed", reason));
addEventListener("error", ({ error }) => error && report("failed", error));

try {
  await start();
} catch (error) {
  $("progress").textContent = text("cannotStart");
  $("loading").classList.add("failed");
  throw error;
}

async function start() {
  // A first game waits for a search. Any other shows sooner if Python starts alone.
  if (saves.isFirstVisit && !location.hash) warmUp();
  const python = await startPython("session:session");
  if (!takeOver()) return;
  python("speak", document.documentElement.lang);
  saves.python = python;

  const play = new Play(python, new Table($("table")), saves, new Searcher());
  const lobby = new Lobby(play, new Dealer(storage));
  overtaken.then(() => play.keep());
  listenToPointer(play);
  listenToKeyboard(play);
  connectDialogs(play, lobby);
  for (const action of ["undo", "redo", "hint", "finish"]) {
    $(action).onclick = () => play[action]();
  }
  addEventListener("hashchange", () => lobby.followLink());
  play.addEventListener("change", reveal, { once: true });
  warmUp();
  await lobby.enter();
}

function reveal() {
  $("loading").hidden = true;
  for (const each of document.querySelectorAll("[inert]")) each.inert = false;
}
