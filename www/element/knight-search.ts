import type { Point } from "../solver/solver";
import { core, Game, isUnaided, type Param, type Params, readLink, viewOf } from "./engine/core";
import { emit } from "./events";
import { GameElement } from "./game-element";
import { errorMessage } from "./i18n/errors";
import { linkTo } from "./layout";
import { type AttributeProblem, OPTIONS, PARAMS, readOptions } from "./options";
import { setExercise } from "./store/exercise";
import * as actions from "./store/game";
import { createStore } from "./store/store";

/**
 * A game of Shadows of the Knight, to watch or to take part in.
 *
 * @tagname knight-search
 * @attr [variant=warmer-colder] - `directional` or `warmer-colder`
 * @attr level - An official level, such as `ep2-tower`
 * @attr [size=24x16] - Width and height in windows, such as `50x50`
 * @attr [start=0,0] - The knight's first window, such as `17,29`
 * @attr [bomb=evasive] - A window such as `48,41`, or `evasive`, or `unknown`
 * @attr seed - Makes an evasive bomb choose at random among equally hard hints
 * @attr [turns=100] - The jumps allowed
 * @attr numbers - Guess the number, in a building one window high or wide
 * @attr [strategy=best] - The strategy that jumps, such as `best`
 * @attr [mode=watch] - `watch`, `play` or `hide`
 * @attr jumps - Recorded jumps, such as `3,5;4,5`
 * @attr hints - The hints of a game whose bomb is unknown, such as `W,C,FOUND`
 * @attr answers - In place of `hints`, one hint for each jump, such as `higher, lower`
 * @attr beat - In play mode, the score to beat
 * @attr helped - `1` if the reader has had help with this game
 * @attr [step=0] - How many jumps are shown
 * @attr autoplay - Plays a watched game whenever the element is on screen
 * @attr loop - Starts again at the end
 * @attr range - The steps that playing covers, such as `2-6`
 * @attr [speed=1] - From `0.1` to `16`
 * @attr layers - The layers to draw, such as `area knight` or `-axes`
 * @attr controls - The controls to show, such as `caption zoom` or `none`
 * @attr [theme=auto] - `auto`, `light` or `dark`
 * @attr editable - Lets the reader drag the start and the bomb
 * @attr whole - Keeps the whole building in the picture
 * @attr no-aids - In play mode, offers no preview, no help and no Undo
 * @attr ask - Asks the reader for the next jump of a watched game, and grades it
 * @attr marks - Windows to point out, with optional labels, such as `8,0:middle; 3,2`
 * @attr playground - The address of a playground to link to
 * @attr messages - Your own Fluent messages, or `#` and the id of an element that holds them
 * @fires {CustomEvent<KnightStepDetail>} knight-step - The displayed step or game has changed
 * @fires {CustomEvent<KnightEndDetail>} knight-end - The end of a game is displayed
 * @fires {CustomEvent<KnightAnswerDetail>} knight-answer - The reader has picked a jump in an exercise
 * @fires {CustomEvent<KnightErrorDetail>} knight-error - Something is wrong
 * @slot step-3 - Your own caption for step 3, and likewise for any other step
 * @csspart board - The picture, with the buttons on it
 * @csspart caption - The sentence under it
 * @csspart transport - The row of playback controls
 * @csspart scrubber - The slider in that row
 * @csspart moves - The row of controls for play mode, hide mode and an exercise
 * @csspart button - Each button
 * @csspart link - The link to the playground
 * @csspart error - The message about a problem
 * @cssprop --knight-aspect-ratio - The picture's shape
 * @cssprop --knight-radius - The rounding of the corners
 * @cssprop [--knight-scale=1] - How many times larger the knight, the labels and the axis numbers are drawn
 * @cssprop --knight-font - The font family
 * @cssprop --knight-background - The colour behind the caption and controls
 * @cssprop --knight-text - The colour of their text
 * @cssprop --knight-accent - The colour of the knight and the main controls
 * @cssprop --knight-sky - The colour of the top of the sky
 * @cssprop --knight-horizon - The colour of the foot of the sky
 * @cssprop --knight-wall - The colour of the building
 * @cssprop --knight-dark - The colour of a window that is ruled out
 * @cssprop --knight-ember - The colour of a window that the last hint ruled out
 * @cssprop --knight-lit - The colour of a window in the search area
 * @cssprop --knight-ink - The colour of lines and text in the picture
 * @cssprop --knight-warm - The colour of a cut's warmer side
 * @cssprop --knight-cold - The colour of a cut's colder side
 * @cssprop --knight-belief - The colour of the belief layer
 * @cssprop --knight-bomb - The colour of the bomb
 */
