// The page's own words. All that is said of cards and rules comes from the library.

export const LANGUAGES = { en: "English", fr: "Français", de: "Deutsch", es: "Español" };

let strings = {};

export const preferredLanguage = () =>
  navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => tag in LANGUAGES) ?? "en";

/** Switch language, and fill in each element that names a string. */
export async function speak(language) {
  const response = await fetch(new URL(`text/${language}.json`, import.meta.url));
  strings = await response.json();
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-text]")) {
    each.textContent = text(each.dataset.text);
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.ariaLabel = text(each.dataset.label);
  }
}

export const text = (key, values = {}) =>
  strings[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
