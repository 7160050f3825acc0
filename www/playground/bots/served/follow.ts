import { errorMessage } from "../../../site/i18n";
import { type CodeStore, setServed } from "../code";
import { HttpError, request } from "./request";
import type { ServedBot } from "./status";
import { forgetToken, keepToken } from "./token";

/** A request that stayed open would be prompter, but six tabs would use up a browser's connections. */
const POLL_INTERVAL_MS = 150;
const RETRY_INTERVAL_MS = 3000;

const WRONG_TOKEN = 403;

/** Polls the server for the served bot's status, until the server turns out to have no bot. */
export async function followServer(store: CodeStore): Promise<void> {
  for (let isKept = false; store.state.served; ) {
    try {
      store.dispatch(setServed, await request<ServedBot>("status"));
      // Save the token only once it is accepted, or a stale URL would overwrite a valid one.
      if (!isKept) keepToken();
      isKept = true;
    } catch (error) {
      // Whatever listens on this port now has no bot, so the editor comes back.
      const hasNoBot = error instanceof HttpError && error.status !== WRONG_TOKEN;
      if (hasNoBot) forgetToken();
      const lost = { ...store.state.served, outage: errorMessage(error) };
      store.dispatch(setServed, hasNoBot ? undefined : lost);
    }
    const pause = store.state.served?.outage ? RETRY_INTERVAL_MS : POLL_INTERVAL_MS;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
