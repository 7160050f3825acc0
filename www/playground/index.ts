import "../element/index";
import "./playground";
import { html, render } from "lit";
import { syncCode } from "../bots/saved";
import { core } from "../engine/core";
import { restoreTheme } from "../site/theme";
import { createStore, subStore } from "../store/store";
import { explain } from "../wording/engine";
import { followAddress } from "./address";
import { updateCode } from "./state/bot";
import { NEW_PAGE } from "./state/page";
import { syncPage } from "./storage";

const store = createStore({ ...NEW_PAGE, theme: restoreTheme() });

core.load().then(
  () => {
    syncPage(store);
    syncCode(subStore(store, ({ code }) => code, updateCode));
    followAddress(store);
    // The game has been worked out in this task, and is laid out in the next, so neither is long.
    setTimeout(() =>
      render(html`<knight-playground .store=${store}></knight-playground>`, document.body),
    );
  },
  (error) =>
    render(html`<p class="notice warning" role="alert">${explain(error)}</p>`, document.body),
);
