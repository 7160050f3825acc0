import { message } from "../../../site/i18n";
import { type CodeStore, setServed } from "../code";
import { token } from "./token";

/** Only a page with a token loads the rest. Until the server has answered, no bot plays. */
export function connectToServer(store: CodeStore): void {
  if (!token) return;
  const pending = { name: "", version: 0, isCompiling: true };
  store.dispatch(setServed, pending);
  import("./follow").then(
    ({ followServer }) => followServer(store),
    () => store.dispatch(setServed, { ...pending, outage: message("error-part-failed") }),
  );
}
