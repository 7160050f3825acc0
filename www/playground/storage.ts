import { readJson, readLatest, writeLatest } from "../site/storage";
import { isSame } from "../store/store";
import { type PageStore, seeBomb } from "./state/page";
import { restorePage, savedPage } from "./state/saved";

const PREFIX = "page.v1.";

/** Only what changes is written, so one tab of the browser cannot undo what another has saved. */
export function syncPage(store: PageStore): void {
  const stored = Object.entries(savedPage(store.state)).map(([key, fresh]) => [
    key,
    readJson(readLatest(PREFIX + key)) ?? fresh,
  ]);
  store.dispatch(restorePage, Object.fromEntries(stored));
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.endsWith(`${PREFIX}seenBombs`))
      store.dispatch(seeBomb, readJson<string[]>(newValue ?? "")?.[0]);
  });
  let saved = savedPage(store.state);
  store.subscribe(() => {
    const before = saved;
    saved = savedPage(store.state);
    for (const [key, value] of Object.entries(saved)) {
      const old = Reflect.get(before, key);
      const isUnchanged = value instanceof Object && old ? isSame(value, old) : value === old;
      if (!isUnchanged) writeLatest(PREFIX + key, JSON.stringify(value));
    }
  });
}
