import { readJson, readStored, writeStored } from "../site/storage";
import type { Log, PageStore } from "./state/page";
import { restorePage, type SavedPage, savedPage } from "./state/saved";

/** Each tab of the browser keeps its own copy, and a new one starts from the latest of any. */
export function savePage(store: PageStore): void {
  const read = (key: string): string | undefined =>
    readStored(key, "sessionStorage") ?? readStored(key);
  const write = (key: string, value: SavedPage | Log): void => {
    const text = JSON.stringify(value);
    if (text === readStored(key, "sessionStorage")) return;
    writeStored(key, text, "sessionStorage");
    writeStored(key, text);
  };
  store.dispatch(restorePage, readJson<SavedPage>(read("page.v1")), readJson<Log>(read("log.v1")));
  store.subscribe(({ log }, before) => {
    write("page.v1", savedPage(store.state));
    if (log !== before.log) write("log.v1", { text: log.text, given: log.given });
  });
}
