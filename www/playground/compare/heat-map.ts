import { Task } from "@lit/task";
import type { Remote } from "comlink";
import { html, type TemplateResult } from "lit";
import { connect } from "../../analysis/connect";
import type { Analyst } from "../../analysis/worker";
import { Board } from "../../board/board";
import { ARROWS } from "../../board/gestures";
import { readPalette } from "../../board/palette";
import { isIn, nearestWindow, widened } from "../../board/projection";
import type { HeatMapView, SpotView } from "../../engine/analysis";
import { type GameView, type Point, viewOf, type Words } from "../../engine/core";
import { sceneOf } from "../../store/scene";
import { heatMap as wording } from "../../wording/compare";
import { button } from "../controls";
import { gameOn, replayBomb, sweptLevel } from "../state/compare";
import { drawHeatMap } from "./heat-picture";
import { histogram, legend } from "./legend";
import { SweepPanel } from "./sweep-panel";
import "./heat-map.css";

/** A click this many pixels outside a wall still means the wall, which may be one pixel thick. */
const WALL_REACH = 12;

/** The jumps that the first strategy needs for each place of the bomb. */
class HeatMap extends SweepPanel<HeatMapView> {
  static override properties = { pixel: { state: true } };

  /** The pixel of the image that the visitor points at. */
  declare pixel: Point | undefined;

  readonly #board = new Board(
    () => readPalette(this, this.page.theme),
    (pen, scene) => drawHeatMap(pen, scene, this.view?.image),
  );
  readonly #spot = new Task(this, {
    args: () => [this.pixel, this.view] as const,
    task: ([pixel]) => this.#spotAt(pixel),
  });

  constructor() {
    super();
    const { canvas } = this.#board;
    canvas.ariaLabel = wording.keys;
    canvas.addEventListener("pointermove", (event) => (this.pixel = this.#pixelUnder(event)));
    canvas.addEventListener("mouseleave", () => (this.pixel = undefined));
    canvas.addEventListener("click", (event) => this.#choose(this.#pixelUnder(event)));
    canvas.addEventListener("keydown", (event) => this.#press(event));
  }

  get #game(): GameView {
    return viewOf(gameOn(this.page, "first").words);
  }

  get #pointed(): SpotView | undefined {
    return this.view && this.#spot.error === undefined ? this.#spot.value : undefined;
  }

  protected override get words(): Words {
    return sweptLevel(this.page);
  }

  protected override get hasBot(): boolean {
    return this.page.botSide === "first";
  }

  protected override advance(
    analyst: Remote<Analyst>,
    words: Words,
    bot?: Uint32Array,
  ): Promise<HeatMapView> {
    return analyst.heatMap(words, bot);
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const worstBomb = view?.figures.worstBomb;
    return html`
      <div class="bar">
        <h2>${wording.title(this.#game.strategy)}</h2>
        ${button(wording.goToWorst, () => this.#replay(worstBomb), { isIdle: !worstBomb })}
      </div>
      ${this.status(wording.playing(view?.figures.isSampled), view?.coverage)} ${this.#board.canvas} ${view && legend(view)}
      <p class="pointed ${this.#pointed ? "" : "soft"}" aria-live="polite">${this.#pointed?.sentence ?? wording.prompt}</p>
      ${view && histogram(view)}`;
  }

  protected override updated(): void {
    const { width, height } = this.#game;
    const framing = { x: (width - 1) / 2, y: (height - 1) / 2, zoom: 1 };
    const scene = sceneOf(gameOn(this.page, "first"), new Set());
    this.#board.show({ ...scene, step: 0, framing, cursor: this.#pointed?.bomb }, 0);
    this.#board[this.isConnected ? "wake" : "sleep"]();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#board.sleep();
  }

  #pixelUnder({ offsetX: x, offsetY: y }: MouseEvent): Point | undefined {
    const walls = this.#board.projection?.walls;
    if (!walls || !isIn(widened(walls, WALL_REACH), { x, y })) return undefined;
    const { left, top, right, bottom } = walls;
    return this.#pixelAt((x - left) / (right - left), (y - top) / (bottom - top));
  }

  /** From fractions of the building's width and height. */
  #pixelAt(across: number, down: number): Point | undefined {
    const image = this.view?.image;
    return (
      image &&
      nearestWindow(
        { x: Math.floor(across * image.width), y: Math.floor(down * image.height) },
        image,
      )
    );
  }

  #press(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const image = this.view?.image;
    const { bomb, steps, width, height } = this.#game;
    const first = bomb ?? steps[0].knight;
    const from = this.pixel ?? this.#pixelAt((first.x + 0.5) / width, (first.y + 0.5) / height);
    if (!image || !from || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const stride = (pixels: number): number => (event.shiftKey ? Math.ceil(pixels / 10) : 1);
      const x = from.x + arrow.x * stride(image.width);
      this.pixel = nearestWindow({ x, y: from.y + arrow.y * stride(image.height) }, image);
    } else if (event.key === "Enter" || event.key === " ") this.#choose(from);
    else return;
    event.preventDefault();
  }

  async #spotAt(pixel: Point | undefined): Promise<SpotView | undefined> {
    return pixel && this.view && (await connect()).spot(pixel.x, pixel.y);
  }

  async #choose(pixel: Point | undefined): Promise<void> {
    const words = JSON.stringify(this.words);
    this.pixel = pixel;
    const spot = await this.#spotAt(pixel);
    if (JSON.stringify(this.words) === words) this.#replay(spot?.bomb);
  }

  #replay(bomb: Point | null | undefined): void {
    if (!bomb) return;
    this.store.dispatch(replayBomb, bomb);
    this.revealBoard();
  }
}

customElements.define("knight-heat-map", HeatMap);
