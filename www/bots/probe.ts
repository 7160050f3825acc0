import { type Trial, type Variant, VariantProbe, type Words } from "../engine/analysis";
import { playAll, type Runner } from "./runner";

/** A bot that crashes its interpreter costs a new one for each game. The probe then ends in doubt. */
const LONGEST_PROBE_MS = 3000;

/** Ends a run whose bot turns out to be for other hints than those that it was given. */
export class OtherVariant {
  constructor(readonly variant: Variant) {}
}

/** Plays as another runner does, but at the first loss finds out which variant the bot is for. */
export class ProbingRunner implements Runner {
  #hasLost = false;

  constructor(readonly runner: Runner) {}

  async play(level: Words): Promise<Trial> {
    const trial = await this.runner.play(level);
    const verdict = this.#hasLost ? undefined : trial.verdict();
    if (!verdict || verdict.isWon) return trial;
    this.#hasLost = true;
    // A bot that hangs would keep the visitor waiting for each of the probe's games too.
    const variant =
      verdict.slowest?.isSlow && verdict.turns.length > verdict.jumps ? null : await this.#probe();
    if (!variant || variant === level.variant) return trial;
    trial.free();
    throw new OtherVariant(variant);
  }

  close(): void {
    this.runner.close();
  }

  async #probe(): Promise<Variant | null> {
    const probe = new VariantProbe();
    await playAll(this.runner, probe, performance.now() + LONGEST_PROBE_MS);
    return probe.variant();
  }
}
