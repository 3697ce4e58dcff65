// The menu's buttons that download the games and statistics, and load them again.

import { $, element } from "../dom.js";
import { say } from "../messages.js";
import { ask, report } from "../questions.js";
import { readBackup, writeBackup } from "../storage/backup.js";
import { text, today } from "../text.js";

export function connectBackup(play, lobby) {
  const { saves } = play;

  $("download").onclick = () => {
    play.keep();
    const href = URL.createObjectURL(new Blob([writeBackup(saves)], { type: "application/json" }));
    Object.assign(element("a"), { href, download: `cell-solitaire-${today()}.json` }).click();
    // Safari asks first, and reads the file only when the player has agreed.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  };

  $("load").onclick = () => $("file").click();
  $("file").onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    lobby.callOff();
    play.keep();
    const entries = await readBackup(file, saves).catch((error) => report(text("badFile"), error));
    target.value = ""; // So that choosing the same file again is a change.
    const chosen = entries && (await agreed(entries));
    if (!chosen) return;
    $("menu-dialog").close();
    lobby.reopenAfter(() => {
      for (const { load } of chosen) load();
    });
    say(text("loaded"));
  };
}

/** The entries to load, or null. The player is asked about those that would replace their own. */
async function agreed(entries) {
  const losses = entries.map(({ loss }) => loss).filter(Boolean);
  if (!losses.length) return entries;
  const choices = { no: "keepThese", yes: "replaceThese", items: losses };
  const answer = await ask(text("replaceTitle"), text("replaceBody"), choices);
  return { yes: entries, no: entries.filter(({ loss }) => !loss) }[answer] ?? null;
}
