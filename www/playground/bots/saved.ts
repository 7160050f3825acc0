// The visitor's code in the browser's storage. docs/formats.md gives the format, which must stay
// readable for ever.

import * as v from "valibot";
import * as storage from "../../site/storage";
import { readJson } from "../read-json";
import { type BotKey, type CodeStore, loadCode } from "./code";
import { LANGUAGE_NAMES, VARIANTS } from "./languages";

const PREFIX = "bot.v1.";
const KEYS = VARIANTS.flatMap((variant) =>
  LANGUAGE_NAMES.map((name): BotKey => `${variant}.${name}`),
);
const EARLIER_SHAPE = v.array(v.object({ key: v.picklist(KEYS), code: v.string() }));

/** Syncs the store with storage. Only changes are written, so tabs don't undo each other. */
export function syncCode(store: CodeStore): void {
  /** What each key held when it was last read or written. */
  const stored = new Map<string, string | undefined>();
  const hasChanged = (key: string): boolean => {
    const before = stored.get(key);
    return stored.set(key, storage.readStored(key)).get(key) !== before;
  };
  /** The list that was last loaded or saved. The storage may have room for only a part of it. */
  let savedEarlier = store.state.earlier;
  const load = (): void => {
    const changed = KEYS.filter((key) => hasChanged(PREFIX + key));
    const bots = Object.fromEntries(changed.map((key) => [key, stored.get(PREFIX + key)]));
    if (hasChanged(storage.EARLIER_CODE))
      savedEarlier = readJson(stored.get(storage.EARLIER_CODE), EARLIER_SHAPE) ?? [];
    store.dispatch(loadCode, { bots, earlier: savedEarlier });
  };
  const language = LANGUAGE_NAMES.find((name) => name === storage.readLatest(`${PREFIX}language`));
  store.dispatch(loadCode, { ...(language && { language }), storageError: storage.storageError() });
  load();
  storage.onStorageChange(load);

  store.subscribe(({ bots, earlier, language }, before) => {
    if (language !== before.language) storage.writeLatest(`${PREFIX}language`, language);
    let storageError: storage.WriteError | undefined = storage.storageError();
    for (const [bot, code] of Object.entries(bots)) {
      const key = PREFIX + bot;
      if (code === stored.get(key)) continue;
      const error = storage.writeStored(key, code);
      if (error) storageError = error;
      else stored.set(key, code);
    }
    // Old versions go last, and get only the room that the current code leaves.
    if (earlier !== savedEarlier) {
      savedEarlier = earlier;
      storage.writeEarlierCode(earlier);
      stored.set(storage.EARLIER_CODE, storage.readStored(storage.EARLIER_CODE));
    }
    store.dispatch(loadCode, { storageError });
  });
}
