import en from "../../../../locales/en/sandbox.ftl?raw";
import fr from "../../../../locales/fr/sandbox.ftl?raw";
import { addMessages } from "../../../site/i18n";

addMessages({ en, fr });
