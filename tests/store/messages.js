// Loads the messages in Node, which has no `?raw` imports.

import { readdirSync, readFileSync } from "node:fs";
import { addMessages, Translator } from "../../www/element/i18n/translator";

for (const file of readdirSync("locales/en"))
  addMessages({ en: readFileSync(`locales/en/${file}`, "utf8") });

export const english = new Translator("en");
