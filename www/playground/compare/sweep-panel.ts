import { Task, TaskStatus } from "@lit/task";
import type { Remote } from "comlink";
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { connect } from "../../analysis/connect";
import type { Analyst } from "../../analysis/worker";
import { gameOf, type Words, writeLink } from "../../engine/core";
import { sweep as wording } from "../../wording/compare";
import { explain } from "../../wording/engine";
import { button, progressBar } from "../controls";
import { Panel } from "../panel";
import { firstGame } from "../state/compare";

/** A panel whose result the worker makes in slices. It rests while it is off the page. */
export abstract class SweepPanel<
  View extends { progress: number; isFinished: boolean },
> extends Panel {
  static override properties: PropertyDeclarations = {
    latest: { state: true },
    stopped: { state: true },
  };

  /** The last slice, and the link of the level that it is for. */
  declare latest: { link: string; view: View } | undefined;
  /** The link of the level that the visitor cancelled. */
  declare stopped: string | undefined;

  readonly #task = new Task(this, {
    args: () => [this.#link, this.stopped] as const,
    task: async ([link, stopped], { signal }) => {
      while (this.isConnected && link !== stopped && !this.view?.isFinished) {
        const words = this.words;
        const view = await this.advance(await connect(), words);
        signal.throwIfAborted();
        this.latest = { link, view };
      }
    },
  });

  /** The level to sweep, which is the same wherever its bomb is. */
  protected get words(): Words {
    const { bomb, ...level } = gameOf(firstGame(this.page).words).words("level", 0);
    return level;
  }

  protected abstract advance(analyst: Remote<Analyst>, words: Words): Promise<View>;

  /** The result so far, and never one for another level. */
  protected get view(): View | undefined {
    return this.latest?.link === this.#link ? this.latest.view : undefined;
  }

  protected get isRunning(): boolean {
    return this.#task.status === TaskStatus.PENDING;
  }

  get #link(): string {
    return writeLink(this.words);
  }

  /** The progress, and `summary` once it has stopped. The button stays while it has the focus. */
  protected status(label: string, summary = ""): TemplateResult {
    const { progress = 0, isFinished = false } = this.view ?? {};
    const error = this.#task.status === TaskStatus.ERROR && explain(this.#task.error);
    const isStopped = this.stopped === this.#link;
    const text =
      error || (isFinished ? summary : isStopped ? wording.cancelled(summary) : `${label}…`);
    const action = isFinished ? "done" : error ? "retry" : isStopped ? "resume" : "cancel";
    const press = (): void => {
      if (error) this.#task.run();
      else this.stopped = isStopped ? undefined : this.#link;
    };
    return html`<div class="progress">
      <p class=${error ? "lost" : "soft"} role="status">${text}</p>
      ${isFinished || error ? nothing : progressBar({ label, fraction: progress })}
      ${button(wording[action], press, { kind: `button ${action}`, isIdle: isFinished })}
    </div>`;
  }
}
