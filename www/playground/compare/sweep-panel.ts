import { Task, TaskStatus } from "@lit/task";
import type { Remote } from "comlink";
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { connect } from "../../analysis/connect";
import type { Analyst } from "../../analysis/worker";
import { type Words, writeLink } from "../../engine/core";
import { sweep as wording } from "../../wording/compare";
import { explain } from "../../wording/engine";
import { button, progressBar } from "../controls";
import { Panel } from "../panel";
import { botEntry, entryKey } from "../state/compare";

/** A panel whose result the worker makes in slices. It rests while it is off the page. */
export abstract class SweepPanel<
  View extends { progress: number; isFinished: boolean },
> extends Panel {
  static override properties: PropertyDeclarations = {
    latest: { state: true },
    stopped: { state: true },
  };

  /** The last slice, and the key of what it is a sweep of. */
  declare latest: { key: string; view: View } | undefined;
  /** The key of the sweep that the visitor cancelled. */
  declare stopped: string | undefined;

  readonly #task = new Task(this, {
    args: () => [this.#key, this.stopped] as const,
    task: async ([key, stopped], { signal }) => {
      const { page, words, hasBot } = this;
      while (this.isConnected && key !== stopped && !this.view?.isFinished) {
        const bot = hasBot ? await (await import("./bot")).botPlayer(page).advance() : undefined;
        signal.throwIfAborted();
        const view = await this.advance(await connect(), words, bot);
        signal.throwIfAborted();
        this.latest = { key, view };
      }
    },
  });

  protected abstract get words(): Words;
  protected abstract get hasBot(): boolean;
  protected abstract advance(
    analyst: Remote<Analyst>,
    words: Words,
    bot?: Uint32Array,
  ): Promise<View>;

  /** The result so far, and never one for another level or other code. */
  protected get view(): View | undefined {
    return this.latest?.key === this.#key ? this.latest.view : undefined;
  }

  protected get isRunning(): boolean {
    return this.#task.status === TaskStatus.PENDING;
  }

  get #key(): string {
    const { page, words, hasBot } = this;
    return hasBot ? entryKey({ ...botEntry(page), level: words }) : writeLink(words);
  }

  /** The progress, and `summary` once it has stopped. The button stays while it has the focus. */
  protected status(label: string, summary = ""): TemplateResult {
    const { progress = 0, isFinished = false } = this.view ?? {};
    const error = this.#task.status === TaskStatus.ERROR && explain(this.#task.error);
    const isStopped = this.stopped === this.#key;
    const text =
      error || (isFinished ? summary : isStopped ? wording.cancelled(summary) : `${label}…`);
    const action = isFinished ? "done" : error ? "retry" : isStopped ? "resume" : "cancel";
    const press = (): void => {
      if (error) this.#task.run();
      else this.stopped = isStopped ? undefined : this.#key;
    };
    return html`<div class="progress">
      <p class=${error ? "lost" : "soft"} role="status">${text}</p>
      ${isFinished || error ? nothing : progressBar({ label, fraction: progress })}
      ${button(wording[action], press, { kind: `button ${action}`, isIdle: isFinished })}
    </div>`;
  }
}
