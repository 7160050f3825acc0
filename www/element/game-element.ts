import { LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { Board } from "../board/board";
import boardStyles from "../board/board.css?inline";
import { listenToGestures } from "../board/gestures";
import { readPalette } from "../board/palette";
import type { Scene } from "../board/scene";
import { type Point, release, viewOf } from "../engine/core";
import {
  type GameState,
  type GameStore,
  lacksBuilding,
  newGame,
  pause,
  play,
  setFraming,
} from "../store/game";
import { sceneOf } from "../store/scene";
import { createStore } from "../store/store";
import * as wording from "../wording/element";
import { Announcer } from "./announcer";
import { BEAT, Clock } from "./clock";
import { gestureHandlers, pressKey } from "./input";
import { layout } from "./layout";
import { type Options, readOptions } from "./options";
import styles from "./styles.css?inline";

const REACTIVE = ["store", "game", "options", "pointed", "hasStarted", "failure", "isSeen"];

/** Turns a store's game into a picture, controls and events. It is no part of the public interface. */
export class GameElement extends LitElement {
  static override styles = unsafeCSS(styles + boardStyles);
  static override properties = Object.fromEntries(REACTIVE.map((name) => [name, { state: true }]));

  /** The element's own, unless the playground hands it one. */
  declare store: GameStore;
  /** The store's state, which makes the element render when it changes. */
  declare game: GameState;
  declare options: Options;
  /** The window under the pointer, whose coordinates are on show. */
  declare pointed: Point | undefined;
  /** Whether the wasm has loaded, and this element has had its turn to use it. */
  declare hasStarted: boolean;
  /** Why there is no game at all. */
  declare failure: string | undefined;
  declare isSeen: boolean;

  readonly ownStore = createStore(newGame({}));
  readonly board = new Board(() => readPalette(this, this.options.theme));
  readonly #clock = new Clock();
  readonly #announcer = new Announcer(this);
  readonly #sight = new IntersectionObserver((entries) => {
    this.isSeen = entries.at(-1)?.isIntersecting ?? false;
  });
  #scene: Scene | undefined;
  #connection: AbortController | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor() {
    super();
    this.store = this.ownStore;
    this.options = readOptions(this);
    this.#subscribe();
    listenToGestures(this.board, gestureHandlers(this));
    this.board.canvas.addEventListener("keydown", (event) => {
      if (!pressKey(this, event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  get hasGame(): boolean {
    return this.hasStarted && !this.failure;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sight.observe(this);
    this.#connection = new AbortController();
    this.board.watchPrinting(this.#connection.signal);
    this.#subscribe();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sight.disconnect();
    this.#connection?.abort();
    this.isSeen = false;
    // A store that outlives the element must not keep it alive.
    if (this.store !== this.ownStore) this.#unsubscribe?.();
    release(this.store.state.words);
  }

  /** Tells the page what is on show. A new game then plays if it should, unless it awaits a move. */
  announce(): void {
    const { words, isPlaying, isDragging } = this.store.state;
    const isNew = this.hasGame && this.#announcer.announce(this.store.state);
    if (!isNew || isDragging || !(isPlaying || this.options.autoplay)) return;
    if (viewOf(words).mode === "watch") this.store.dispatch(play);
    else if (!viewOf(words).outcome) this.store.dispatch(pause);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("store")) this.#subscribe();
    this.announce();
    const aim = this.options.aids ? "preview" : "cursor";
    const { state } = this.store;
    const hasScene = this.hasGame && !lacksBuilding(state.words);
    this.#scene = hasScene ? sceneOf(state, this.options.layers, aim) : undefined;
  }

  protected override render(): TemplateResult {
    return layout(this, this.#scene);
  }

  protected override updated(): void {
    this.board.canvas.ariaLabel = wording.board(this.#scene?.game);
    this.board.show(this.#scene, (0.6 * BEAT) / this.store.state.pace.speed);
    this.board[this.isSeen ? "wake" : "sleep"]();
    this.#clock.follow(this.store, this.isSeen && this.hasGame);
    if (!this.isConnected) release(this.store.state.words);
  }

  #subscribe(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.store.subscribe((game, before) => {
      this.game = game;
      const to = game.aim?.text && game.aim !== before.aim && game.aim.to;
      const framing = to && this.board.revealing(to);
      if (framing) this.store.dispatch(setFraming, framing);
      if (game.words === before.words) return this.announce();
      release(before.words);
      // Announcing works the game out, so it waits for any other attributes that are changing.
      queueMicrotask(() => this.announce());
    });
  }
}
