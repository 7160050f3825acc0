// A JavaScript bot's numbers, from the scopes that the page or `knight` has found for it.

const MOST_VALUES = 200;
const LONGEST_LIST = 24;
const DEEPEST = 4;

/**
 * The first scope that has a name keeps it. No getter is run, since one could change the game.
 * @param {object[]} scopes
 * @returns {[string, number][]}
 */
export function valuesIn(scopes) {
  /** @type {Map<string, number>} */
  const values = new Map();
  /** @type {(name: string, value: unknown, depth: number) => void} */
  const add = (name, value, depth) => {
    if (values.size >= MOST_VALUES || depth === 0 || values.has(name)) return;
    if (typeof value === "number" && Number.isFinite(value)) values.set(name, value);
    if (typeof value !== "object" || !value || value === globalThis) return;
    for (const [suffix, part] of partsOf(value)) add(name + suffix, part, depth - 1);
  };
  for (const scope of scopes)
    for (const [name, value] of fieldsOf(scope)) add(name, value, DEEPEST);
  return [...values];
}

/** @type {(object: object) => [string, unknown][]} */
function partsOf(object) {
  if (!Array.isArray(object) && !ArrayBuffer.isView(object)) {
    const fields = fieldsOf(object);
    return fields.length > LONGEST_LIST ? [] : fields.map(([name, part]) => [`.${name}`, part]);
  }
  const list = /** @type {unknown[]} */ (object);
  const indices = list.length <= LONGEST_LIST ? [...list.keys()] : [];
  // The two ends of a list of the lines that are left are limits too.
  const ends = typeof list[0] === "number" && list.length !== 2 ? [0, -1] : [];
  return [...indices, ...ends].map((at) => [at < 0 ? ".at(-1)" : `[${at}]`, list.at(at)]);
}

/** @type {(object: object) => [string, unknown][]} */
function fieldsOf(object) {
  const names = Object.keys(object).slice(0, MOST_VALUES);
  return names.map((name) => [name, Object.getOwnPropertyDescriptor(object, name)?.value]);
}