export class KnightSearch extends GameElement {
  /** @internal */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter prepares the class that it is read on
    return [...super.observedAttributes, ...PARAMS, ...OPTIONS];
  }

  /** Settles once the first game is worked out. It rejects if the WebAssembly cannot run. */
  readonly ready: Promise<void> = this.#load();

  /** @internal The element creates its own store, unless the playground passes one. */
  declare store: actions.GameStore | undefined;

  #hasStarted = false;
  /** What was asked for before there was a game. */
  #early: { step?: number; isPlaying?: boolean } = {};
  /** Whether the attributes name a game that has yet to be opened. */
  #isStale = false;
  #isReflecting = false;
  #isLive = false;

  constructor() {
    super();
    // A page that never asks still gets the message and the event, and no unhandled rejection.
    this.ready.catch(() => {});
  }

  /** The game's jumps. Setting it records a game, as the attribute does, and `null` undoes that. */
  get jumps(): Point[] {
    const game = this.#current()?.state.game;
    const steps = game ? viewOf(game).steps : [];
    return steps.slice(1).map(({ knight }) => ({ ...knight }));
  }

  set jumps(jumps: readonly Point[] | string | null) {
    const text =
      typeof jumps === "string" ? jumps : jumps?.map(({ x, y }) => `${x},${y}`).join(";");
    const game = this.#current()?.state.game;
    if (game && game.params("resume").jumps === text) return;
    this.#isLive = true;
    this.#reflect({ ...this.#params(), jumps: text });
    this.#invalidate();
  }

  /** How many jumps are shown. It can be set, and a step past the end is the last. */
  get step(): number {
    const state = this.#current()?.state;
    return state ? actions.shownStep(state) : (this.#early.step ?? 0);
  }

  set step(step: number) {
    this.#early.step = Number(step);
    this.#current()?.dispatch(actions.goTo, Number(step));
  }

  /** The link to this game and step, after any `playground`. Setting it shows a link's game. */
  get link(): string {
    const state = this.#current()?.state;
    return state ? linkTo(state, this.options.playground) : "";
  }

  set link(link: string) {
    const open = (): void => this.#openLink(String(link));
    if (core.isLoaded) open();
    else core.load().then(open, () => {});
  }

  /** Plays from the current step, or from the start if that is the last. */
  play(): void {
    this.#early.isPlaying = true;
    this.#current()?.dispatch(actions.play);
  }

  /** Stays on the current step. */
  pause(): void {
    this.#early.isPlaying = false;
    this.#current()?.dispatch(actions.pause);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    const param = PARAMS.find((known) => known === name);
    if (param && !this.#isReflecting) this.#changeParam(param, text === old, text ?? "");
    if (param || text === old) return;
    this.options = readOptions(this);
    if (name === "messages") this.chooseLanguage();
    const problem = this.options.problems.find(({ attribute }) => attribute === name);
    if (problem && this.#hasStarted) this.#report(problem);
    if (name === "autoplay") this[text === null ? "pause" : "play"]();
    if (name === "ask") this.#current()?.dispatch(setExercise, this.options.ask);
    if (name === "no-aids" || name === "marks")
      this.#current()?.dispatch(actions.setTask, this.options);
    if (name === "speed" || name === "loop" || name === "range") {
      this.#current()?.dispatch(actions.setPace, { [name]: this.options[name] });
    }
  }

  /** @internal A value that was set before the element was defined hides its property. */
  override connectedCallback(): void {
    super.connectedCallback();
    for (const name of ["link", "jumps", "step"].filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  async #load(): Promise<void> {
    await core.load().catch((error) => {
      this.#fail(error);
      throw error;
    });
    // A task for each element, so that a page of figures does not work out all its games at once.
    await new Promise((resolve) => setTimeout(resolve));
    this.#begin();
    if (this.isConnected) await this.updateComplete;
  }

  #begin(): void {
    if (this.#hasStarted || this.failure) return;
    this.#hasStarted = true;
    this.#isStale = false;
    this.options = readOptions(this);
    this.chooseLanguage();
    for (const problem of this.options.problems) this.#report(problem);
    this.store ??= this.#ownStore();
    this.start(this.store);
  }

  #ownStore(): actions.GameStore {
    const { speed, loop, range, ask: isExercise } = this.options;
    const opened = actions.setTask(actions.newState(new Game(this.#params())), this.options);
    const settings = { pace: { speed, loop, range }, isExercise, isLive: this.#isLive };
    const store = createStore<actions.GameState>({ ...opened, ...this.#early, ...settings });
    store.subscribe(({ game, isDragging }, before) => {
      if (!isDragging || game === before.game) return;
      const [now, then] = [game.params("resume"), before.game.params("resume")];
      const moved = now.start === then.start ? "bomb" : "start";
      this.#reflect({ ...this.#params(), [moved]: now[moved] });
    });
    return store;
  }

  /** A new `step` moves through the game. Any other parameter opens another game. */
  #changeParam(param: Param, isRepeat: boolean, text: string): void {
    this.#isLive ||= param === "jumps" && this.#hasStarted;
    const store = param === "step" && /^\d+$/.test(text) && !this.#isStale && this.activeStore;
    const view = store && viewOf(store.state.game);
    if (!store || !view || view.problems.some((problem) => problem.param === "step")) {
      if (!isRepeat) this.#invalidate();
      // An author's button can go back to the same step, but not in the middle of the reader's game.
    } else if (!isRepeat || view.mode === "watch") store.dispatch(actions.goTo, Number(text));
  }

  /** Defers computing the game, so that attributes that change together are batched. */
  #invalidate(): void {
    this.#isStale = true;
    queueMicrotask(() => this.#current());
  }

  /** The store, with the game that the attributes name by now. */
  #current(): actions.GameStore | undefined {
    if (this.#isStale && core.isLoaded && (this.#hasStarted || this.failure)) {
      this.#isStale = false;
      this.failure = undefined;
      const open = (state: actions.GameState): actions.GameState =>
        actions.open({ ...state, isLive: this.#isLive }, new Game(this.#params()));
      if (this.#hasStarted) this.store?.dispatch(open);
      this.#begin();
    }
    return this.activeStore;
  }

  #params(): Params {
    return Object.fromEntries(PARAMS.map((name) => [name, this.getAttribute(name) ?? undefined]));
  }

  /** Reflects a link that was set, or a figure that was dragged, to the attributes. */
  #reflect(params: Params): void {
    this.#isReflecting = true;
    for (const name of PARAMS) {
      const text = params[name];
      if (text === undefined) this.removeAttribute(name);
      else if (text !== this.getAttribute(name)) this.setAttribute(name, text);
    }
    this.#isReflecting = false;
  }

  #openLink(link: string): void {
    if (link && link === this.link) return;
    try {
      const params = readLink(link);
      if ("no-aids" in params) this.toggleAttribute("no-aids", isUnaided(params));
      this.#isLive = false;
      this.#reflect(params);
      this.#isStale = true;
      this.#current();
      this.#begin();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.failure = errorMessage(error);
    emit(this, "knight-error", { attribute: null, message: this.translator.say(this.failure) });
  }

  #report({ attribute, message }: AttributeProblem): void {
    emit(this, "knight-error", { attribute, message: this.translator.say(message) });
  }
}
