import { isSame } from "../element/store/store";
import { seed } from "./panel";
import { openLink, pageLink } from "./state/link";
import { ownState, type PageState, type PageStore } from "./state/page";

/** Safari throws past 100 history updates in 30 seconds. */
const HISTORY_THROTTLE_MS = 400;

/** This page's address, for links to it: no game, and nothing that was in its query. */
export function pageAddress(): string {
  return location.href.replace(/[?#].*/, "");
}

/** Whether links to this page work only on this machine. */
export function isLocal(): boolean {
  return /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
}

/** Syncs the URL with the current game and step. A new tab or game adds a history entry. */
export function followAddress(store: PageStore): void {
  /** What the address held when it was last read or written, and what that entry stands for. */
  let hash = location.hash;
  let entry: object | undefined;
  let unwritten: PageState | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const write = (method: "pushState" | "replaceState", page: PageState): void => {
    const wanted = new URL(`#${pageLink(page)}`, location.href).hash;
    // The visitor may have navigated, with the event still on its way.
    if (location.hash !== hash || (wanted === hash && isOwnEntry(page))) return;
    history[method]({ player: page.player }, "", wanted);
    hash = location.hash;
    clearTimeout(timer);
    timer = setTimeout(flush, HISTORY_THROTTLE_MS);
  };
  const flush = (): void => {
    clearTimeout(timer);
    timer = undefined;
    if (unwritten) write("replaceState", unwritten);
    unwritten = undefined;
  };
  const follow = (): void => {
    const page = store.state;
    const state = ownState(page);
    if (page.linkError || state.isDragging) return;
    const shown = { tab: page.tab, game: state.opened };
    if (entry && !isSame(entry, shown)) {
      flush();
      write("pushState", page);
    } else {
      unwritten = page;
      if (timer === undefined || !entry) flush();
    }
    entry = shown;
  };
  const open = (isFirst: boolean): void => {
    hash = location.hash;
    entry = undefined;
    unwritten = undefined;
    const isReturn = isOwnEntry(store.state);
    store.dispatch(openLink, hash.slice(1), { isFirst, isReturn, seed: seed() });
    follow();
  };

  open(true);
  store.subscribe(follow);
  addEventListener("hashchange", () => open(false));
}

/** Whether this player's page wrote the current history entry. Any other is somebody's link. */
function isOwnEntry({ player }: PageState): boolean {
  return history.state !== null && (history.state.player ?? 0) === player;
}
