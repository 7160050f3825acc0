// The language of the site's own pages.

import { type Arguments, type Text, Translator } from "../element/i18n/translator";

export { addMessages, type Message, message, type Text } from "../element/i18n/translator";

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
