// Undoes what a JavaScript bot did to the globals and the built-in objects, so that each game starts clean.

const KINDS = [
  Object,
  Function,
  Array,
  String,
  Number,
  Boolean,
  BigInt,
  Date,
  Error,
  Map,
  Set,
  RegExp,
  Promise,
];
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

const pristine = [self, Math, JSON, ...KINDS.flatMap((kind) => [kind, kind.prototype])].map(
  (object) => {
    const properties = ownKeys(object).map(
      (key) => [key, getOwnPropertyDescriptor(object, key) ?? {}] as const,
    );
    return { object, properties: new Map(properties) };
  },
);

export function restoreBuiltIns(): void {
  for (const { object, properties } of pristine) {
    for (const key of ownKeys(object)) if (!properties.has(key)) deleteProperty(object, key);
    for (const [key, property] of properties) {
      if ("value" in property && !Object.is(Reflect.get(object, key), property.value))
        defineProperty(object, key, property);
    }
  }
}
