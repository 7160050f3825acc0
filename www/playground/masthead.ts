import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../element/controls/buttons";
import { t } from "../site/i18n";
import { languageMenu } from "../site/language-menu";
import { switchTheme } from "../site/theme";
import { button } from "./controls";
import { seed } from "./panel";
import { chooseTab } from "./state/level";
import { type PageStore, setLanguage, setTheme, TABS, type Tab } from "./state/page";
import { isInChallenge } from "./state/play";

const BOOK = "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13";
const SHARE = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
const CONTRAST = "M12 4a8 8 0 1 0 .01 0M12 4v16M12 8h6M12 12h8M12 16h6";

/** During a challenge the tabs and the tutorial step back, and the page puts the tabs at its foot. */
export function masthead(store: PageStore, share: () => void): TemplateResult {
  const { state, dispatch } = store;
  const isChallenge = isInChallenge(state);
  return html`<header class="masthead bar">
    <h1 class="brand">${t("title")}</h1>
    ${isChallenge ? nothing : tabs(store)}
    <div class="bar">
      <a class="button shrinks" href=${t("article-address", { page: "tutorial" })} ?hidden=${isChallenge}>${icon(BOOK)}<span>${t("tutorial")}</span></a>
      ${button(t("share"), share, { path: SHARE, kind: "button shrinks", isIdle: !!state.linkError })}
      ${languageMenu((language) => dispatch(setLanguage, language))}
      <button type="button" class="button square" aria-label=${t("switch-theme")}
        @click=${() => dispatch(setTheme, switchTheme(state.theme))}>${icon(CONTRAST)}</button>
    </div>
  </header>`;
}

export function tabs({ state, dispatch }: PageStore): TemplateResult {
  const shown = state.tab === "log" ? "bot" : state.tab;
  const tabButton = (tab: Tab): TemplateResult =>
    html`<button type="button" title=${t("tab-title", { tab })} aria-pressed=${tab === shown && !state.linkError}
      @click=${() => dispatch(chooseTab, tab === shown ? state.tab : tab, seed())}>${t("tab", { tab })}</button>`;
  return html`<nav class="tabs" aria-label=${t("tabs")}>${TABS.filter((tab) => tab !== "log").map(tabButton)}</nav>`;
}
