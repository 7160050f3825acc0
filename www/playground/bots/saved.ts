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

/** Keeps the store and the storage alike. Only what changes is written, so tabs don't undo each other. */
export function syncCode(store: CodeStore): void {
  /** What each key held when it was last read or written. */
  const stored = new Map<string, string | undefined>();
  const hasChanged = (key: string): boolean => {
    const before = stored.get(key);
    return stored.set(key, storage.readStored(PREFIX + key)).get(key) !== before;
  };
  const load = (): void => {
    const bots = Object.fromEntries(KEYS.filter(hasChanged).map((key) => [key, stored.get(key)]));
    const earlier = hasChanged("earlier") && readJson(stored.get("earlier"), EARLIER_SHAPE);
    store.dispatch(loadCode, { bots, ...(earlier && { earlier }) });
  };
  const language = LANGUAGE_NAMES.find((name) => name === storage.readLatest(`${PREFIX}language`));
  store.dispatch(loadCode, { ...(language && { language }), storageError: storage.storageError() });
  load();
  storage.onStorageChange(load);

  store.subscribe(({ bots, earlier, language }, before) => {
    if (language !== before.language) storage.writeLatest(`${PREFIX}language`, language);
    // The replaced code goes first, so that full storage cannot lose it to the code that replaced it.
    const wanted = { earlier: earlier.length > 0 ? JSON.stringify(earlier) : undefined, ...bots };
    let error: ReturnType<typeof storage.writeStored>;
    for (const [key, text] of Object.entries(wanted)) {
      if (text === stored.get(key)) continue;
      error ??= storage.writeStored(PREFIX + key, text);
      if (!error) stored.set(key, text);
    }
    store.dispatch(loadCode, { storageError: error ?? storage.storageError() });
  });
}
