import en from "../../../locales/en/element.ftl?raw";
import fr from "../../../locales/fr/element.ftl?raw";
import { addMessages } from "./translator";

addMessages({ en, fr });
