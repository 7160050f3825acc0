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

export function readJson<Value>(text: string | undefined): Value | undefined {
  try {
    return JSON.parse(text ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}
