// The browser's storage, which may be denied or full. Every page works without it.

const PREFIX = "shadows-of-the-knight.";

type Area = "localStorage" | "sessionStorage";

export function readStored(key: string, area: Area = "localStorage"): string | undefined {
  return storageError() ? undefined : (window[area].getItem(PREFIX + key) ?? undefined);
}

/** Without a text, it removes the key. It returns why it could not, if it could not. */
export function writeStored(
  key: string,
  text?: string,
  area: Area = "localStorage",
): "full" | "denied" | undefined {
  try {
    if (text === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, text);
    return undefined;
  } catch {
    return storageError() ?? "full";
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
