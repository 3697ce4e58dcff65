// Turns what any release stored into today's format, which is the only one that is written.
// The library does the same for the saves and statistics inside.

const MIGRATIONS = {
  // 0.2.0 had one `kind` of deal for all variants. It goes to the variant last played.
  settings: ({ kind, ...settings }) =>
    kind ? { ...settings, kinds: { [settings.variant]: kind } } : settings,
  // 0.2.0 marked a game that came in a link, with moves made, by `arrivedAs`.
  game: ({ save, tag }) => ({ save, tag: { isCounted: tag.isCounted || tag.arrivedAs } }),
};

/** A stored value in today's format. `key` is such as "settings" or "game:freecell". */
export function migrated(key, value) {
  const [kind] = key.split(":");
  return Object.hasOwn(MIGRATIONS, kind) ? MIGRATIONS[kind](value) : value;
}
