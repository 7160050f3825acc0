// The messages that every page of the site needs.

import en from "../../locales/en/playground.ftl?raw";
import fr from "../../locales/fr/playground.ftl?raw";
import { addMessages } from "./i18n";
import "../element/i18n/messages";

addMessages({ en, fr });
