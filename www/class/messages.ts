import en from "../../locales/en/class.ftl?raw";
import fr from "../../locales/fr/class.ftl?raw";
import { addMessages } from "../site/i18n";

addMessages({ en, fr });
