// The language of the site's own pages: the visitor's choice, or else the browser's.

import { type Arguments, type Text, Translator } from "../element/i18n/translator";
import { readStored, writeStored } from "./storage";

export { errorMessage, MessageError } from "../element/i18n/errors";
export { addMessages, type Message, message, type Text } from "../element/i18n/translator";

/** Each in its own language. */
export const LANGUAGES = { en: "English", fr: "Français" };

export type SiteLanguage = keyof typeof LANGUAGES;

/** Puts the stored choice, or else the browser's first known language, into effect. */
export function restoreLanguage(): SiteLanguage {
  const wanted = [readStored("language"), ...navigator.languages];
  const known = wanted.map((tag) => tag?.toLowerCase().split("-")[0]).find(isKnown);
  return apply(known ?? "en");
}

export function chooseLanguage(language: string): SiteLanguage {
  writeStored("language", language);
  return apply(isKnown(language) ? language : "en");
}

/** The page's translator. `translator().for(view)` has the words for one game. */
export function translator(): Translator {
  return new Translator(globalThis.document?.documentElement.lang ?? "en");
}

export function t(id: string, args?: Arguments): string {
  return translator().t(id, args);
}

export function say(text: Text): string {
  return translator().say(text);
}

function isKnown(language = ""): language is SiteLanguage {
  return Object.hasOwn(LANGUAGES, language);
}

function apply(language: SiteLanguage): SiteLanguage {
  document.documentElement.lang = language;
  return language;
}
