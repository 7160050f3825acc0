// Records a JavaScript bot's numeric variables at each jump, for both the page and the command.
// The code that `instrument.cjs` inserts into the bot calls it.

const MAX_VARIABLES = 200;
const MAX_ITEMS = 24;
const MAX_DEPTH = 4;

/** A snapshot is slow, so a line in a hot loop causes only this many in a turn. */
const MAX_SNAPSHOTS_PER_LINE = 40;

/** @typedef {Map<string, { value: number, owner: object, field: string }>} Snapshot */
/** @typedef {{ value: unknown, line: number | undefined }} Change */

class Recorder {
  /** @type {Map<number, Record<string, () => unknown>>} */
  #scopes = new Map();
  /** @type {Map<number, (object: object) => (false | [string, unknown])[]>} */
  #privateReaders = new Map();
  /** @type {Map<number, number>} */
  #visits = new Map();
  /** The lines that have run without a snapshot. @type {Set<number>} */
  #pending = new Set();
  /** @type {Map<string, Change>} */
  #byName = new Map();
  /** A field keeps its line when its object gets another name. @type {WeakMap<object, Map<string, Change>>} */
  #byField = new WeakMap();
  #isTracing = false;

  /** @type {(id: number, getters: Record<string, () => unknown>) => void} */
  watch(id, getters) {
    this.#scopes.set(id, getters);
    // No line of this scope set its parameters.
    if (this.#isTracing) this.#pending.add(0);
  }

  /** @type {(id: number, read: (object: object) => (false | [string, unknown])[]) => void} */
  watchPrivate(id, read) {
    this.#privateReaders.set(id, read);
  }

  /** Runs before an expression that may change a variable. @type {(line: number) => number} */
  begin(line) {
    this.#isTracing = true;
    this.#visits.set(line, (this.#visits.get(line) ?? 0) + 1);
    if (this.#pending.size > 0 && this.#isCold(line)) this.#update(this.#snapshot());
    return line;
  }

  /**
   * Runs after that expression. `target` is an object that may not have a name yet.
   * @type {<Result>(line: number, result: Result, target?: object) => Result}
   */
  end(line, result, target) {
    this.#pending.add(line);
    if (this.#isCold(line)) this.#update(this.#snapshot(target));
    return result;
  }

  /** @type {(object: object, lines: [string, number][]) => object} */
  literal(object, lines) {
    const values = new Map(this.#partsOf(object));
    const changes = lines.map(
      ([field, line]) => /** @type {const} */ ([field, { value: values.get(field), line }]),
    );
    this.#byField.set(object, new Map(changes));
    return object;
  }

  /** Ends a turn. @type {() => { name: string, value: number, line: number | undefined }[]} */
  variables() {
    const snapshot = this.#snapshot();
    if (this.#isTracing) this.#update(snapshot);
    this.#visits.clear();
    return [...snapshot].map(([name, { value }]) => ({
      name,
      value,
      line: this.#byName.get(name)?.line,
    }));
  }

  /** @type {(line: number) => boolean} */
  #isCold(line) {
    return (this.#visits.get(line) ?? 0) <= MAX_SNAPSHOTS_PER_LINE;
  }

  /** @type {(snapshot: Snapshot) => void} */
  #update(snapshot) {
    const line = (this.#pending.size === 1 && [...this.#pending][0]) || undefined;
    this.#pending.clear();
    for (const [name, { value, owner, field }] of snapshot) {
      const fields = this.#byField.get(owner) ?? new Map();
      const known = [this.#byName.get(name), fields.get(field)];
      const change = known.find((each) => each?.value === value) ?? { value, line };
      this.#byName.set(name, change);
      this.#byField.set(owner, fields.set(field, change));
    }
  }

  /** The first scope that has a name keeps it. @type {(target?: object) => Snapshot} */
  #snapshot(target) {
    /** @type {Snapshot} */
    const snapshot = new Map();
    /** @type {(name: string, value: unknown, owner: object, field: string, depth: number) => void} */
    const collect = (name, value, owner, field, depth) => {
      if (snapshot.size >= MAX_VARIABLES || depth === 0 || snapshot.has(name)) return;
      if (typeof value === "number" && Number.isFinite(value)) {
        snapshot.set(name, { value, owner, field });
      }
      if (!isContainer(value)) return;
      for (const [suffix, part] of this.#partsOf(value)) {
        collect(name + suffix, part, value, suffix, depth - 1);
      }
    };
    for (const getters of this.#scopes.values()) {
      for (const [name, get] of Object.entries(getters)) {
        collect(name, valueIfDeclared(get), getters, name, MAX_DEPTH);
      }
    }
    collect("(target)", target, this, "", MAX_DEPTH);
    return snapshot;
  }

  /** Runs no getter, since one could change the game. @type {(object: object) => [string, unknown][]} */
  #partsOf(object) {
    if (Array.isArray(object) || ArrayBuffer.isView(object)) {
      const list = /** @type {unknown[]} */ (object);
      const indices = list.length <= MAX_ITEMS ? [...list.keys()] : [];
      // The two ends of a list of the remaining rows or columns are limits too.
      const ends = typeof list[0] === "number" && list.length !== 2 ? [0, -1] : [];
      return [...indices, ...ends].map((at) => [at < 0 ? ".at(-1)" : `[${at}]`, list.at(at)]);
    }
    const names = Object.keys(object);
    if (names.length > MAX_ITEMS) return [];
    const fields = [
      ...names.map((name) => [name, Object.getOwnPropertyDescriptor(object, name)?.value]),
      ...[...this.#privateReaders.values()].flatMap((read) => read(object)),
    ];
    return fields.flatMap((field) => (field ? [[`.${field[0]}`, field[1]]] : []));
  }
}

/** A function counts, since a class may keep the limits in static fields. @type {(value: unknown) => value is object} */
function isContainer(value) {
  return Object(value) === value && value !== globalThis;
}

/** @type {(get: () => unknown) => unknown} */
function valueIfDeclared(get) {
  try {
    return get();
  } catch {
    return undefined;
  }
}

module.exports = { Recorder };
