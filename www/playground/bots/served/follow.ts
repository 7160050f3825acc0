import { explain } from "../../../element/wording/engine";
import { type CodeStore, setServed } from "../code";
import { Refusal, request } from "./request";
import type { ServedBot } from "./status";
import { forgetToken, keepToken } from "./token";

/** A request that stayed open would be prompter, but six tabs would use up a browser's connections. */
const ASK_EVERY_MS = 150;
const RETRY_EVERY_MS = 3000;

const WRONG_TOKEN = 403;

/** Keeps the store's served bot as the server has it, for as long as there may be one. */
export async function followServer(store: CodeStore): Promise<void> {
  for (let isKept = false; store.state.served; ) {
    try {
      store.dispatch(setServed, await request<ServedBot>("status"));
      // Kept any sooner, an old address's token would replace the one that works.
      if (!isKept) keepToken();
      isKept = true;
    } catch (error) {
      // Whatever listens on this port now has no bot, so the editor comes back.
      const hasNoBot = error instanceof Refusal && error.status !== WRONG_TOKEN;
      if (hasNoBot) forgetToken();
      const lost = { ...store.state.served, outage: explain(error) };
      store.dispatch(setServed, hasNoBot ? undefined : lost);
    }
    const pause = store.state.served?.outage ? RETRY_EVERY_MS : ASK_EVERY_MS;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
