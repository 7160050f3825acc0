import { Handle } from "./handle";
import * as wasm from "./wasm";

/** A window. `(0, 0)` is the top left, and `y` grows downward. */
export interface Point {
  x: number;
  y: number;
}

export type Variant = "directional" | "warmer-colder";

export type Strategy =
  | "linear"
  | "kennedy"
  | "bisect"
  | "mirror"
  | "gangrene"
  | "kameleono"
  | "centroid"
  | "polygon"
  | "best";

// The package does not publish the generated types. This fails to compile if they gain a name.
type Subset<Generated extends Published, Published> = Generated;
type _Names = [Subset<wasm.Variant, Variant>, Subset<wasm.Strategy, Strategy>];

export interface SolverOptions {
  variant: Variant;
  /** From 1 to 100,000. */
  width: number;
  /** From 1 to 100,000. */
  height: number;
  /** The default is `{ x: 0, y: 0 }`. */
  start?: Point;
  /** The default is `best`. */
  strategy?: Strategy;
}

export interface SearchArea {
  /** How many windows agree with every hint so far. */
  windows: number;
  /** The windows at the corners of their convex hull, clockwise on screen. */
  outline: Point[];
  /**
   * The convex polygon that encloses them whole, for drawing. The window `x,y` is the square from
   * `x,y` to `x + 1,y + 1`.
   */
  polygon: Point[];
}

/** Turns hints into jumps. It knows the building and the start, and never the bomb. */
export class Solver {
  readonly #handle: Handle<wasm.Solver>;

  /** Call `await init()` first. A bad option throws an `Error` that names it. */
  constructor(options: SolverOptions) {
    this.#handle = new Handle("Solver", () => new wasm.Solver(options));
  }

  /**
   * Hears a hint, such as `"UR"` or `"WARMER"`, and returns the next jump. Letter case and
   * surrounding space don't matter. A hint that is misspelt, from the other variant or at odds with
   * the earlier ones throws an `Error` that says which, and leaves the solver as it was.
   */
  next_move(hint: string): Point {
    return this.#handle.inner.next_move(hint);
  }

  /** The window just jumped to stays in the area until the next hint shows that it was a miss. */
  search_area(): SearchArea {
    return this.#handle.inner.search_area();
  }

  /** Whether the bomb can still be behind this window. */
  contains(window: Point): boolean {
    return this.#handle.inner.contains(window);
  }

  /** Gives its memory back at once. Calling it twice does no harm. */
  free(): void {
    this.#handle.free();
  }
}
