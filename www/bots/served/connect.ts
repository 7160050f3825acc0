import { type CodeStore, setServed } from "../code";
import { token } from "./token";

/** Only a page with a token loads the rest. Until the server has answered, no bot plays. */
export function connectToServer(store: CodeStore): void {
  if (!token) return;
  store.dispatch(setServed, { name: "", version: 0, isCompiling: true });
  import("./follow").then(({ followServer }) => followServer(store));
}
