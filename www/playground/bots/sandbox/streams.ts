import { type BotEvent, Trial } from "#wasm/analysis";
import type { Ending, Play, Report } from "./messages";

/** So many reports a turn go at once, so that what a bot wrote before it hung is not lost. */
const PROMPT_REPORTS = 40;

/** After those, the page hears at most this often, so that a flood cannot keep it busy. */
const REPORT_EVERY_MS = 50;

/** What a bot may still write once its game is over, such as a last debug line. */
const LAST_WRITES = 50;

/** Runs a bot's code once, on these streams. */
export type Interpreter = (code: string, streams: Streams) => Promise<Ending>;

/**
 * A bot's standard streams for one game. The referee is in the same worker, so reading never has to
 * wait. All that the bot does is reported to the page, which judges it again.
 */
export class Streams {
  /** Whether the game is over, and the bot has since been refused a read or a write. */
  isExhausted = false;
  readonly recordsValues: boolean;
  readonly #trial: Trial;
  readonly #port: MessagePort;
  readonly #isBatched: boolean;
  #unreported: BotEvent[] = [];
  #reports = 0;
  #reportedAt = performance.now();
  #writesSinceOver = 0;
  /** As on CodinGame, a turn's time runs from the jump before it. */
  #turnBegan = performance.now();
  /** The first turn begins before the bot reads, so that it takes the bot's earliest output. */
  #opening: string | undefined;

  constructor({ level, recordsValues, isBatched }: Play, port: MessagePort) {
    this.recordsValues = recordsValues;
    this.#isBatched = isBatched;
    this.#trial = new Trial(level);
    this.#port = port;
    this.#opening = this.read();
  }

  /** A turn's input, in whole lines. There is none once the game is over. */
  read(): string | undefined {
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

  /** Says whether the bot may go on. */
  write(kind: "print" | "debug", text: string): boolean {
    if (this.#trial.isOver && ++this.#writesSinceOver > LAST_WRITES) {
      this.isExhausted = true;
      return false;
    }
    const wasDue = this.#trial.awaitsJump;
    const milliseconds = performance.now() - this.#turnBegan;
    this.#trial.apply({ kind, text });
    if (wasDue && !this.#trial.awaitsJump) {
      this.#unreported.push({ kind: "clock", milliseconds });
      this.#turnBegan = performance.now();
    }
    this.#report({ kind, text });
    return true;
  }

  /** Takes the bot's values, just before it ends a line. The time that they took is not the bot's. */
  note(read: () => [string, number][]): void {
    if (!this.recordsValues || this.#trial.isOver) return;
    const began = performance.now();
    this.#unreported.push({ kind: "values", values: read() });
    this.#turnBegan += performance.now() - began;
  }

  end(ending: Ending): void {
    this.#clock();
    this.#port.postMessage({ events: this.#unreported, ending } satisfies Report);
  }

  #clock(): void {
    if (!this.#trial.awaitsJump) return;
    this.#unreported.push({ kind: "clock", milliseconds: performance.now() - this.#turnBegan });
  }

  #report(event: BotEvent): void {
    const last = this.#unreported.at(-1);
    if (last?.kind === "debug" && event.kind === "debug") last.text += event.text;
    else this.#unreported.push(event);

    const now = performance.now();
    const canWait = this.#isBatched || (event.kind === "debug" && this.#reports >= PROMPT_REPORTS);
    if (canWait && !this.#trial.isOver && now - this.#reportedAt < REPORT_EVERY_MS) return;
    this.#port.postMessage({ events: this.#unreported } satisfies Report);
    this.#unreported = [];
    this.#reportedAt = now;
    this.#reports += 1;
  }
}
