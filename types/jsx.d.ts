// Lets TypeScript check <knight-search> in React's JSX. docs/embedding.md describes each attribute.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { KnightEvents } from "../dist/types/element/events.js";
import type { KnightSearch } from "../dist/types/element/index.js";
import type { Point } from "../dist/types/solver/solver.js";

type Attribute =
  | "variant"
  | "level"
  | "size"
  | "start"
  | "bomb"
  | "seed"
  | "turns"
  | "numbers"
  | "strategy"
  | "mode"
  | "hints"
  | "answers"
  | "beat"
  | "helped"
  | "step"
  | "autoplay"
  | "loop"
  | "range"
  | "speed"
  | "layers"
  | "controls"
  | "theme"
  | "editable"
  | "whole"
  | "no-aids"
  | "ask"
  | "marks"
  | "playground"
  | "messages";

type Props = Partial<Record<Attribute, string | number | boolean>> & {
  jumps?: string | readonly Point[];
} & { [Name in keyof KnightEvents as `on${Name}`]?: (event: KnightEvents[Name]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "knight-search": DetailedHTMLProps<HTMLAttributes<KnightSearch>, KnightSearch> & Props;
    }
  }
}
