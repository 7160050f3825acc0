import type { Remote } from "comlink";
import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from "lit";
import { explain, type Words } from "../engine/game";
import { connect } from "./connect";
import type { Analyst } from "./worker";
import "./job.css";

interface Slice {
  progress: number;
  isFinished: boolean;
}

/** Long work in the worker. It rests while its host is off the page, and can be stopped. */
export class Job<View extends Slice> implements ReactiveController {
  #view: View | undefined;
  #failure = "";
  #words: Words | undefined;
  /** The words that the worker is at work on. */
  #sent: Words | undefined;
  #isStopped = false;
  #isConnected = false;
  #isWaiting = false;

  /** `slice` starts again if it is given words. */
  constructor(
    readonly host: ReactiveControllerHost,
    readonly slice: (analyst: Remote<Analyst>, words?: Words) => Promise<View | undefined>,
  ) {
    host.addController(this);
  }

  /** The result so far, and never one for earlier words. */
  get view(): View | undefined {
    return this.#view;
  }

  get isRunning(): boolean {
    return this.#words !== undefined && !this.#isStopped && !this.#view?.isFinished;
  }

  /** Starts again, unless these are the words that it has already. It tells whether it did. */
  follow(words: Words): boolean {
    if (JSON.stringify(words) === JSON.stringify(this.#words)) return false;
    [this.#words, this.#view] = [words, undefined];
    this.#setStopped(false);
    return true;
  }

  hostConnected(): void {
    this.#isConnected = true;
    this.#run();
  }

  hostDisconnected(): void {
    this.#isConnected = false;
  }

  /** The progress, and `summary` once it has stopped. The button stays while it has the focus. */
  status(label: string, summary = ""): TemplateResult {
    const { progress = 0, isFinished = false } = this.#view ?? {};
    const action = this.#failure ? "Try again" : this.#isStopped ? "Go on" : "Cancel";
    const state = this.#isStopped ? `Cancelled. ${summary}` : `${label}…`;
    return html`<div class="job">
      <p class=${this.#failure ? "lost" : "soft"} role="status">${this.#failure || (isFinished ? summary : state)}</p>
      ${isFinished || this.#failure ? nothing : html`<progress aria-label=${label} .value=${progress}></progress>`}
      <button type="button" class="button ${isFinished ? "done" : ""}" aria-disabled=${isFinished}
        @click=${() => isFinished || this.#setStopped(!this.#isStopped)}>${isFinished ? "Done" : action}</button>
    </div>`;
  }

  #setStopped(isStopped: boolean, failure = ""): void {
    [this.#isStopped, this.#failure] = [isStopped, failure];
    this.host.requestUpdate();
    this.#run();
  }

  async #run(): Promise<void> {
    if (this.#isWaiting || !this.#isConnected || !this.isRunning) return;
    const words = this.#words;
    this.#isWaiting = true;
    try {
      const view = await this.slice(await connect(), words === this.#sent ? undefined : words);
      this.#sent = words;
      if (words === this.#words && !this.#isStopped) this.#view = view;
    } catch (error) {
      if (words === this.#words) this.#setStopped(true, explain(error));
    }
    this.#isWaiting = false;
    this.host.requestUpdate();
    this.#run();
  }
}
