// What a bot did, as the sandbox or `knight serve` reports it. The page judges that again.

import type { Trial } from "#wasm/analysis";

/** How a bot came to an end. */
export type Ending =
  | { kind: "exited"; status: number | undefined }
  | { kind: "threw"; error: string; line: number | undefined }
  | { kind: "missed-import"; name: string; line: number | undefined }
  /** The interpreter itself failed, and can play no more games. */
  | { kind: "crashed"; error: string }
  | { kind: "signalled"; signal: string }
  | { kind: "closed-output" }
  | { kind: "late"; limit: number; activity: Parameters<Trial["late"]>[1] };

export type Act =
  | { kind: "read" }
  | { kind: "print" | "debug"; text: string }
  /** Standard error, with so many bytes dropped from its middle. */
  | { kind: "long-debug"; start: string; dropped: number; end: string }
  /** How long this turn has taken. */
  | { kind: "clock"; milliseconds: number }
  | Ending;

/** Tells the trial what the bot did, and says whether that was its ending. */
export function record(act: Act, trial: Trial): boolean {
  switch (act.kind) {
    case "read":
      trial.nextTurn();
      return false;
    case "print":
    case "debug":
      trial[act.kind](act.text);
      return false;
    case "long-debug":
      trial.longDebug(act.start, act.dropped, act.end);
      return false;
    case "clock":
      trial.clock(act.milliseconds);
      return false;
    case "exited":
      trial.exited(act.status);
      return true;
    case "threw":
      trial.threw(act.error, act.line);
      return true;
    case "missed-import":
      trial.missedImport(act.name, act.line);
      return true;
    case "crashed":
      trial.threw(act.error);
      return true;
    case "signalled":
      trial.signalled(act.signal);
      return true;
    case "closed-output":
      trial.closedOutput();
      return true;
    case "late":
      trial.late(act.limit, act.activity);
      return true;
  }
}
