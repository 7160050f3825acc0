// The token that lets this page run the bot of `knight serve`. It leaves the address at once, so
// that no link can carry it.

import { readStored } from "../../site/storage";

export const TOKEN_KEY = "serve.v1.token";

const given = /^\?token=([\da-f]+)$/.exec(location.search)?.[1];
if (given) history.replaceState(history.state, "", location.pathname + location.hash);

export const token = given ?? readStored(TOKEN_KEY);
