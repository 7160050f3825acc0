import "../element/index";
import "./playground";
import { html, render } from "lit";
import { syncCode } from "../bots/saved";
import { connectToServer } from "../bots/served/connect";
import { core } from "../engine/core";
import { restoreTheme } from "../site/theme";
import { createStore, subStore } from "../store/store";
import { explain } from "../wording/engine";
import { followAddress, takeToken } from "./address";
import { updateCode } from "./state/bot";
import { NEW_PAGE } from "./state/page";
import { syncLadder, syncPage } from "./storage";

const token = takeToken();
const store = createStore({ ...NEW_PAGE, theme: restoreTheme() });

document.querySelector(".unloaded")?.remove();
core.load().then(
  () => {
    syncPage(store);
    syncLadder(store);
    const codeStore = subStore(store, ({ code }) => code, updateCode);
    syncCode(codeStore);
    connectToServer(codeStore, token);
    followAddress(store);
    // The game has been worked out in this task, and is laid out in the next, so neither is long.
    setTimeout(() =>
      render(html`<knight-playground .store=${store}></knight-playground>`, document.body),
    );
  },
  (error) =>
    render(html`<p class="notice warning" role="alert">${explain(error)}</p>`, document.body),
);
