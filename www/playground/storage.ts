// Keeps the store and the browser's storage alike. docs/formats.md gives the keys.

import * as v from "valibot";
import type { Attempts } from "../element/engine/core";
import { isSame } from "../element/store/store";
import * as storage from "../site/storage";
import { readJson } from "./read-json";
import { addScore, type PageState, type PageStore } from "./state/page";
import { ladder, loadAttempts } from "./state/play";
import { restorePage, SAVED_SHAPES, savedPage } from "./state/saved";

const PAGE = "page.v1.";
const LADDER = "ladder.v1.";
const ATTEMPT = "attempt.v1.";
const SEEN = `${PAGE}seenBombs`;

/** So many challenges are kept, and as many games on levels that the visitor chose. */
const MOST_ATTEMPTS = 250;

const ATTEMPT_SHAPE = v.object({
  game: v.string(),
  best: v.optional(v.string()),
  isChallenge: v.boolean(),
  savedAt: v.number(),
});

/** Only what changes is written, so one tab of the browser cannot undo what another has saved. */
export function syncStorage(store: PageStore): void {
  const entries = Object.entries(SAVED_SHAPES).map(([key, shape]) => {
    return [key, readJson(storage.readLatest(PAGE + key), shape)];
  });
  store.dispatch(restorePage, Object.fromEntries(entries));
  loadRecord(store, storage.storedKeys(ATTEMPT));
  storage.onStorageChange((key) => loadRecord(store, key ? [key] : storage.storedKeys(ATTEMPT)));

  let saved = savedPage(store.state);
  saveAttempt(store.state);
  store.subscribe((page, before) => {
    const last = saved;
    saved = savedPage(store.state);
    for (const [key, value] of Object.entries(saved)) {
      const old = Reflect.get(last, key);
      const isUnchanged = value instanceof Object && old ? isSame(value, old) : value === old;
      if (!isUnchanged) storage.writeLatest(PAGE + key, JSON.stringify(value));
    }
    if (page.attempts !== before.attempts) saveAttempt(page, before.attempts);
    for (const [slug, jumps] of Object.entries(page.scores)) {
      if (jumps !== before.scores[slug]) storage.writeStored(LADDER + slug, String(jumps));
    }
  });
}

/** Takes in the attempts under these keys, the bombs that were seen, and the ladder's scores. */
function loadRecord(store: PageStore, keys: string[]): void {
  let { attempts } = store.state;
  for (const key of keys.filter((key) => key.startsWith(ATTEMPT))) {
    const attempt = readAttempt(key);
    if (attempt) attempts = attempts.restore(attempt.game, attempt.best, attempt.isChallenge);
  }
  store.dispatch(loadAttempts, attempts.restoreSeenBombs(readSeenBombs()));
  for (const { slug } of ladder())
    store.dispatch(addScore, slug, Number(storage.readStored(LADDER + slug)));
}

/** Only the attempt at the game in Play can have changed. */
function saveAttempt({ attempts, tabs }: PageState, before?: Attempts): void {
  const [seen, known] = [attempts.seenBombs(), new Set(readSeenBombs())];
  if (seen.some((bomb) => !known.has(bomb))) storage.writeStored(SEEN, JSON.stringify(seen));

  const game = tabs.play?.game;
  const stored = game && attempts.stored(game);
  // One that has not changed here may have in another tab, whose news is still on its way.
  if (!stored || isSame(stored, before?.stored(game) ?? {})) return;
  const { level, ...attempt } = stored;
  const old = readAttempt(ATTEMPT + level);
  if (old && isSame({ ...attempt, savedAt: old.savedAt }, old)) return;
  if (!old) forgetOldAttempts();
  storage.writeStored(ATTEMPT + level, JSON.stringify({ ...attempt, savedAt: Date.now() }));
}

function forgetOldAttempts(): void {
  const all = storage.storedKeys(ATTEMPT).map((key) => ({ key, savedAt: 0, ...readAttempt(key) }));
  all.sort((a, b) => b.savedAt - a.savedAt);
  for (const isChallenge of [true, false]) {
    const alike = all.filter((attempt) => !!attempt.isChallenge === isChallenge);
    for (const { key } of alike.slice(MOST_ATTEMPTS - 1)) storage.writeStored(key, undefined);
  }
}

function readAttempt(key: string): v.InferOutput<typeof ATTEMPT_SHAPE> | undefined {
  return readJson(storage.readStored(key), ATTEMPT_SHAPE);
}

function readSeenBombs(): string[] {
  return readJson(storage.readStored(SEEN), v.array(v.string())) ?? [];
}
