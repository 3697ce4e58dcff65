// All the games and statistics as one file, to keep or to take to another device.
//
// The file holds the storage's own entries, by their keys. So migrations.js reads an old one too.

import { counted, text } from "../text.js";
import { migrated } from "./migrations.js";
import { checkedPuzzleRecord } from "./puzzle-record.js";
import { nameOf } from "./saves.js";

const FORMAT = "cellsolitaire-web";
const VERSION = 1;
// Twice what a browser lets a site store.
const MOST_BYTES = 10_000_000;

export function writeBackup(saves) {
  const entries = [...placesOf(saves)].flatMap(([key, { here }]) => {
    return here() ? [[key, saves.storage.read(key, (value) => value)]] : [];
  });
  const backup = { format: FORMAT, version: VERSION, entries: Object.fromEntries(entries) };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

/**
 * Check a whole file, and change nothing. Throws if any part of it is damaged. Otherwise it gives
 * each entry that differs from this device's: a function to `load` it, and `loss`, which says
 * what that would replace, if it is anything of worth.
 */
export async function readBackup(file, saves) {
  if (file.size > MOST_BYTES) throw new Error("The file is too large.");
  const { format, version, entries } = JSON.parse(await file.text());
  if (format !== FORMAT || version !== VERSION || entries?.constructor !== Object) {
    throw new Error("The file is not in a format that this game knows.");
  }
  const places = placesOf(saves);
  return Object.entries(entries).flatMap(([key, stored]) => {
    if (!places.has(key)) throw new Error("The file holds a game that is not known here.");
    const { here, check, identity, isWorthKeeping, name, load } = places.get(key);
    const value = migrated(key, stored);
    const [mine, theirs] = [here(), check(value)];
    const isAtStake = mine && isWorthKeeping(mine);
    // What has no worth, such as a deal with no moves, never replaces what has.
    if (isAtStake && (identity(mine) === identity(theirs) || !isWorthKeeping(theirs))) return [];
    const loss = isAtStake && text("hereAndInFile", { here: name(mine), file: name(theirs) });
    return [{ loss, load: () => load(theirs, value) }];
  });
}

/** How to read, check, compare, name and store each entry that a file can hold, by its key. */
function placesOf(saves) {
  const titles = saves.python("variants");
  const games = [...Object.keys(titles), null].map((variant) => [
    `game:${variant ?? ""}`,
    {
      here: () => saves.game(variant),
      check: (value) => saves.checkedGame(variant, value),
      identity: ({ code }) => code,
      isWorthKeeping: ({ isStarted }) => isStarted,
      name: nameOf,
      load: (game) => saves.keep(game),
    },
  ]);
  const statistics = Object.entries(titles).map(([variant, title]) => [
    `stats:${variant}`,
    {
      here: () => saves.figures(variant).played && saves.figures(variant),
      check: (value) => saves.python("figures", String(value)),
      identity: JSON.stringify,
      isWorthKeeping: ({ played }) => played > 0,
      name: ({ played }) => `${text("statisticsOf", { title })}, ${counted("gameCount", played)}`,
      load: (_, value) => saves.storage.write(`stats:${variant}`, value),
    },
  ]);
  const puzzles = {
    here: () => saves.puzzles.tried && saves.puzzles,
    check: checkedPuzzleRecord,
    identity: ({ tried, solved }) => `${tried} ${solved}`,
    isWorthKeeping: ({ tried }) => tried > 0,
    name: (record) => text("puzzleRecord", record),
    load: (record) => saves.puzzles.change(record),
  };
  return new Map([...games, ...statistics, ["puzzles", puzzles]]);
}
