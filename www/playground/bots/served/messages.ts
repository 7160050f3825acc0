import en from "../../../../locales/en/served.ftl?raw";
import fr from "../../../../locales/fr/served.ftl?raw";
import { addMessages } from "../../../site/i18n";

addMessages({ en, fr });
