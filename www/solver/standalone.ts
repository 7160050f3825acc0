// solver.js: one module with no imports. Like wasm-pack's, it has `init` as its default export.

export { init as default } from "./index";
export * from "./referee";
