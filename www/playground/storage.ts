// Syncs the store with the browser's storage. docs/formats.md gives the keys.

import * as v from "valibot";
import type { Attempts } from "../element/engine/core";
import { isSame } from "../element/store/store";
import * as storage from "../site/storage";
import { migrateStorage } from "./migrations";
import { readJson } from "./read-json";
import { addScore, type PageState, type PageStore } from "./state/page";
import { ladder, loadAttempts, startAsNewPlayer } from "./state/play";
import { restorePage, SAVED_SHAPES, savedPage } from "./state/saved";
import { ATTEMPT, LADDER, PAGE, PLAYER, readAttempt } from "./storage-keys";

/** The max number of stored challenges, and separately of practice games. */
const MAX_ATTEMPTS = 250;

/** Only what changes is written, so one tab of the browser cannot undo what another has saved. */
export function syncStorage(store: PageStore): void {
  migrateStorage();
  const entries = Object.entries(SAVED_SHAPES).map(([key, shape]) => {
    return [key, readJson(storage.readLatest(PAGE + key), shape)];
  });
  // This tab's own games may be those of an earlier player, which `loadProgress` then forgets.
  const player = readJson(storage.readLatest(PLAYER), v.number()) ?? 0;
  store.dispatch(restorePage, Object.fromEntries(entries), player);
  let saved = savedPage(store.state);
  loadProgress(store);
  storage.onStorageChange((key) => loadProgress(store, key));

  const savePage = (): void => {
    const previous = saved;
    saved = savedPage(store.state);
    for (const [key, value] of Object.entries(saved)) {
      const old = Reflect.get(previous, key);
      const isUnchanged = value instanceof Object && old ? isSame(value, old) : value === old;
      if (!isUnchanged) storage.writeLatest(PAGE + key, JSON.stringify(value));
    }
  };
  savePlayer(store.state.player);
  savePage();
  saveAttempt(store.state);
  store.subscribe((page, before) => {
    if (page.player !== before.player) savePlayer(page.player);
    savePage();
    if (page.attempts !== before.attempts)
      saveAttempt(page, page.player === before.player ? before.attempts : undefined);
    for (const [slug, jumps] of Object.entries(page.scores)) {
      if (jumps !== before.scores[slug]) storage.writeStored(LADDER + slug, String(jumps));
    }
  });
}

/** Loads the player's attempts and the ladder's scores. Given a changed key, it loads no other attempt. */
function loadProgress(store: PageStore, changedKey?: string): void {
  const player = storedPlayer() ?? 0;
  const isNewPlayer = player !== store.state.player && !storage.storageError();
  const keys = changedKey && !isNewPlayer ? [changedKey] : storage.storedKeys(ATTEMPT);
  store.dispatch((before) => {
    const page = isNewPlayer ? startAsNewPlayer(before, player) : before;
    let { attempts } = page;
    for (const key of keys.filter((key) => key.startsWith(ATTEMPT))) {
      const attempt = readAttempt(key);
      if (attempt) attempts = attempts.restore(attempt.game, attempt.best, attempt.isChallenge);
    }
    return loadAttempts(page, attempts);
  });
  for (const { slug } of ladder())
    store.dispatch(addScore, slug, Number(storage.readStored(LADDER + slug)));
}

function storedPlayer(): number | undefined {
  return readJson(storage.readStored(PLAYER), v.number());
}

/** If the player is new to the browser, the last one's progress is deleted. */
function savePlayer(player: number): void {
  if (player !== (storedPlayer() ?? 0)) {
    for (const key of [ATTEMPT, LADDER].flatMap((prefix) => storage.storedKeys(prefix)))
      storage.writeStored(key, undefined);
  }
  storage.writeLatest(PLAYER, String(player));
}

/** Only the attempt at the game in Play can have changed. */
function saveAttempt({ attempts, tabs }: PageState, before?: Attempts): void {
  const game = tabs.play?.game;
  const stored = game && attempts.stored(game);
  // Skip an attempt that is unchanged here: another tab may have just written a newer one.
  if (!stored || isSame(stored, before?.stored(game) ?? {})) return;
  const { key, ...attempt } = stored;
  const old = readAttempt(ATTEMPT + key);
  if (old && isSame({ ...attempt, savedAt: old.savedAt }, old)) return;
  if (!old) forgetOldAttempts();
  storage.writeStored(ATTEMPT + key, JSON.stringify({ ...attempt, savedAt: Date.now() }));
}

function forgetOldAttempts(): void {
  const all = storage.storedKeys(ATTEMPT).map((key) => ({ key, savedAt: 0, ...readAttempt(key) }));
  all.sort((a, b) => b.savedAt - a.savedAt);
  for (const isChallenge of [true, false]) {
    const alike = all.filter((attempt) => !!attempt.isChallenge === isChallenge);
    for (const { key } of alike.slice(MAX_ATTEMPTS - 1)) storage.writeStored(key, undefined);
  }
}
