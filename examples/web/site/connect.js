// Joins the parts of the game to each other and to the page's buttons, once Python has started.

import { connectBackup } from "./dialogs/backup.js";
import { connectGames, connectNewDeal, connectPuzzles } from "./dialogs/choosing.js";
import { connectHelp } from "./dialogs/dialogs.js";
import { connectMenu } from "./dialogs/menu.js";
import { $ } from "./dom.js";
import { readAddress } from "./play/address.js";
import { Lobby } from "./play/lobby.js";
import { Play } from "./play/play.js";
import { questionsAnswered } from "./questions.js";
import { Puzzles } from "./training/puzzles.js";
import { Retry } from "./training/retry.js";
import { Review } from "./training/review.js";

/** `python` calls the session of the player's game, and `practice` that of the exercises. */
export function connect(python, practice, table, saves) {
  const play = new Play(python, table, saves);
  const lobby = new Lobby(play);
  const review = new Review(play, new Retry(practice, table));
  const puzzles = new Puzzles(practice, play, lobby);

  for (const action of ["undo", "redo", "hint", "finish"]) $(action).onclick = () => play[action]();
  $("start-review").onclick = $("review-win").onclick = () => review.start();
  $("answer").onclick = () => puzzles.answer();
  $("next-puzzle").onclick = () => puzzles.next();
  $("leave-puzzles").onclick = () => play.refresh();
  connectGames(play, lobby);
  connectNewDeal(play, lobby);
  connectPuzzles(play, puzzles);
  connectHelp(play, puzzles);
  connectMenu(play, puzzles);
  connectBackup(play, lobby);

  /** Open what the address holds. A puzzle lies over the player's game, which is opened first. */
  async function enter() {
    const { code, isPuzzle } = readAddress();
    if (play.game) await questionsAnswered();
    if (!isPuzzle) return lobby.enter(code);
    if (!play.game) await lobby.enter();
    puzzles.open(code);
  }
  return { play, lobby, enter };
}
