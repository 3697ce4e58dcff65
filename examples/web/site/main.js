// Starts the page: its words, the storage, the last view of the table, and Python.

import { closeOnPressBeside, showElsewhere } from "./dialogs/dialogs.js";
import { $, pause } from "./dom.js";
import { guardDoubleTaps } from "./double-taps.js";
import { keepOffline } from "./offline.js";
import { readAddress } from "./play/address.js";
import { Waking } from "./play/waking.js";
import { startPython } from "./python.js";
import { report } from "./questions.js";
import { warmUp } from "./searcher.js";
import { Saves } from "./storage/saves.js";
import { Storage } from "./storage/storage.js";
import { askOthersToStop, takeOver } from "./storage/tabs.js";
import { listenToKeyboard } from "./table/keyboard.js";
import { listenToPointer } from "./table/pointer.js";
import { Table } from "./table/table.js";
import { preferredLanguage, speak, text } from "./text.js";

try {
  await start();
} catch (error) {
  showLoading("failed");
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
  const saves = new Saves(new Storage());
  const { language, autoplay } = saves.settings;
  if (language && !(await speak(language))) report(text("noLanguage"));
  addEventListener("unhandledrejection", ({ reason }) => report(text("failed"), reason));
  addEventListener("error", ({ error }) => error && report(text("failed"), error));

  const table = new Table($("table"));
  guardDoubleTaps();
  closeOnPressBeside();
  listenToPointer(table);
  listenToKeyboard(table);
  const waking = readAddress().code ? null : wake(table, saves);

  // The cards come sooner if most of the scripts load only now, beside Python.
  const [bridge, { connect }, firstDeal] = await Promise.all([
    startPython(),
    import("./connect.js"),
    saves.isFirstVisit && pickDeal(),
  ]);
  const [python, practice] = ["session:session", "session:practice"].map(bridge);
  // Python kept the page busy. Taps made meanwhile were aimed at the table as it still is.
  if (waking) await pause(0);
  if (!takeOver()) return;
  for (const session of [python, practice]) session("speak", document.documentElement.lang);
  python("prefer_autoplay", autoplay);
  saves.python = python;

  waking?.stop();
  const { play, lobby, enter } = connect(python, practice, table, saves);
  lobby.firstDeal = firstDeal;
  overtaken.then(() => play.keep());
  addEventListener("hashchange", enter);
  play.addEventListener("change", () => showLoading("done"), { once: true });
  await enter();
  waking?.handOver(play);
  warmUp();
  keepOffline();
}

/** Show the view that was last kept, if there is a sound one. */
function wake(table, saves) {
  const view = saves.lastView();
  if (!view) return null;
  showLoading("waking");
  return new Waking(table, view);
}

/** One of the winnable deals that the build found, so that a first visit waits for no search. */
async function pickDeal() {
  const numbers = await fetch(new URL("first-deals.json", import.meta.url))
    .then((response) => response.json())
    .catch(() => []);
  return numbers[Math.floor(Math.random() * numbers.length)];
}

/** The stage is "waking", "done" or "failed". page.css shows what belongs to each. */
function showLoading(stage) {
  document.body.dataset.loading = stage;
  for (const bar of document.querySelectorAll("header, nav")) bar.inert = stage === "failed";
}
