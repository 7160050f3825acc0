import "../element/index";
import { Playground } from "./playground";

customElements.define("knight-playground", Playground);
