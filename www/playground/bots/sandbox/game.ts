// Plays one game in a sandbox. The bot shares its worker with the referee there, so this thread
// judges the reported events again, and keeps the time.

import { Trial } from "../../analysis/engine";
import type { Sandbox } from "./frame";
import type { Play, Report } from "./protocol";

/** How long a bot may run on after its game, before its sandbox is given up. */
const EXIT_TIMEOUT_MS = 500;

export interface Played {
  readonly trial: Trial;
  /** False after a hang, a crash of the interpreter or an abort. */
  readonly isSandboxReusable: boolean;
}

export function playInSandbox(
  { port }: Sandbox,
  play: Play,
  turnTimeoutMs: number,
  signal: AbortSignal,
): Promise<Played> {
  const trial = new Trial(play.link);
  return new Promise((resolve) => {
    let watchdog: number | undefined;
    const abandon = (): void => finish(false);
    const finish = (isSandboxReusable: boolean): void => {
      clearTimeout(watchdog);
      signal.removeEventListener("abort", abandon);
      port.onmessage = null;
      resolve({ trial, isSandboxReusable });
    };
    const setWatchdog = (milliseconds: number): void => {
      clearTimeout(watchdog);
      watchdog = window.setTimeout(() => {
        if (!trial.isOver) {
          // Reading never blocks here, so a bot that hangs is busy.
          trial.apply({ kind: "late", limit: turnTimeoutMs, activity: "busy" });
          trial.apply({ kind: "clock", milliseconds: turnTimeoutMs });
        }
        abandon();
      }, milliseconds);
    };
    port.onmessage = ({ data: { events, ending } }: MessageEvent<Report>): void => {
      const wasOver = trial.isOver;
      let hasJumped = false;
      for (const event of events) {
        const wasDue = trial.awaitsJump;
        trial.apply(event);
        hasJumped ||= wasDue && !trial.awaitsJump;
      }
      if (ending) {
        trial.apply(ending);
        finish(ending.kind !== "crashed" && ending.kind !== "stack-overflow");
      } else if (trial.isOver && !wasOver) setWatchdog(Math.min(EXIT_TIMEOUT_MS, turnTimeoutMs));
      else if (hasJumped) setWatchdog(turnTimeoutMs);
    };
    signal.addEventListener("abort", abandon);
    setWatchdog(turnTimeoutMs);
    port.postMessage(play);
  });
}
