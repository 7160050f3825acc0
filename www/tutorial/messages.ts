import en from "../../locales/en/tutorial.ftl?raw";
import fr from "../../locales/fr/tutorial.ftl?raw";
import { addMessages } from "../site/i18n";

addMessages({ en, fr });
