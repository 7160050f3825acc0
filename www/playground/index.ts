import { errorMessage, restoreLanguage, say } from "../site/i18n";
import "../element/index";
import "../site/messages";
import { html, render } from "lit";
import { core, linkOf } from "../element/engine/core";
import { createStore, subStore } from "../element/store/store";
import { restoreTheme } from "../site/theme";
import { followAddress } from "./address";
import { syncCode } from "./bots/saved";
import { connectToServer } from "./bots/served/connect";
import { loaded, registerJob } from "./jobs";
import { requestPersistenceOnFirstWork } from "./persistence";
import { moduleJob } from "./playground";
import { updateCode } from "./state/bot";
import { newPage, type PageStore, tabOf } from "./state/page";
import { reviewJob } from "./state/review";
import { syncStorage } from "./storage";

const theme = restoreTheme();
const language = restoreLanguage();

document.querySelector(".unloaded")?.remove();
core.load().then(start, (error) => {
  render(
    html`<p class="notice warning" role="alert">${say(errorMessage(error))}</p>`,
    document.body,
  );
});

function start(): void {
  const store = createStore(newPage(theme, language));
  syncStorage(store);
  const codeStore = subStore(store, ({ code }) => code, updateCode);
  syncCode(codeStore);
  connectToServer(codeStore);
  followAddress(store);
  requestPersistenceOnFirstWork(store);
  followJobs(store);
  // The game has been worked out in this task, and is laid out in the next, so neither is long.
  setTimeout(() =>
    render(html`<knight-playground .store=${store}></knight-playground>`, document.body),
  );
}

function followJobs(store: PageStore): void {
  registerJob(store, reviewJob, async (page, report) => {
    const { connect } = await loaded(import("./analysis/connect"));
    report(await (await connect()).review(linkOf(tabOf(page).game, "resume")));
  });
  // Compare and Your bot load on demand, and have jobs of their own.
  const started = new Set();
  registerJob(store, moduleJob, async ({ tab }) => {
    const loading = tab === "compare" ? import("./compare/index") : import("./your-bot/index");
    const module = await loaded<Awaited<typeof loading>>(loading);
    if (!started.has(module)) module.followJobs(store);
    started.add(module);
  });
}
