import { LitElement, type TemplateResult } from "lit";
import { Board } from "../board/board";
import { listenToGestures } from "../board/gestures";
import { readPalette } from "../board/palette";
import { explain, type GameView, init, type Preview, readLink, type Words } from "../engine/game";
import { isLoaded } from "../engine/load";
import type { Point } from "../engine/solver";
import type { KnightErrorDetail, KnightEvents } from "./events";
import { pointerIntents, pressKey, type Subject } from "./input";
import { describeBoard, layout } from "./layout";
import { OPTIONS, readOptions, WORDS } from "./options";
import { Player } from "./player";
import { Session } from "./session";
import { styles } from "./styles";

/** A game of Shadows of the Knight, to watch or to take part in. */
export class KnightSearch extends LitElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter prepares the class that it is read on
    return [...super.observedAttributes, ...WORDS, ...OPTIONS];
  }

  /** Settles once the first game is worked out. It rejects if the WebAssembly cannot run. */
  readonly ready: Promise<void>;

  #options = readOptions(this);
  #session: Session | undefined;
  #canRun = false;
  /** The words have changed since the session was made. */
  #isStale = true;
  /** Why there is no game at all. */
  #failure: KnightErrorDetail | undefined;
  /** A step that was asked for before there was a game. */
  #wantedStep: number | undefined;
  #told: { view?: GameView; step?: number } = {};
  #pointed: Point | undefined;
  #preview: Preview | undefined;

  readonly #board = new Board(document.createElement("canvas"), () =>
    readPalette(this, this.#isDark),
  );
  readonly #player = new Player(
    () => this.session,
    () => this.#options,
    () => this.requestUpdate(),
  );
  readonly #sight = new IntersectionObserver((entries) =>
    this.#setSeen(entries.at(-1)?.isIntersecting ?? false),
  );
  readonly #subject: Subject = {
    board: this.#board,
    player: this.#player,
    session: () => this.#session,
    options: () => this.#options,
    edit: (word, window) => this.#edit(word, window),
    point: (window) => {
      this.#pointed = window;
      this.requestUpdate();
    },
  };

  constructor() {
    super();
    const { canvas } = this.#board;
    Object.assign(canvas, { tabIndex: 0, role: "application" });
    listenToGestures(this.#board, pointerIntents(this.#subject));
    canvas.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !pressKey(this.#subject, event)) return;
      event.preventDefault();
      this.requestUpdate();
    });
    this.ready = this.#start();
    // A page that never asks still gets the message and the event, and no unhandled rejection.
    this.ready.catch(() => {});
  }

  /** The game's jumps. Setting it records a game, as the attribute does. */
  get jumps(): Point[] {
    return this.session?.view.steps.slice(1).map(({ knight }) => ({ ...knight })) ?? [];
  }

  set jumps(jumps: readonly Point[] | string) {
    this.setAttribute(
      "jumps",
      typeof jumps === "string" ? jumps : jumps.map(({ x, y }) => `${x},${y}`).join(";"),
    );
  }

  /** How many jumps are shown. A step past the end is the last. */
  get step(): number {
    return this.session?.step ?? this.#wantedStep ?? 0;
  }

  set step(step: number) {
    if (this.session) this.session.goTo(Number(step));
    else this.#wantedStep = Number(step);
  }

  /**
   * The link to this game and step: `#v=1&…`, after the `playground` address if there is one.
   * Setting it shows a link's game.
   */
  get link(): string {
    const { session } = this;
    return session ? `${this.#options.playground ?? ""}#${session.link("resume")}` : "";
  }

  set link(link: string) {
    const open = (): void => {
      try {
        this.showWords(readLink(String(link)));
      } catch (error) {
        this.#fail(error);
      }
    };
    if (isLoaded()) open();
    else init().then(open, () => {});
  }

  /** Plays from the step on show, or from the start once it is at the end. */
  play(): void {
    this.#player.play();
  }

  pause(): void {
    this.#player.pause();
  }

  /** @internal The game on show, brought up to date with the attributes. */
  get session(): Session | undefined {
    if (this.#isStale && this.#canRun)
      this.#begin(new Session(this.#words(), () => this.#changed()));
    return this.#session;
  }

  /** @internal Replaces every word at once. */
  showWords(words: Words): void {
    for (const word of WORDS) {
      const text = words[word];
      if (text === undefined) this.removeAttribute(word);
      else this.setAttribute(word, text);
    }
    [this.#isStale, this.#canRun] = [true, isLoaded()];
    this.#board.follow();
  }

  /** @internal */
  override attributeChangedCallback(
    name: string,
    before: string | null,
    text: string | null,
  ): void {
    if (name === "step" && text !== null && /^\d+$/.test(text) && !this.#isStale) {
      this.#session?.goTo(Number(text));
    } else if (WORDS.some((word) => word === name)) {
      this.#isStale = true;
    } else if (text !== before) {
      this.#options = readOptions(this);
      if (name === "autoplay") this.#player[text === null ? "pause" : "play"]();
      const problem = this.#options.problems.find(({ attribute }) => attribute === name);
      if (problem && this.#canRun) this.#emit("knight-error", problem);
    }
    this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#sight.observe(this);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sight.disconnect();
    this.#setSeen(false);
    this.requestUpdate();
  }

  /** @internal */
  protected override willUpdate(): void {
    const { session } = this;
    this.#preview = this.#options.aids ? session?.preview() : undefined;
  }

  /** @internal */
  protected override render(): TemplateResult {
    const isLooping = this.#options.loop && this.#player.isPlaying;
    return layout(this, this.#subject, {
      problems: this.#problems().map(({ message }) => message),
      preview: this.#preview,
      pointed: this.#pointed,
      link: this.link,
      // Several looping figures would talk over each other for ever.
      isLive: !isLooping || this.matches(":focus-within"),
    });
  }

  /** @internal */
  protected override updated(): void {
    const session = this.#session;
    this.#board.canvas.ariaLabel = describeBoard(session);
    if (session) {
      const scene = {
        ...session.scene(this.#options.layers),
        cursor: session.cursor,
        preview: this.#preview,
      };
      this.#board.show(scene, this.#player.jumpDuration);
    } else this.#board.clear();
    if (!this.isConnected) session?.release();
  }

  async #start(): Promise<void> {
    try {
      await init();
    } catch (error) {
      this.#fail(error);
      throw error;
    }
    // A task for each element, so that a page of figures does not work out all its games at once.
    await new Promise((resolve) => setTimeout(resolve));
    this.#canRun = true;
    for (const problem of this.#options.problems) this.#emit("knight-error", problem);
    this.requestUpdate();
    if (this.isConnected) await this.updateComplete;
  }

  #words(): Words {
    return Object.fromEntries(WORDS.map((word) => [word, this.getAttribute(word) ?? undefined]));
  }

  #begin(session: Session): void {
    this.#session?.release();
    [this.#session, this.#isStale, this.#failure] = [session, false, undefined];
    const step =
      this.#wantedStep ??
      (this.hasAttribute("step") ? session.step : Math.max(session.step, this.#options.range[0]));
    this.#wantedStep = undefined;
    for (const problem of this.#gameProblems()) this.#emit("knight-error", problem);
    session.goTo(step);
    const shouldPlay = this.#player.isPlaying || this.hasAttribute("autoplay");
    this.#player[shouldPlay && session.view.mode === "watch" ? "play" : "pause"]();
  }

  /** The dragged figure moves only to where the level allows it. */
  #edit(word: "start" | "bomb", { x, y }: Point): void {
    const [before, text] = [this.#session, `${x},${y}`];
    if (!before || this.getAttribute(word) === text) return;
    const session = new Session({ ...before.words("level"), [word]: text }, () => this.#changed());
    if (session.view.problems.length > 0) {
      session.release();
      return;
    }
    this.setAttribute(word, text);
    this.#wantedStep = before.isOver ? Infinity : before.step;
    this.#begin(session);
    this.#player.seek(session.step);
  }

  #fail(error: unknown): void {
    this.#session?.release();
    [this.#session, this.#isStale] = [undefined, false];
    this.#failure = { attribute: null, message: explain(error) };
    this.#emit("knight-error", this.#failure);
    this.requestUpdate();
  }

  #changed(): void {
    this.requestUpdate();
    const session = this.#session;
    if (!session || (this.#told.view === session.view && this.#told.step === session.step)) return;
    const { view, step, isOver } = session;
    const { knight, hint, windows } = session.shown;
    // The camera comes back to the game after each of the visitor's moves.
    if (view.mode !== "watch" && this.#told.view !== view) this.#board.follow();
    this.#told = { view, step };
    this.#emit("knight-step", { step, knight: { ...knight }, hint, windows });
    if (isOver && view.outcome) this.#emit("knight-end", { outcome: view.outcome, step });
  }

  #setSeen(isSeen: boolean): void {
    this.#player.isSeen = isSeen;
    if (isSeen) this.#board.wake();
    else this.#board.sleep();
  }

  #problems(): KnightErrorDetail[] {
    return [
      ...(this.#failure ? [this.#failure] : []),
      ...this.#gameProblems(),
      ...this.#options.problems,
    ];
  }

  #gameProblems(): KnightErrorDetail[] {
    const problems = this.#session?.view.problems ?? [];
    return problems.map(({ word, message }) => ({
      attribute: word,
      message: `${word}: ${message}`,
    }));
  }

  get #isDark(): boolean {
    const { theme } = this.#options;
    return theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  }

  /** Events wait until the element's own work is done, so a listener may call back into it. */
  #emit<Type extends keyof KnightEvents>(type: Type, detail: KnightEvents[Type]["detail"]): void {
    queueMicrotask(() =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    );
  }
}
