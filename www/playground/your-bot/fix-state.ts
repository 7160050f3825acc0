// The state of the search for a fix, and its pure actions.

import type { Message } from "../../site/i18n";
import type { FixReport, Variant } from "../analysis/engine";
import { type Bot, botOf, otherLanguageOf } from "../bots/code";
import { isReady } from "../bots/served/status";
import { botVariant, whatChanged } from "../state/bot";
import type { PageState } from "../state/page";

/** One search, from its start until its bot changes. */
export interface Fix {
  readonly bot: Bot;
  readonly variant: Variant;
  /** The progress message. Set only while the search runs. */
  readonly status?: Message;
  readonly report?: FixReport;
  /** The server's id for the search of a served bot. */
  readonly searchId?: number;
  readonly isEditShown?: boolean;
  readonly isApplied?: boolean;
  readonly error?: Message;
}

export interface FixState {
  readonly fix?: Fix;
}

export function setFix(_: FixState, fix: Fix | undefined): FixState {
  return { fix };
}

/** Ignores updates from stale searches. Each search has its own `bot` object. */
export function updateFix(state: FixState, bot: Bot, change: Partial<Fix>): FixState {
  return state.fix?.bot === bot ? { fix: { ...state.fix, ...change } } : state;
}

/** Whether the page's bot is the one that was searched or, after Apply, the fixed one. */
export function isCurrent(fix: Fix, page: PageState): boolean {
  const { language, code, version } = botOf(page.code, botVariant(page));
  if (fix.variant !== botVariant(page) || fix.bot.language !== language) return false;
  if (fix.bot.version === undefined) {
    return version === undefined && code === (fix.isApplied ? fix.report?.source : fix.bot.code);
  }
  // Applying the fix is a save, so a moment later it makes one new version.
  return version === fix.bot.version || (!!fix.isApplied && version === fix.bot.version + 1);
}

/** Whether the page shows a diagnosis of the current bot, and that bot has a source to edit. */
export function canSearch(page: PageState): boolean {
  const { run, code } = page;
  if (!run?.report?.diagnosed || run.progress || whatChanged(page)) return false;
  if (otherLanguageOf(code, botVariant(page))) return false;
  return !code.served || (isReady(code.served) && !!code.served.hasSource);
}
