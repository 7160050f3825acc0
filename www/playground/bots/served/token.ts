import { readStored, writeStored } from "../../../site/storage";

const KEY = "serve.v1.token";

// It leaves the address at once, so that no link can carry it.
const given = /^\?token=([\da-f]+)$/.exec(location.search)?.[1];
if (given) history.replaceState(history.state, "", location.pathname + location.hash);

/** It lets this page run the bot of `knight serve`: the address's, or the last that was accepted. */
export const token = given ?? readStored(KEY);

export function keepToken(isAccepted: boolean): void {
  writeStored(KEY, isAccepted ? token : undefined);
}
