import { type Trial, type Variant, VariantProbe, type Words } from "../engine/analysis";
import { playAll, type Runner, type Upcoming } from "./runner";

/**
 * The lost game's turns and the probe get this long between them. After that no game begins, and the
 * probe ends in doubt: a bot that hangs, or crashes its interpreter, would do so in each of them.
 */
const LONGEST_PROBE_MS = 3000;

/** Ends a run whose bot turns out to be for other hints than those that it was given. */
export class OtherVariant {
  constructor(readonly variant: Variant) {}
}

/** Plays as another runner does, but at the first loss finds out which variant the bot is for. */
export class ProbingRunner implements Runner {
  #hasLost = false;

  constructor(readonly runner: Runner) {}

  async play(level: Words, upcoming?: Upcoming): Promise<Trial> {
    const trial = await this.runner.play(level, upcoming);
    const verdict = this.#hasLost ? undefined : trial.verdict();
    if (!verdict || verdict.isWon) return trial;
    this.#hasLost = true;
    const spent = verdict.turns.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
    const variant = await this.#probe(LONGEST_PROBE_MS - spent);
    if (!variant || variant === level.variant) return trial;
    trial.free();
    throw new OtherVariant(variant);
  }

  close(): void {
    this.runner.close();
  }

  async #probe(milliseconds: number): Promise<Variant | null> {
    const probe = new VariantProbe();
    await playAll(this.runner, probe, performance.now() + milliseconds);
    return probe.variant();
  }
}
