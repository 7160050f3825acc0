import { type Trial, type Variant, VariantProbe } from "../analysis/engine";
import { playAll, type Runner, type Upcoming } from "./runner";

/** Ends a run whose bot turns out to be for other hints than those that it was given. */
export class OtherVariant {
  constructor(readonly variant: Variant) {}
}

/** Finds out which variant the bot plays, after its first loss. The loss can be shown meanwhile. */
export class ProbingRunner implements Runner {
  #hasLost = false;
  /** The variant of the lost game, while the probe is still to come. */
  #due: Variant | undefined;

  constructor(
    readonly runner: Runner,
    readonly source: string,
  ) {}

  async play(level: string, upcoming?: Upcoming): Promise<Trial> {
    await this.probeIfDue();
    const trial = await this.runner.play(level, upcoming);
    const verdict = this.#hasLost ? undefined : trial.verdict();
    if (verdict && !verdict.isWon) [this.#hasLost, this.#due] = [true, verdict.variant];
    return trial;
  }

  /** A run calls it after its last game. It throws `OtherVariant`. */
  async probeIfDue(): Promise<void> {
    const due = this.#due;
    if (!due) return;
    this.#due = undefined;
    const probe = new VariantProbe(this.source);
    await playAll(this.runner, probe);
    const variant = probe.variant();
    if (variant && variant !== due) throw new OtherVariant(variant);
  }

  close(): void {
    this.runner.close();
  }
}
