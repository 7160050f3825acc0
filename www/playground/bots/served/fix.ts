// The fix search of `knight serve`. It runs in the server, on the server's own file.

import { type Message, MessageError, message } from "../../../site/i18n";
import type { Clue, FixReport, Variant } from "../../analysis/engine";
import { request } from "./request";

const POLL_INTERVAL_MS = 200;

/** Mirrors `FixStatus` in crates/cli/src/serve/fix.rs. */
interface ServedFix {
  readonly id: number;
  readonly status: Message | null;
  readonly report: FixReport | null;
  readonly error: Message | null;
  readonly hasFileChanged: boolean;
}

/** Rejects once `stop` aborts. `searchId` is what `changeServedFile` needs. */
export async function searchInServer(
  start: { version: number; variant: Variant; clue: Clue },
  stop: AbortSignal,
  onStatus: (status: Message) => void,
): Promise<{ report: FixReport; searchId: number }> {
  const { id } = await request<ServedFix>("fix", { action: "start", ...start });
  for (;;) {
    const action = stop.aborted ? "stop" : "poll";
    const { status, report, error } = await request<ServedFix>("fix", { action, id });
    if (action === "stop") throw stop.reason;
    if (error) throw new MessageError(error);
    if (report) return { report, searchId: id };
    if (status) onStatus(status);
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
  }
}

export async function changeServedFile(action: "apply" | "undo", id: number): Promise<void> {
  const { hasFileChanged } = await request<ServedFix>("fix", { action, id });
  if (hasFileChanged) throw new MessageError(message("fix-file-changed"));
}
