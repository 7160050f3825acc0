import en from "../../../locales/en/share.ftl?raw";
import fr from "../../../locales/fr/share.ftl?raw";
import { addMessages } from "../../site/i18n";

addMessages({ en, fr });
