// The package's public JavaScript interface. It touches no DOM, so it runs in workers and in Node.

export { init } from "./load";
export type { Point, SearchArea, SolverOptions, Strategy, Variant } from "./solver";
export { Solver } from "./solver";
