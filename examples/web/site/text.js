// The page's own words. All that is said of cards and rules comes from the library.

export const LANGUAGES = { en: "English", fr: "Français", de: "Deutsch", es: "Español" };

let strings = {};
let wanted;

export const preferredLanguage = () =>
  navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => tag in LANGUAGES) ?? "en";

/**
 * Switch language, and fill in each element that names a string. If the language's file does
 * not load, nothing changes and the result is false.
 */
export async function speak(language) {
  wanted = language;
  const loaded = await fetch(new URL(`text/${language}.json`, import.meta.url))
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (!loaded) return false;
  if (language !== wanted) return true; // The player has chosen again meanwhile.
  strings = loaded;
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-text]")) {
    each.textContent = text(each.dataset.text);
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.ariaLabel = text(each.dataset.label);
  }
  return true;
}

export const text = (key, values = {}) =>
  strings[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** A string with a `{count}` in it. Its singular has the same key, with "One" added. */
export function counted(key, count) {
  const isOne = new Intl.PluralRules(document.documentElement.lang).select(count) === "one";
  return text(isOne ? `${key}One` : key, { count });
}

/** Give an element a string that follows any change of language. */
export function labelled(element, key) {
  element.dataset.text = key;
  element.textContent = text(key);
  return element;
}

export const percent = (share) => number(share, { style: "percent" });

/** A number as the language writes it, or null for null. */
export const number = (value, options = { maximumFractionDigits: 1 }) =>
  value?.toLocaleString(document.documentElement.lang, options) ?? null;

/** The player's date, such as "2027-03-01". */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
