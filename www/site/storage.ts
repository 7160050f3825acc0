// The browser's storage, which may be denied or full. Every page works without it.

const PREFIX = "shadows-of-the-knight.";

/** A JSON list of the bots' old versions, the latest first. Nothing else is evicted to make room. */
export const EARLIER_CODE = "bot.v1.earlier";

type Area = "localStorage" | "sessionStorage";

export type WriteError = "full" | "denied";

export function readStored(key: string, area: Area = "localStorage"): string | undefined {
  return storageError() ? undefined : (window[area].getItem(PREFIX + key) ?? undefined);
}

/**
 * Without a text, it removes the key. If the storage is full, earlier code is evicted to make room.
 * Returns the reason if the write fails.
 */
export function writeStored(
  key: string,
  text?: string,
  area: Area = "localStorage",
): WriteError | undefined {
  const error = tryWrite(key, text, area);
  const earlier = error === "full" && area === "localStorage" && readStored(EARLIER_CODE);
  if (!earlier) return error;
  // The list is put back afterwards, so a text that can never fit evicts nothing.
  tryWrite(EARLIER_CODE, undefined);
  const retryError = tryWrite(key, text);
  writeEarlierCode(parseList(earlier));
  return retryError;
}

/** Stores as many of the versions as fit, and prefers those that come first. */
export function writeEarlierCode(versions: readonly unknown[]): void {
  const fits = (list: readonly unknown[]): boolean =>
    !tryWrite(EARLIER_CODE, list.length > 0 ? JSON.stringify(list) : undefined);
  if (fits(versions)) return;
  tryWrite(EARLIER_CODE, undefined);
  const kept: unknown[] = [];
  for (const version of versions) if (fits([...kept, version])) kept.push(version);
}

function tryWrite(key: string, text?: string, area: Area = "localStorage"): WriteError | undefined {
  try {
    if (text === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, text);
    return undefined;
  } catch {
    return storageError() ?? "full";
  }
}

function parseList(json: string): unknown[] {
  try {
    const value: unknown = JSON.parse(json);
    return Array.isArray(value) ? value : [];
  } catch {
    return [];
  }
}

/** This browser tab's own value, or else the latest of any tab. */
export function readLatest(key: string): string | undefined {
  return readStored(key, "sessionStorage") ?? readStored(key);
}

export function writeLatest(key: string, text: string | undefined): void {
  writeStored(key, text, "sessionStorage");
  writeStored(key, text);
}

export function storageError(): "denied" | undefined {
  try {
    return localStorage && sessionStorage ? undefined : "denied";
  } catch {
    return "denied";
  }
}

/** The keys in `localStorage` that begin with this. */
export function storedKeys(start: string): string[] {
  const keys = storageError() ? [] : Object.keys(localStorage);
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/** Tells of each key that another tab of the browser changes, or with none that any may have. */
export function onStorageChange(listener: (key?: string) => void): void {
  addEventListener("storage", ({ key }) => listener(key?.replace(PREFIX, "")));
  // A page that Back has woken heard nothing while it slept.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
