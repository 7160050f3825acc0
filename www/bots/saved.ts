// The visitor's code in the browser's storage. docs/bots.md gives the format, which must stay
// readable for ever.

import { LANGUAGE_NAMES, type Language, type Variant } from "./languages";

/** Each bot has a key of its own, so that two tabs don't undo each other's work. */
const PREFIX = "shadows-of-the-knight.bot.v1.";

export class SavedBots {
  /** What storage refused. It lasts as long as the page. */
  readonly #unsaved = new Map<string, string>();
  #trouble: string | undefined;

  /** Why some code is not being saved. */
  get trouble(): string | undefined {
    return this.#trouble;
  }

  get language(): Language {
    const saved = this.#read("language");
    return LANGUAGE_NAMES.find((language) => language === saved) ?? "javascript";
  }

  set language(language: Language) {
    this.#write("language", language);
  }

  code(variant: Variant, language: Language): string | undefined {
    return this.#read(`${variant}.${language}`);
  }

  save(variant: Variant, language: Language, code: string): void {
    this.#write(`${variant}.${language}`, code);
  }

  #read(key: string): string | undefined {
    try {
      return this.#unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
    } catch (error) {
      this.#trouble = describe(error);
      return undefined;
    }
  }

  #write(key: string, value: string): void {
    try {
      localStorage.setItem(PREFIX + key, value);
      this.#unsaved.delete(key);
      if (this.#unsaved.size === 0) this.#trouble = undefined;
    } catch (error) {
      this.#unsaved.set(key, value);
      this.#trouble = describe(error);
    }
  }
}

function describe(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "This browser's storage is full" : "This browser denies the page storage";
  return `${cause}, so your code is not being saved. Download it before you leave.`;
}
