import { LitElement, type TemplateResult } from "lit";
import { Board } from "../board/board";
import { listenToGestures } from "../board/gestures";
import { readPalette } from "../board/palette";
import { init, type Preview, readLink, type Words } from "../engine/game";
import { isLoaded } from "../engine/load";
import type { Point } from "../engine/solver";
import { emit } from "./events";
import { pointerIntents, pressKey, type Subject } from "./input";
import { describeBoard, layout } from "./layout";
import { NamedGame } from "./named-game";
import { OPTIONS, readOptions, WORDS } from "./options";
import { Player } from "./player";
import type { Session } from "./session";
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
  #pointed: Point | undefined;
  #preview: Preview | undefined;

  readonly #game: NamedGame = new NamedGame(this, {
    usualStep: ({ step }) =>
      this.hasAttribute("step") ? step : Math.max(step, this.#options.range[0]),
    began: ({ view }) => {
      const shouldPlay = this.#player.isPlaying || this.hasAttribute("autoplay");
      this.#player[shouldPlay && view.mode === "watch" ? "play" : "pause"]();
    },
    moved: () => this.#board.follow(),
  });
  readonly #board = new Board(document.createElement("canvas"), () =>
    readPalette(this, this.#options.theme),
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
    session: () => this.session,
    options: () => this.#options,
    edit: (word, window) => {
      this.#player.pause();
      this.#game.edit(word, window);
    },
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
    return this.#game.step;
  }

  set step(step: number) {
    this.#game.step = Number(step);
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
        this.#game.fail(error);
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
    return this.#game.session;
  }

  /** @internal Replaces every word at once. */
  showWords(words: Words): void {
    this.#game.canRun = isLoaded();
    this.#game.show(words);
    this.#board.follow();
  }

  /** @internal */
  override attributeChangedCallback(
    name: string,
    before: string | null,
    text: string | null,
  ): void {
    if (WORDS.some((word) => word === name)) {
      this.#game.wordChanged(name, text);
    } else if (text !== before) {
      this.#options = readOptions(this);
      if (name === "autoplay") this.#player[text === null ? "pause" : "play"]();
      const problem = this.#options.problems.find(({ attribute }) => attribute === name);
      if (problem && this.#game.canRun) emit(this, "knight-error", problem);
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
    // Asking for the session brings it up to date, so that comes first.
    const { session } = this;
    this.#preview = this.#options.aids ? session?.preview() : undefined;
  }

  /** @internal */
  protected override render(): TemplateResult {
    const isLooping = this.#options.loop && this.#player.isPlaying;
    return layout(this, this.#subject, {
      problems: [...this.#game.problems, ...this.#options.problems].map(({ message }) => message),
      preview: this.#preview,
      pointed: this.#pointed,
      link: this.link,
      // Several looping figures would talk over each other for ever.
      isLive: !isLooping || this.matches(":focus-within"),
    });
  }

  /** @internal */
  protected override updated(): void {
    const { session } = this;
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
      this.#game.fail(error);
      throw error;
    }
    // A task for each element, so that a page of figures does not work out all its games at once.
    await new Promise((resolve) => setTimeout(resolve));
    this.#game.canRun = true;
    for (const problem of this.#options.problems) emit(this, "knight-error", problem);
    this.requestUpdate();
    if (this.isConnected) await this.updateComplete;
  }

  #setSeen(isSeen: boolean): void {
    this.#player.isSeen = isSeen;
    if (isSeen) this.#board.wake();
    else this.#board.sleep();
  }
}
