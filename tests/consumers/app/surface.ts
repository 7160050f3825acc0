// For the type check alone: what the declarations must show, and what they must not.

import * as engine from "shadows-of-the-knight";
import type * as element from "shadows-of-the-knight/element";

type Same<A, B> = [A, B] extends [B, A] ? true : false;
type Own = Exclude<keyof element.KnightSearch, keyof HTMLElement>;

true satisfies Same<keyof typeof engine, "init" | "Solver">;
true satisfies Same<keyof engine.Solver, "next_move" | "search_area" | "free">;
true satisfies Same<keyof typeof element, "KnightSearch">;
true satisfies Same<Own, "ready" | "jumps" | "step" | "link" | "play" | "pause">;

export type Named = [
  engine.Point,
  engine.SearchArea,
  engine.SolverOptions,
  engine.Strategy,
  engine.Variant,
  element.KnightStepDetail,
  element.KnightEndDetail,
  element.KnightErrorDetail,
];

// @ts-expect-error: a misspelt variant is caught before it runs
new engine.Solver({ variant: "warmer", width: 8, height: 8 });
