// The token that lets this page run the bot of `knight serve`. Loading this file takes it out of the
// address, so that no link can carry it.

import { readStored, writeStored } from "../../../site/storage";

const KEY = "serve.v1.token";

const given = /^\?token=([\da-f]+)$/.exec(location.search)?.[1];
if (given) history.replaceState(history.state, "", location.pathname + location.hash);

/** The token from the URL, or else the last one that a server accepted. */
export const token = given ?? readStored(KEY);

export function keepToken(): void {
  writeStored(KEY, token);
}

export function forgetToken(): void {
  writeStored(KEY, undefined);
}
