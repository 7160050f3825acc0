import { unsafeCSS } from "lit";
import controls from "./controls.css?inline";
import own from "./styles.css?inline";

export const styles = [unsafeCSS(controls), unsafeCSS(own)];
