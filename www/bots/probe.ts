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

/** Finds out which variant the bot plays, after its first loss. The loss can be shown meanwhile. */
export class ProbingRunner implements Runner {
  #hasLost = false;
  /** The probe that is due: the variant of the lost game, and the time that it leaves. */
  #due: { variant: Words["variant"]; milliseconds: number } | undefined;

  constructor(readonly runner: Runner) {}

  async play(level: Words, upcoming?: Upcoming): Promise<Trial> {
    await this.probeIfDue();
    const trial = await this.runner.play(level, upcoming);
    const verdict = this.#hasLost ? undefined : trial.verdict();
    if (!verdict || verdict.isWon) return trial;
    this.#hasLost = true;
    const spent = verdict.turns.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
    this.#due = { variant: level.variant, milliseconds: LONGEST_PROBE_MS - spent };
    return trial;
  }

  /** A run calls it after its last game. It throws `OtherVariant`. */
  async probeIfDue(): Promise<void> {
    const due = this.#due;
    if (!due) return;
    this.#due = undefined;
    const probe = new VariantProbe();
    await playAll(this.runner, probe, performance.now() + due.milliseconds);
    const variant = probe.variant();
    if (variant && variant !== due.variant) throw new OtherVariant(variant);
  }

  close(): void {
    this.runner.close();
  }
}
