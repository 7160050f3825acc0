// The search for a small fix, under the diagnosis. It shows the line first, and the edit on request.

import { html, nothing, type TemplateResult } from "lit";
import en from "../../../locales/en/fix.ftl?raw";
import fr from "../../../locales/fr/fix.ftl?raw";
import { createStore } from "../../element/store/store";
import { addMessages, errorMessage, type Message, message, say, t } from "../../site/i18n";
import { type FixReport, FixSearch, type LineEdit } from "../analysis/engine";
import { botOf, editCode } from "../bots/code";
import { searchInSandbox } from "../bots/sandbox/fix";
import { changeServedFile, searchInServer } from "../bots/served/fix";
import { sourceOf } from "../bots/starters";
import { commonEnds } from "../common-ends";
import { button, progressBar } from "../controls";
import { Panel } from "../panel";
import { botVariant, startRun, updateCode } from "../state/bot";
import type { PageStore } from "../state/page";
import { canSearch, type Fix, type FixState, isCurrent, setFix, updateFix } from "./fix-state";
import "./fix.css";

addMessages({ en, fr });

/** Module-level, because the panel is removed whenever the results are. */
const fixes = createStore<FixState>({});

/** Searches until there is a report, the visitor presses Stop, or the bot changes. */
async function search(store: PageStore): Promise<void> {
  const variant = botVariant(store.state);
  const bot = botOf(store.state.code, variant);
  const blamed = store.state.run?.report?.diagnosed?.diagnosis;
  const clue = { line: blamed?.line ?? undefined, variable: blamed?.variable ?? undefined };
  fixes.dispatch(setFix, { bot, variant, status: message("fix-starting") });

  const stop = new AbortController();
  const stopIfUnwanted = (): void => {
    const { fix } = fixes.state;
    if (fix?.bot !== bot) stop.abort();
    else if (!isCurrent(fix, store.state)) fixes.dispatch(setFix, undefined);
  };
  const subscriptions = [store.subscribe(stopIfUnwanted), fixes.subscribe(stopIfUnwanted)];
  const onStatus = (status: Message): void => fixes.dispatch(updateFix, bot, { status });
  const { language, version } = bot;
  const source = sourceOf(bot, variant);
  const searching: Promise<Partial<Fix>> =
    version === undefined
      ? searchInSandbox(language, { source, variant, clue }, stop.signal, onStatus).then(
          (report) => ({ report }),
        )
      : searchInServer({ version, variant, clue }, stop.signal, onStatus);
  const result = await searching.catch((error) => ({ error: errorMessage(error) }));
  for (const unsubscribe of subscriptions) unsubscribe();
  fixes.dispatch(updateFix, bot, { ...result, status: undefined });
}

/** Applies the fix, or undoes it. */
async function setApplied(store: PageStore, fix: Fix, isApplied: boolean): Promise<void> {
  const { bot, variant, report, searchId } = fix;
  if (searchId === undefined) {
    const code = isApplied ? (report?.source ?? undefined) : bot.code;
    store.dispatch(updateCode, (state) => editCode(state, variant, code));
    fixes.dispatch(updateFix, bot, { isApplied });
    store.dispatch(startRun, "check");
    return;
  }
  try {
    await changeServedFile(isApplied ? "apply" : "undo", searchId);
    fixes.dispatch(updateFix, bot, { isApplied, error: undefined });
  } catch (error) {
    fixes.dispatch(updateFix, bot, { error: errorMessage(error) });
  }
}

class FixPanel extends Panel {
  declare goToLine: (line: number) => void;
  #unsubscribe: (() => void) | undefined;
  #hadFocus = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#unsubscribe = fixes.subscribe(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.contains(document.activeElement);
  }

  /** Each step replaces the button that began it, and the focus would go with that. */
  protected override updated(): void {
    if (this.#hadFocus && !this.contains(document.activeElement))
      this.querySelector<HTMLElement>(".button")?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { fix: latest } = fixes.state;
    const fix = latest && isCurrent(latest, this.page) ? latest : undefined;
    if (!fix?.status && !fix?.report && !canSearch(this.page)) return nothing;
    return html`<section class="stack ${fix?.report ? `notice ${fix.report.outcome}` : ""}" aria-label=${t("fix-title")}>
      <div role="status">${fix?.report && html`<p>${headline(fix, fix.report)}</p>`}</div>
      ${fix?.report ? this.#result(fix, fix.report) : fix?.status ? progress(fix.status) : this.#offer()}
      ${fix?.error && html`<p class="notice warning" role="alert">${say(fix.error)}</p>`}
    </section>`;
  }

  #offer(): TemplateResult {
    const path = "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5 20 20";
    return html`<div class="offer">
      ${button(t("fix-start"), () => search(this.store), { path })}
      <p class="soft small">${t("fix-about", { seconds: FixSearch.budgetSeconds() })}</p>
    </div>`;
  }

  #result(fix: Fix, { outcome, edits, summary }: FixReport): TemplateResult | typeof nothing {
    if (outcome !== "fixed") return nothing;
    const { served } = this.page.code;
    const show = (): void => fixes.dispatch(updateFix, fix.bot, { isEditShown: true });
    const apply = served ? t("fix-apply-to-file", { file: served.name }) : t("fix-apply");
    const action = fix.isEditShown
      ? button(fix.isApplied ? t("fix-undo") : apply, () =>
          setApplied(this.store, fix, !fix.isApplied),
        )
      : button(t("fix-show"), show);
    const goTo = ({ line }: LineEdit): TemplateResult =>
      button(t("fix-go-to-line", { line: `${line}` }), () => this.goToLine(line), {
        kind: "plain small",
      });
    return html`${fix.isEditShown ? html`<div class="diff">${edits.map(diff)}</div>` : nothing}
      <div class="actions">${action}${served ? nothing : edits.map(goTo)}</div>
      <p class="soft small">${say(summary)}</p>`;
  }
}

function progress(status: Message): TemplateResult {
  const label = say(status);
  const stop = button(t("fix-stop"), () => fixes.dispatch(setFix, undefined));
  return html`<div class="progress"><p>${label}</p>${progressBar({ label })}${stop}</div>`;
}

function headline({ isApplied, isEditShown }: Fix, { outcome, edits, summary }: FixReport): string {
  if (outcome === "not-needed") return say(summary);
  if (outcome !== "fixed") return say([...summary, message("fix-see-diagnosis")]);
  if (isApplied) return t("fix-applied");
  const count = edits.length;
  if (isEditShown) return t("fix-found-shown", { count });
  return t("fix-found", { count, lines: { and: edits.map(({ line }) => `${line}`) } });
}

/** The two versions of a line, without their indentation, and with the changed words marked. */
function diff({ line, before, after }: LineEdit): TemplateResult {
  const words = (text: string): string[] => text.trim().match(/\w+|\W/gu) ?? [];
  const [old, fixed] = [words(before), words(after)];
  const { start, end } = commonEnds(old, fixed);
  const code = (all: string[]): TemplateResult => {
    const part = (from: number, to?: number): string => all.slice(from, to).join("");
    return html`<code>${part(0, start)}<mark>${part(start, all.length - end)}</mark>${part(all.length - end)}</code>`;
  };
  return html`<del><span>${line}</span><span role="img" aria-label=${t("fix-before")}>−</span>${code(old)}</del>
    <ins><span>${line}</span><span role="img" aria-label=${t("fix-after")}>+</span>${code(fixed)}</ins>`;
}

customElements.define("knight-fix", FixPanel);
