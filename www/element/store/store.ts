/** A named, pure function that gives the next state. */
type Action<State, Args extends unknown[]> = (state: State, ...args: Args) => State;

/** The one owner of some read-only state. */
export interface Store<State> {
  readonly state: State;
  dispatch<Args extends unknown[]>(action: Action<State, Args>, ...args: Args): void;
  /** Calls `listener` on each change. Returns a function that unsubscribes. */
  subscribe(listener: (state: State, before: State) => void): () => void;
}

export function createStore<State extends object>(initial: State): Store<State> {
  const listeners = new Set<(state: State, before: State) => void>();
  let state = initial;
  return {
    get state() {
      return state;
    },
    dispatch(action, ...args) {
      const before = state;
      const next = action(before, ...args);
      if (isSame(next, before)) return;
      state = next;
      for (const listener of listeners) listener(next, before);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A part of a larger store's state, for code that must know no more than that part. */
export function subStore<Whole, Part extends object>(
  store: Store<Whole>,
  get: (whole: Whole) => Part,
  update: (whole: Whole, change: (part: Part) => Part) => Whole,
): Store<Part> {
  return {
    get state() {
      return get(store.state);
    },
    dispatch: (action, ...args) => store.dispatch(update, (part) => action(part, ...args)),
    subscribe: (listener) =>
      store.subscribe((state, before) => {
        if (get(state) !== get(before)) listener(get(state), get(before));
      }),
  };
}

/** Shallow equality. */
export function isSame(a: object, b: object): boolean {
  return Object.keys({ ...a, ...b }).every((key) => Reflect.get(a, key) === Reflect.get(b, key));
}
