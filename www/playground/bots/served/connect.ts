import { partFailed } from "../../wording/playground";
import { type CodeStore, setServed } from "../code";
import { token } from "./token";

/** Only a page with a token loads the rest. Until the server has answered, no bot plays. */
export function connectToServer(store: CodeStore): void {
  if (!token) return;
  const unheard = { name: "", version: 0, isCompiling: true };
  store.dispatch(setServed, unheard);
  import("./follow").then(
    ({ followServer }) => followServer(store),
    () => store.dispatch(setServed, { ...unheard, outage: partFailed }),
  );
}
