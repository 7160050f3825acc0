// For the type check alone: the types that the docs name.

import * as engine from "shadows-of-the-knight";
import type * as element from "shadows-of-the-knight/element";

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
