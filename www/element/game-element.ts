import { LitElement, type TemplateResult, unsafeCSS } from "lit";
import { Announcer } from "./announcer";
import { Board } from "./board/board";
import boardStyles from "./board/board.css?inline";
import { listenToGestures } from "./board/gestures";
import { readPalette } from "./board/palette";
import type { Scene } from "./board/scene";
import { Clock, STEP_DURATION_MS } from "./clock";
import { type Point, viewOf } from "./engine/core";
import { translatorFor, watchLanguage } from "./i18n/language";
import { type Message, message, Translator } from "./i18n/translator";
import { gestureHandlers, pressKey } from "./input";
import { layout } from "./layout";
import { type Options, readOptions } from "./options";
import {
  type GameState,
  type GameStore,
  missingBuilding,
  pause,
  play,
  setFraming,
  showsUnfoundBomb,
} from "./store/game";
import { sceneOf } from "./store/scene";
import styles from "./styles.css?inline";

const REACTIVE = ["state", "options", "pointed", "failure", "translator", "isSeen", "botAreas"];

/** Turns a store's game into a picture, controls and events. It is no part of the public interface. */
export class GameElement extends LitElement {
  static override styles = unsafeCSS(styles + boardStyles);
  static override properties = Object.fromEntries(REACTIVE.map((name) => [name, { state: true }]));

  /** The store's state, which makes the element render when it changes. */
  declare state: GameState | undefined;
  declare options: Options;
  /** The window under the pointer, whose coordinates are displayed. */
  declare pointed: Point | undefined;
  /** Why there is no game at all. */
  declare failure: Message | undefined;
  declare translator: Translator;
  declare isSeen: boolean;
  /** By step, where the bot that played this game thought that the bomb might be. */
  declare botAreas: readonly { area: Point[] }[] | undefined;

  readonly board = new Board(() => readPalette(this, this.options.theme));
  readonly #clock = new Clock();
  readonly #announcer = new Announcer(this);
  readonly #sight = new IntersectionObserver((entries) => {
    this.isSeen = entries.at(-1)?.isIntersecting ?? false;
  });
  #store: GameStore | undefined;
  #scene: Scene | undefined;
  #connection: AbortController | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor() {
    super();
    this.options = readOptions(this);
    this.translator = new Translator("en");
  }

  /** `undefined` before the element has started, and after a failure. */
  get activeStore(): GameStore | undefined {
    return this.failure ? undefined : this.#store;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sight.observe(this);
    this.#connection = new AbortController();
    this.chooseLanguage();
    watchLanguage(this, () => this.chooseLanguage(), this.#connection.signal);
    this.board.watchPrinting(this.#connection.signal);
    this.#subscribe();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sight.disconnect();
    this.#connection?.abort();
    this.isSeen = false;
    // A store that outlives the element must not keep it alive.
    this.#unsubscribe?.();
  }

  protected chooseLanguage(): void {
    this.translator = translatorFor(this, this.options.messages);
  }

  /** Shows the store's game from now on. */
  protected start(store: GameStore): void {
    this.#store = store;
    this.#subscribe();
    listenToGestures(this.board, gestureHandlers(this, store));
    this.board.canvas.addEventListener("keydown", (event) => {
      if (!pressKey(this.board, store, event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  protected override willUpdate(): void {
    const state = this.activeStore?.state;
    const hasScene = state && !missingBuilding(state.game);
    this.#scene = hasScene ? sceneOf(state, this.options.layers, this.translator, true) : undefined;
    const botArea = this.#scene && this.botAreas?.[this.#scene.step]?.area;
    // After a wrong answer, the visitor's window is outside the search area.
    const isWhole = this.options.whole || (!!state && showsUnfoundBomb(state));
    this.#scene &&= { ...this.#scene, botArea, isWhole };
  }

  protected override render(): TemplateResult {
    return layout(this, this.activeStore, this.#scene);
  }

  protected override updated(): void {
    this.board.overlay = this.renderRoot.querySelector(".tools");
    this.board.canvas.ariaLabel = describeBoard(this.#scene, this.translator);
    this.board.show(this.#scene, (0.6 * STEP_DURATION_MS) / (this.state?.pace.speed ?? 1));
    this.board[this.isSeen ? "wake" : "sleep"]();
    if (this.#store) this.#clock.follow(this.#store, this.isSeen && !this.failure);
  }

  #subscribe(): void {
    const store = this.#store;
    if (!store) return;
    this.#unsubscribe?.();
    this.#unsubscribe = store.subscribe(() => this.#follow(store));
    this.#follow(store);
  }

  /** Fires events for the current state, and autoplays a new game unless it awaits a move. */
  #follow({ state, dispatch }: GameStore): void {
    const to = state.aim?.text && state.aim !== this.state?.aim && state.aim.to;
    this.state = state;
    const isNew = this.#announcer.announce(state);
    const framing = to && this.board.revealing(to);
    if (framing) dispatch(setFraming, framing);
    if (!isNew || state.isDragging || !(state.isPlaying || this.options.autoplay)) return;
    const { mode, outcome } = viewOf(state.game);
    if (mode === "watch") dispatch(play);
    else if (!outcome) dispatch(pause);
  }
}

function describeBoard(scene: Scene | undefined, translator: Translator): string {
  if (!scene) return translator.t("board-loading");
  const { width, height, mode } = scene.game;
  return scene.translator.say([
    message("board", { width, height }),
    message("board-keys", { mode }),
  ]);
}
