// The token that lets this page run the bot of `knight serve`.

import { readStored, writeStored } from "../../../site/storage";

const KEY = "serve.v1.token";

export let token: string | undefined;

/** Without one from the address, it takes the last that a server accepted. */
export function adoptToken(given: string | undefined): void {
  token = given ?? readStored(KEY);
}

export function keepToken(): void {
  writeStored(KEY, token);
}

export function forgetToken(): void {
  writeStored(KEY, undefined);
}
