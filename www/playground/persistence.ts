// Asks the browser not to clear the site's storage when the disk runs low.

import type { PageStore } from "./state/page";

/**
 * Firefox shows a prompt, so the page asks only once, when the visitor first has something to
 * keep: code of their own, or a win on the ladder. Call this after the stored state is loaded.
 */
export function requestPersistenceOnFirstWork(store: PageStore): void {
  const unsubscribe = store.subscribe(({ code, scores }, before) => {
    const hasNewWin = Object.keys(scores).some((level) => !before.scores[level]);
    const hasNewWork = hasNewWin || code.bots !== before.code.bots;
    // A hidden tab has only heard of another tab's work.
    if (!hasNewWork || document.hidden) return;
    unsubscribe();
    // Plain http has no `navigator.storage`. Saving works whatever the browser answers.
    navigator.storage?.persist().catch(() => {});
  });
}
