// Undoes what a JavaScript bot did to the globals and the built-in objects, so that each game starts clean.

const KINDS = [
  ...[Object, Function, Array, String, Number, Boolean, BigInt, Symbol, Date, Error, RegExp],
  ...[Map, Set, WeakMap, WeakSet, Promise, Uint8Array, Int32Array, Uint32Array, Float64Array],
];
const { defineProperty, deleteProperty, get, getOwnPropertyDescriptor, ownKeys } = Reflect;

const pristine = [
  self,
  Math,
  JSON,
  Reflect,
  ...KINDS.flatMap((kind) => [kind, kind.prototype]),
].map((object) => {
  const properties = ownKeys(object).map(
    (key) => [key, getOwnPropertyDescriptor(object, key) ?? {}] as const,
  );
  return { object, properties: new Map(properties) };
});

export function restoreBuiltIns(): void {
  for (const { object, properties } of pristine) {
    for (const key of ownKeys(object)) if (!properties.has(key)) deleteProperty(object, key);
    for (const [key, property] of properties) {
      if ("value" in property && !Object.is(get(object, key), property.value))
        defineProperty(object, key, property);
    }
  }
}
