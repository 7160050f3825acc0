import { type BotEvent, type Recording, Trial } from "#wasm/analysis";
import type { Ending, Play, Report, Snapshot } from "./protocol";

/** This many reports in a turn are sent immediately, so that what a bot wrote before it hung is not lost. */
const MAX_IMMEDIATE_REPORTS = 40;

/** After those, reports are at least this far apart, so that a flood cannot keep it busy. */
const REPORT_INTERVAL_MS = 50;

/** How often a bot may still write once its game is over, such as a last debug line. */
const MAX_WRITES_AFTER_END = 50;

/** Runs a bot's code once, on these streams. */
export type Interpreter = (code: string, streams: Streams) => Promise<Ending>;

/**
 * A bot's standard streams for one game. The referee is in the same worker, so reading never has to
 * wait. All that the bot does is reported to the page, which judges it again.
 */
export class Streams {
  /** Whether the game is over, and the bot has since been refused a read or a write. */
  isExhausted = false;
  readonly recording: Recording;
  readonly #trial: Trial;
  readonly #port: MessagePort;
  readonly #isBatched: boolean;
  #unreported: BotEvent[] = [];
  #hasEnded = false;
  #reports = 0;
  #reportedAt = performance.now();
  #writesSinceOver = 0;
  /** As on CodinGame, a turn's time runs from the jump before it. */
  #turnStart = performance.now();
  /** The first turn begins before the bot reads, so that it takes the bot's earliest output. */
  #opening: string | undefined;

  constructor({ link, recording, isBatched }: Play, port: MessagePort) {
    this.recording = recording;
    this.#isBatched = isBatched;
    this.#trial = new Trial(link);
    this.#port = port;
    this.#opening = this.read();
  }

  /** A turn's input, in whole lines. There is none once the game is over. */
  read(): string | undefined {
    if (this.#hasEnded) return undefined;
    const opening = this.#opening;
    this.#opening = undefined;
    if (opening !== undefined) return opening;
    this.isExhausted = this.#trial.isOver;
    if (this.isExhausted) return undefined;
    this.#clock();
    this.#reports = 0;
    this.#report({ kind: "read" });
    return this.#trial.apply({ kind: "read" });
  }

  /** Returns whether the bot may continue. */
  write(kind: "print" | "debug", text: string): boolean {
    if (this.#hasEnded) return false;
    if (this.#trial.isOver && ++this.#writesSinceOver > MAX_WRITES_AFTER_END) {
      this.isExhausted = true;
      return false;
    }
    const wasDue = this.#trial.awaitsJump;
    const milliseconds = performance.now() - this.#turnStart;
    this.#trial.apply({ kind, text });
    if (wasDue && !this.#trial.awaitsJump) {
      this.#unreported.push({ kind: "clock", milliseconds });
      this.#turnStart = performance.now();
    }
    this.#report({ kind, text });
    return true;
  }

  /** Records the bot's variables just before it ends a line. That time does not count as the bot's. */
  record(snapshot: () => Snapshot): void {
    if (this.recording === "off" || this.#hasEnded || this.#trial.isOver) return;
    const start = performance.now();
    this.#unreported.push(snapshot());
    this.#turnStart += performance.now() - start;
  }

  end(ending: Ending): void {
    this.#clock();
    this.#port.postMessage({ events: this.#unreported, ending } satisfies Report);
    this.#hasEnded = true;
    this.#trial.free();
  }

  #clock(): void {
    if (!this.#trial.awaitsJump) return;
    this.#unreported.push({ kind: "clock", milliseconds: performance.now() - this.#turnStart });
  }

  #report(event: BotEvent): void {
    const last = this.#unreported.at(-1);
    if (last?.kind === "debug" && event.kind === "debug") last.text += event.text;
    else this.#unreported.push(event);

    const now = performance.now();
    const canWait =
      this.#isBatched || (event.kind === "debug" && this.#reports >= MAX_IMMEDIATE_REPORTS);
    if (canWait && !this.#trial.isOver && now - this.#reportedAt < REPORT_INTERVAL_MS) return;
    this.#port.postMessage({ events: this.#unreported } satisfies Report);
    this.#unreported = [];
    this.#reportedAt = now;
    this.#reports += 1;
  }
}
