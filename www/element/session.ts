import { clamp } from "../board/projection";
import { type Layer, type Scene, stepOf } from "../board/scene";
import {
  explain,
  Game,
  type GameView,
  type Point,
  type Preview,
  type Purpose,
  type StepView,
  type Words,
} from "../engine/game";

/** One game on show: its handle in the wasm, the step, and where the visitor is aiming. */
export class Session {
  #game: Game | undefined;
  #view: GameView;
  #step: number;
  #cursor: Point | undefined;
  #remark = "";
  /** The words that bring the game back after `release`. */
  #words: Words;

  /** `changed` is called when anything here has changed, and never from within a call to the wasm. */
  constructor(
    words: Words,
    readonly changed: () => void,
  ) {
    this.#words = words;
    this.#view = this.#handle.view();
    this.#step = this.#view.firstStep;
  }

  get view(): GameView {
    return this.#view;
  }

  get step(): number {
    return this.#step;
  }

  get lastStep(): number {
    return this.#view.steps.length - 1;
  }

  get shown(): StepView {
    return stepOf(this.#view, this.#step);
  }

  /** Whether the end of a game that is over is on show. */
  get isOver(): boolean {
    return this.#view.outcome !== null && this.#step === this.lastStep;
  }

  get canJump(): boolean {
    return this.#view.mode === "play" && !this.isOver;
  }

  get cursor(): Point | undefined {
    return this.#cursor;
  }

  /** Why the visitor's last move was refused. */
  get remark(): string {
    return this.#remark;
  }

  /** What happened at a step. */
  sentence(step = this.#step): string {
    return this.#handle.sentence(Math.max(step, 0));
  }

  link(purpose: Purpose): string {
    return this.#handle.link(purpose, this.#step);
  }

  words(purpose: Purpose): Words {
    return this.#handle.words(purpose, this.#step);
  }

  preview(): Preview | undefined {
    return this.#cursor && this.#handle.preview(this.#step, this.#cursor.x, this.#cursor.y);
  }

  scene(layers: ReadonlySet<Layer>, step = this.#step): Scene {
    return {
      game: this.#view,
      step,
      layers,
      belief: (at) => this.#handle.belief(at),
      outline: (at) => this.#handle.outline(Math.max(at, 0)),
      runs: (...args) => this.#handle.runs(...args),
    };
  }

  goTo(step: number): void {
    this.#step = clamp(Math.trunc(step) || 0, 0, this.lastStep);
    this.aim(undefined);
  }

  aim(cursor: Point | undefined, remark = ""): void {
    this.#cursor = this.canJump ? cursor : undefined;
    this.#remark = remark;
    this.changed();
  }

  suggest(): void {
    this.aim(this.#handle.suggestion(this.#step) ?? undefined);
  }

  jump({ x, y }: Point): void {
    if (this.canJump) this.#move((game) => game.jump(this.#step, x, y));
  }

  /** Adds the rest of the game, and stays on this step so that it can be watched. */
  finish(): void {
    this.#move((game) => game.finish(this.#step), this.#step);
  }

  answer(answer: string): void {
    this.#move((game) => game.answer(answer));
  }

  undo(): void {
    this.#move((game) => game.undo());
  }

  /** Gives the game's memory back to the wasm. Any later use builds it again. */
  release(): void {
    this.#game?.free();
    this.#game = undefined;
  }

  get #handle(): Game {
    this.#game ??= new Game(this.#words);
    return this.#game;
  }

  #move(make: (game: Game) => void, step = Infinity): void {
    try {
      make(this.#handle);
    } catch (error) {
      this.aim(undefined, explain(error));
      return;
    }
    this.#view = this.#handle.view();
    this.#words = this.words("resume");
    this.goTo(step);
  }
}
