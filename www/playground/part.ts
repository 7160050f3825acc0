import { partFailed } from "../wording/playground";

/** Waits for a part of the page that loads on demand. The browser's own error is for programmers. */
export function loaded<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause) => {
    throw new Error(partFailed, { cause });
  });
}
