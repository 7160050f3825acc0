import { core } from "./wasm";

/** An object in the wasm, with a plain error for any use that comes too early or too late. */
export class Handle<Inner extends { free(): void }> {
  #inner: Inner | undefined;

  constructor(
    readonly name: string,
    make: () => Inner,
  ) {
    if (!core.isLoaded) throw new Error(`call \`await init()\` before making a ${name}`);
    this.#inner = make();
  }

  get inner(): Inner {
    if (!this.#inner) throw new Error(`this ${this.name} has been freed`);
    return this.#inner;
  }

  free(): void {
    this.#inner?.free();
    this.#inner = undefined;
  }
}
