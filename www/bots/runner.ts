import { Trial, type Words } from "#wasm/analysis";
import { loadCore, loadPython } from "./downloads";
import type { Language } from "./languages";
import { Sandbox } from "./sandbox/frame";
import type { Act, Play } from "./sandbox/messages";

/** Far past CodinGame's limit, since Python is slower here, and so is many a phone. */
const LONGEST_TURN_MS = 5000;

/** How long a bot may go on once its game is over, before it costs its sandbox. */
const WIND_DOWN_MS = 500;

/** What the visitor is waiting for. `share` is how much of it is done, where that is known. */
export interface Progress {
  label: string;
  share?: number;
}

/** Some games of one bot. */
export interface Run {
  language: Language;
  code: string;
  /** For many games: the sandbox reports in batches, until the bot first hangs. */
  isBatched: boolean;
  /** Ends the run at once: whatever is awaited then throws. */
  signal: AbortSignal;
  /** Called while a sandbox starts, and with nothing once it has. */
  onLoading(progress: Progress | undefined): void;
}

/** Plays bots' games, one at a time, and replaces a sandbox that a bot has hung. */
export class Runner {
  readonly #sandboxes = new Map<Language, Sandbox>();

  /** The caller frees the trial. */
  async play(run: Run, level: Words): Promise<Trial> {
    if (run.isBatched) {
      const trial = await this.#attempt(run, level);
      if (this.#sandboxes.has(run.language)) return trial;
      // The bot hung with some of its turns unreported, and may well do so again.
      trial.free();
      run.isBatched = false;
    }
    return this.#attempt(run, level);
  }

  /** Ends a run. JavaScript is quick to start again, so nothing that a bot left behind lives on. */
  rest(): void {
    this.#close("javascript");
  }

  /**
   * The bot shares its worker with the referee there, so this thread judges what it did once more,
   * and keeps the time.
   */
  async #attempt(run: Run, level: Words): Promise<Trial> {
    const { language, code, isBatched, signal } = run;
    const { port } = this.#sandboxes.get(language) ?? (await this.#open(run));
    signal.throwIfAborted();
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
            trial.late(LONGEST_TURN_MS);
            trial.clock(LONGEST_TURN_MS);
          }
          abandon();
        }, milliseconds);
      };
      port.onmessage = ({ data: acts }: MessageEvent<Act[]>): void => {
        for (const act of acts) {
          const [wasDue, wasOver] = [trial.awaitsJump, trial.isOver];
          if (record(act, trial)) finish(act.kind !== "crashed");
          else if (trial.isOver && !wasOver) allow(WIND_DOWN_MS);
          else if (wasDue && !trial.awaitsJump) allow(LONGEST_TURN_MS);
        }
      };
      signal.addEventListener("abort", abandon);
      allow(LONGEST_TURN_MS);
      port.postMessage({ code, level, isBatched } satisfies Play);
    });
    port.onmessage = null;
    if (!isReusable) this.#close(language);
    if (signal.aborted) trial.free();
    signal.throwIfAborted();
    return trial;
  }

  async #open({ language, signal, onLoading }: Run): Promise<Sandbox> {
    const sandbox = new Sandbox();
    try {
      const onProgress = (share: number): void => onLoading({ label: "Downloading Python", share });
      const core = await loadCore();
      const python = language === "python" ? await loadPython(signal, onProgress) : undefined;
      signal.throwIfAborted();
      if (python) onLoading({ label: "Starting Python" });
      await sandbox.start({ core, python }, signal);
    } catch (error) {
      sandbox.close();
      throw error;
    } finally {
      onLoading(undefined);
    }
    this.#sandboxes.set(language, sandbox);
    return sandbox;
  }

  #close(language: Language): void {
    this.#sandboxes.get(language)?.close();
    this.#sandboxes.delete(language);
  }
}

/** Tells the trial what the bot did, and says whether that was its last act. */
function record(act: Act, trial: Trial): boolean {
  switch (act.kind) {
    case "read":
      trial.nextTurn();
      return false;
    case "print":
    case "debug":
      trial[act.kind](act.text);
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
  }
}
