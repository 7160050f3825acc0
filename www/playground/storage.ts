import { ladder } from "../engine/core";
import { readJson, readLatest, readStored, writeLatest, writeStored } from "../site/storage";
import { isSame } from "../store/store";
import { addScore, type PageStore, seeBomb } from "./state/page";
import { restorePage, savedPage } from "./state/saved";

const PREFIX = "page.v1.";
const LADDER_PREFIX = "ladder.v1.";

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

/** Each level has a key of its own, so that tabs of the browser add to each other's progress. */
export function syncLadder(store: PageStore): void {
  const load = (): void => {
    for (const { slug } of ladder()) {
      store.dispatch(addScore, slug, Number(readStored(LADDER_PREFIX + slug)));
    }
  };
  load();
  addEventListener("storage", ({ key }) => key?.includes(LADDER_PREFIX) && load());
  store.subscribe(({ scores }, before) => {
    for (const [slug, jumps] of Object.entries(scores)) {
      if (jumps !== before.scores[slug]) writeStored(LADDER_PREFIX + slug, String(jumps));
    }
  });
}
