import { core, readLink, viewOf } from "../engine/core";
import type { Point } from "../engine/solver";
import { setExercise } from "../store/exercise";
import * as actions from "../store/game";
import { setMarks } from "../store/marks";
import { explain } from "../wording/engine";
import { emit } from "./events";
import { GameElement } from "./game-element";
import { linkTo } from "./layout";
import { OPTIONS, readOptions, WORDS } from "./options";

/**
 * A game of Shadows of the Knight, to watch or to take part in.
 *
 * @tagname knight-search
 * @attr [variant=warmer-colder] - `directional` or `warmer-colder`
 * @attr level - An official level, such as `ep2-tower`
 * @attr [size=24x16] - Width and height in windows, such as `50x50`
 * @attr [start=0,0] - The knight's first window, such as `17,29`
 * @attr [bomb=evasive] - A window such as `48,41`, or `evasive`, or `unknown`
 * @attr [turns=100] - The jumps allowed
 * @attr numbers - Guess the number, in a building one window high or wide
 * @attr [strategy=best] - The strategy that jumps, such as `best`
 * @attr [mode=watch] - `watch`, `play` or `hide`
 * @attr jumps - Recorded jumps, such as `3,5;4,5`
 * @attr hints - The hints of a game whose bomb is unknown, such as `W,C,FOUND`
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
 * @attr no-aids - In play mode, offers no preview and no help
 * @attr ask - Asks the reader for the next jump of a watched game, and grades it
 * @attr marks - Windows to point out, with optional labels, such as `8,0:middle; 3,2`
 * @attr playground - The address of a playground to link to
 * @fires {CustomEvent<KnightStepDetail>} knight-step - Another step or game is on show
 * @fires {CustomEvent<KnightEndDetail>} knight-end - The end of a game is on show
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
    return [...super.observedAttributes, ...WORDS, ...OPTIONS];
  }

  /** Settles once the first game is worked out. It rejects if the WebAssembly cannot run. */
  readonly ready: Promise<void> = this.#start();

  /** A step that was set before there was a game. */
  #earlyStep: number | undefined;

  constructor() {
    super();
    this.ownStore.subscribe((game, before) => this.#reflect(game, before));
    // A page that never asks still gets the message and the event, and no unhandled rejection.
    this.ready.catch(() => {});
  }

  /** The game's jumps. Setting it records a game, as the attribute does, and `null` undoes that. */
  get jumps(): Point[] {
    const steps = this.hasGame ? viewOf(this.store.state.words).steps : [];
    return steps.slice(1).map(({ knight }) => ({ ...knight }));
  }

  set jumps(jumps: readonly Point[] | string | null) {
    const text = typeof jumps === "string" ? jumps : jumps?.map(actions.windowWord).join(";");
    this.store.dispatch(actions.record, text);
  }

  /** How many jumps are shown. It can be set, and a step past the end is the last. */
  get step(): number {
    return this.hasGame ? actions.shownStep(this.store.state) : (this.#earlyStep ?? 0);
  }

  set step(step: number) {
    if (this.hasStarted) this.store.dispatch(actions.goTo, Number(step));
    else this.#earlyStep = Number(step);
  }

  /** The link to this game and step, after any `playground`. Setting it shows a link's game. */
  get link(): string {
    return this.hasGame ? linkTo(this.store.state, this.options.playground) : "";
  }

  set link(link: string) {
    const open = (): void => this.#open(String(link));
    if (core.isLoaded) open();
    else core.load().then(open, () => {});
  }

  /** Plays from the step on show, or from the start once it is at the end. */
  play(): void {
    this.store.dispatch(this.hasGame ? actions.play : actions.resume);
  }

  /** Stays on the step on show. */
  pause(): void {
    this.store.dispatch(actions.pause);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    const word = WORDS.find((known) => known === name);
    if (word) this.store.dispatch(actions.setWord, word, text ?? undefined);
    if (word || text === old) return;
    this.options = readOptions(this);
    const problem = this.options.problems.find(({ attribute }) => attribute === name);
    if (problem && this.hasStarted) emit(this, "knight-error", problem);
    if (name === "autoplay") this[text === null ? "pause" : "play"]();
    if (name === "ask") this.store.dispatch(setExercise, text !== null);
    if (name === "marks") this.store.dispatch(setMarks, text ?? undefined);
    if (name === "speed" || name === "loop" || name === "range") {
      this.store.dispatch(actions.setPace, { [name]: this.options[name] });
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

  async #start(): Promise<void> {
    await core.load().catch((error) => {
      this.#fail(error);
      throw error;
    });
    // A task for each element, so that a page of figures does not work out all its games at once.
    await new Promise((resolve) => setTimeout(resolve));
    this.#begin();
    for (const problem of this.options.problems) emit(this, "knight-error", problem);
    this.announce();
    if (this.isConnected) await this.updateComplete;
  }

  #begin(): void {
    const step = this.hasStarted ? undefined : this.#earlyStep;
    if (step !== undefined) this.store.dispatch(actions.goTo, step);
    this.hasStarted = true;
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

  #open(link: string): void {
    if (link && link === this.link) return;
    try {
      this.store.dispatch(actions.open, readLink(link));
      this.#begin();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.failure = explain(error);
    emit(this, "knight-error", { attribute: null, message: this.failure });
  }
}
