/** `a b` is those alone, `-a -b` is all but those, and `none` is none. */
export function readList<T extends string>(text: string, all: readonly T[]): Set<T> | undefined {
  const chosen = new Set(text.startsWith("-") ? all : []);
  for (const item of text.toLowerCase().match(/[^\s,]+/g) ?? []) {
    const name = all.find((known) => known === item.replace(/^-/, ""));
    if (!name && item !== "none") return undefined;
    if (name) chosen[name === item ? "add" : "delete"](name);
  }
  return chosen;
}
