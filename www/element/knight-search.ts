import { LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { Board } from "../board/board";
import { listenToGestures } from "../board/gestures";
import { readPalette } from "../board/palette";
import type { Scene } from "../board/scene";
import { core, gameOf, readLink, release, viewOf } from "../engine/core";
import type { Point } from "../engine/solver";
import * as actions from "../store/game";
import { sceneOf } from "../store/scene";
import { createStore } from "../store/store";
import * as wording from "../wording/element";
import { explain } from "../wording/engine";
import { BEAT, Clock } from "./clock";
import { Announcer, emit, problemsOf } from "./events";
import { gestureHandlers, pressKey } from "./input";
import { layout } from "./layout";
import { OPTIONS, type Options, readOptions, WORDS } from "./options";
import styles from "./styles.css?inline";

/** A game of Shadows of the Knight, to watch or to take part in. */
export class KnightSearch extends LitElement {
  /** @internal */
  static override styles = unsafeCSS(styles);

  /** @internal */
  static override properties = Object.fromEntries(
    ["store", "game", "options", "pointed", "hasStarted", "failure", "isSeen"].map((name) => [
      name,
      { state: true },
    ]),
  );

  /** @internal */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter prepares the class that it is read on
    return [...super.observedAttributes, ...WORDS, ...OPTIONS];
  }

  /** Settles once the first game is worked out. It rejects if the WebAssembly cannot run. */
  readonly ready: Promise<void>;

  /** @internal The element's own, unless the playground hands it one. */
  declare store: actions.GameStore;
  /** @internal The store's state, which makes the element render when it changes. */
  declare game: actions.GameState;
  /** @internal */
  declare options: Options;
  /** @internal */
  declare pointed: Point | undefined;
  /** @internal Whether the wasm has loaded, and this element has had its turn to use it. */
  declare hasStarted: boolean;
  /** @internal Why there is no game at all. */
  declare failure: string | undefined;
  /** @internal */
  declare isSeen: boolean;

  readonly #ownStore = createStore(actions.newGame({}));
  readonly #board = new Board(() => readPalette(this, this.options.theme));
  readonly #clock = new Clock();
  readonly #announcer = new Announcer(this);
  readonly #sight = new IntersectionObserver((entries) => {
    this.isSeen = entries.at(-1)?.isIntersecting ?? false;
  });
  #scene: Scene | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor() {
    super();
    this.store = this.#ownStore;
    this.options = readOptions(this);
    this.#subscribe();
    this.store.subscribe((game, before) => this.#reflect(game, before));
    listenToGestures(this.#board.canvas, gestureHandlers(this, this.#board));
    this.#board.canvas.addEventListener("keydown", (event) => {
      if (pressKey(this.store, this.#board, event)) event.preventDefault();
    });
    this.ready = this.#start();
    // A page that never asks still gets the message and the event, and no unhandled rejection.
    this.ready.catch(() => {});
  }

  /** The game's jumps. Setting it records a game, as the attribute does, and `null` undoes that. */
  get jumps(): Point[] {
    const steps = this.#hasGame ? viewOf(this.store.state.words).steps : [];
    return steps.slice(1).map(({ knight }) => ({ ...knight }));
  }

  set jumps(jumps: readonly Point[] | string | null) {
    const text =
      typeof jumps === "string" ? jumps : jumps?.map(({ x, y }) => `${x},${y}`).join(";");
    this.store.dispatch(actions.record, text);
  }

  /** How many jumps are shown. It can be set, and a step past the end is the last. */
  get step(): number {
    return this.#hasGame ? actions.shownStep(this.store.state) : (this.store.state.step ?? 0);
  }

  set step(step: number) {
    this.store.dispatch(actions.goTo, Number(step));
  }

  /**
   * The link to this game and step: `#v=1&…`, after the `playground` address if there is one.
   * Setting it shows a link's game.
   */
  get link(): string {
    if (!this.#hasGame) return "";
    return `${this.options.playground ?? ""}#${gameOf(this.store.state.words).link(this.step)}`;
  }

  set link(link: string) {
    if (core.isLoaded) this.#open(String(link));
    else
      core.load().then(
        () => this.#open(String(link), this.store.state.step),
        () => {},
      );
  }

  /** Plays from the step on show, or from the start once it is at the end. */
  play(): void {
    this.store.dispatch(this.#hasGame ? actions.play : actions.resume);
  }

  /** Stays on the step on show. */
  pause(): void {
    this.store.dispatch(actions.pause);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (text === old) return;
    const word = WORDS.find((known) => known === name);
    if (word) {
      this.store.dispatch(actions.setWord, word, text ?? undefined);
      return;
    }
    this.options = readOptions(this);
    const problem = this.options.problems.find(({ attribute }) => attribute === name);
    if (problem && this.hasStarted) emit(this, "knight-error", problem);
    if (name === "autoplay") this[text === null ? "pause" : "play"]();
    if (name === "speed" || name === "loop" || name === "range") {
      this.store.dispatch(actions.setPace, { [name]: this.options[name] });
    }
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#sight.observe(this);
    this.#subscribe();
    // A value that was set before the element was defined hides the property of that name.
    for (const name of ["link", "jumps", "step"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sight.disconnect();
    // A store that outlives the element must not keep it alive.
    if (this.store !== this.#ownStore) this.#unsubscribe?.();
    this.isSeen = false;
    release(this.store.state.words);
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("store")) this.#subscribe();
    this.#announce();
    const game = this.store.state;
    const to = game.aim?.to;
    const hasPreview = to && game.hasAids && this.options.aids;
    this.#scene = this.#hasGame
      ? {
          ...sceneOf(game, this.options.layers),
          cursor: to,
          preview: hasPreview ? gameOf(game.words).preview(this.step, to.x, to.y) : undefined,
          isCameraHeld: game.isDragging,
        }
      : undefined;
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { words, pace, isPlaying } = this.store.state;
    const problems = [...(this.#hasGame ? problemsOf(words) : []), ...this.options.problems];
    return layout(this, {
      board: this.#board,
      scene: this.#scene,
      problems: this.failure ? [this.failure] : problems.map(({ message }) => message),
      link: this.link,
      // Several looping figures would talk over each other for ever.
      isLive: !(pace.loop && isPlaying) || this.matches(":focus-within"),
    });
  }

  /** @internal */
  protected override updated(): void {
    this.#board.canvas.ariaLabel = wording.board(this.#scene?.game);
    this.#board.show(this.#scene, (0.6 * BEAT) / this.store.state.pace.speed);
    this.#board[this.isSeen ? "wake" : "sleep"]();
    this.#clock.follow(this.store, this.isSeen && this.#hasGame);
    if (!this.isConnected) release(this.store.state.words);
  }

  get #hasGame(): boolean {
    return this.hasStarted && !this.failure;
  }

  async #start(): Promise<void> {
    await core.load().catch((error) => {
      this.#fail(error);
      throw error;
    });
    // A task for each element, so that a page of figures does not work out all its games at once.
    await new Promise((resolve) => setTimeout(resolve));
    this.hasStarted = true;
    for (const problem of this.options.problems) emit(this, "knight-error", problem);
    this.#announce();
    if (this.isConnected) await this.updateComplete;
  }

  #subscribe(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.store.subscribe((game, before) => {
      this.game = game;
      const to = game.aim?.text && game.aim !== before.aim && game.aim.to;
      const framing = to && this.#board.revealing(to);
      if (framing) this.store.dispatch(actions.setFraming, framing);
      // Another game can wait, so that several attributes change at the cost of one.
      if (game.words === before.words) this.#announce();
      else {
        release(before.words);
        queueMicrotask(() => this.#announce());
      }
    });
  }

  /** The attributes follow a link that was set, and a figure that was dragged. */
  #reflect({ given }: actions.GameState, before: actions.GameState): void {
    for (const word of WORDS.filter((word) => given[word] !== before.given[word])) {
      const text = given[word];
      if (text === undefined) this.removeAttribute(word);
      else this.setAttribute(word, text);
    }
    if (given !== before.given && core.isLoaded) this.failure = undefined;
  }

  /** Then a new game plays if it should. One that waits for a move never does. */
  #announce(): void {
    if (!this.#hasGame) return;
    const { words, isPlaying, isDragging } = this.store.state;
    const isOpened = this.#announcer.announce(this.store.state) && !isDragging;
    if (!isOpened || !(isPlaying || this.options.autoplay)) return;
    if (viewOf(words).mode === "watch") this.play();
    else if (!viewOf(words).outcome) this.pause();
  }

  #open(link: string, step?: number): void {
    if (link && link === this.link) return;
    try {
      this.store.dispatch(actions.open, readLink(link));
      this.hasStarted = true;
      if (step !== undefined) this.step = step;
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.failure = explain(error);
    emit(this, "knight-error", { attribute: null, message: this.failure });
  }
}
