import { raceSignal } from "race-signal";
import { analysis, type DueGame, Trial } from "../../analysis/engine";
import type { Language } from "../languages";
import type { Runner, RunnerOptions } from "../runner";
import { Sandbox } from "./frame";
import type { Play, Report } from "./messages";
import { loadPython } from "./python-files";

/** Far past CodinGame's limit, since Python is slower here, and so is many a phone. */
const LONGEST_TURN_MS = 5000;

/** How long a bot may go on once its game is over, before it costs its sandbox. */
const WIND_DOWN_MS = 500;

/** Python is slow to start, so its sandbox waits here for the next runner. */
let idlePython: Sandbox | undefined;

/** Runs a bot in the browser, and replaces a sandbox that it has hung. */
export class SandboxRunner implements Runner {
  /** Until then, the sandbox reports in batches in the games that record no values. */
  #hasHung = false;
  #sandbox: Sandbox | undefined;

  constructor(
    readonly bot: { language: Language; code: string },
    readonly options: RunnerOptions,
  ) {}

  async play(game: DueGame): Promise<Trial> {
    const isBatched = !game.recordsValues && !this.#hasHung;
    const trial = await this.#attempt(game, isBatched);
    if (!isBatched || this.#sandbox) return trial;
    // The bot hung with some of its turns unreported, and may well do so again.
    this.#hasHung = true;
    return this.#attempt(game, false);
  }

  /** JavaScript is quick to start again, so nothing that a bot left behind lives on. */
  close(): void {
    if (this.bot.language === "python" && !idlePython) idlePython = this.#sandbox;
    else this.#sandbox?.close();
    this.#sandbox = undefined;
  }

  /**
   * The bot shares its worker with the referee there, so this thread judges what it did once more,
   * and keeps the time.
   */
  async #attempt({ link: level, recordsValues }: DueGame, isBatched: boolean): Promise<Trial> {
    const { code } = this.bot;
    const { signal } = this.options;
    signal.throwIfAborted();
    const sandbox = this.#sandbox ?? (await this.#open());
    const { port } = sandbox;
    // While it plays, closing the runner must not hand it on.
    this.#sandbox = undefined;
    const trial = new Trial(level);
    const isReusable = await new Promise<boolean>((resolve) => {
      let watchdog: number | undefined;
      const abandon = (): void => finish(false);
      const finish = (isReusable: boolean): void => {
        clearTimeout(watchdog);
        signal.removeEventListener("abort", abandon);
        resolve(isReusable);
      };
      const allow = (milliseconds: number): void => {
        clearTimeout(watchdog);
        watchdog = window.setTimeout(() => {
          if (!trial.isOver) {
            // Here reading never waits, so a bot that hangs is a busy one.
            trial.apply({ kind: "late", limit: LONGEST_TURN_MS, activity: "busy" });
            trial.apply({ kind: "clock", milliseconds: LONGEST_TURN_MS });
          }
          abandon();
        }, milliseconds);
      };
      port.onmessage = ({ data: { events, ending } }: MessageEvent<Report>): void => {
        for (const event of events) {
          const wasDue = trial.awaitsJump;
          const wasOver = trial.isOver;
          trial.apply(event);
          if (trial.isOver && !wasOver) allow(WIND_DOWN_MS);
          else if (wasDue && !trial.awaitsJump) allow(LONGEST_TURN_MS);
        }
        if (!ending) return;
        trial.apply(ending);
        finish(ending.kind !== "crashed");
      };
      signal.addEventListener("abort", abandon);
      allow(LONGEST_TURN_MS);
      port.postMessage({ code, level, recordsValues, isBatched } satisfies Play);
    });
    port.onmessage = null;
    if (isReusable) this.#sandbox = sandbox;
    else sandbox.close();
    signal.throwIfAborted();
    return trial;
  }

  async #open(): Promise<Sandbox> {
    const { signal, onLoading } = this.options;
    const isPython = this.bot.language === "python";
    if (isPython && idlePython) {
      const sandbox = idlePython;
      idlePython = undefined;
      return sandbox;
    }
    const python = isPython ? await loadPython(this.options) : undefined;
    const sandbox = new Sandbox();
    const starting = sandbox.start({ core: await analysis.load(), python });
    await raceSignal(starting, signal).catch((error) => {
      sandbox.close();
      throw error;
    });
    onLoading(undefined);
    return sandbox;
  }
}
