import { html, type TemplateResult } from "lit";
import { Board } from "../../element/board/board";
import { ARROWS } from "../../element/board/gestures";
import { readPalette } from "../../element/board/palette";
import { isIn, nearestWindow, widened } from "../../element/board/projection";
import { wholeFraming } from "../../element/board/scene";
import { type GameView, type Point, viewOf } from "../../element/engine/core";
import { sceneOf } from "../../element/store/scene";
import { message, say, t, translator } from "../../site/i18n";
import { connect } from "../analysis/connect";
import type { HeatMapView, SpotView } from "../analysis/engine";
import { button } from "../controls";
import { Panel } from "../panel";
import { heatMapJob, replayBomb, stateOn, sweptLevel } from "../state/compare";
import { tabOf } from "../state/page";
import { resultOf } from "../state/results";
import { drawHeatMap } from "./heat-picture";
import { histogram, legend } from "./legend";
import { sweepStatus } from "./status";
import "./heat-map.css";

/** A click this many pixels outside a wall still means the wall, which may be one pixel thick. */
const WALL_REACH = 12;

/** The jumps that the first strategy needs for each place of the bomb. */
class HeatMap extends Panel {
  static override properties = { spot: { state: true } };

  /** The pixel of the image that the visitor points at. */
  #pixel: Point | undefined;
  /** The game that colours it, and the level that was swept. */
  declare spot: { level: string; view: SpotView | undefined } | undefined;

  readonly #board = new Board(
    () => readPalette(this, this.page.theme),
    (pen, scene) => drawHeatMap(pen, scene, this.#view?.image),
  );

  constructor() {
    super();
    const { canvas } = this.#board;
    canvas.addEventListener("pointermove", (event) => this.#point(this.#pixelUnder(event)));
    canvas.addEventListener("mouseleave", () => this.#point(undefined));
    canvas.addEventListener("click", (event) => this.#choose(this.#pixelUnder(event)));
    canvas.addEventListener("keydown", (event) => this.#press(event));
  }

  get #game(): GameView {
    return viewOf(tabOf(this.page, "compare").game);
  }

  get #view(): HeatMapView | undefined {
    return resultOf(this.page, heatMapJob).value;
  }

  get #pointed(): SpotView | undefined {
    return this.spot?.level === sweptLevel(this.page) ? this.spot.view : undefined;
  }

  protected override render(): TemplateResult {
    const view = this.#view;
    const worstBomb = view?.figures.worstBomb;
    return html`
      <div class="bar">
        <h2>${t("heat-map-title", { player: (this.page.botSide !== "first" && this.#game.strategy) || message("compare-your-bot") })}</h2>
        ${button(t("heat-map-worst"), () => this.#replay(worstBomb), { isIdle: !worstBomb })}
      </div>
      ${sweepStatus(this.store, heatMapJob, !!view?.figures.isSampled, view?.coverage)} ${this.#board.canvas} ${view && legend(view)}
      <p class="pointed ${this.#pointed ? "" : "soft"}" aria-live="polite">${say(this.#pointed?.sentence ?? message("heat-map-prompt"))}</p>
      ${view && histogram(view)}`;
  }

  protected override updated(): void {
    const framing = wholeFraming(this.#game);
    const scene = sceneOf(stateOn(this.page, "first"), new Set(), translator());
    this.#board.canvas.ariaLabel = t("heat-map-keys");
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
    const image = this.#view?.image;
    if (!image) return undefined;
    const [x, y] = [Math.floor(across * image.width), Math.floor(down * image.height)];
    return nearestWindow({ x, y }, image);
  }

  #press(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const image = this.#view?.image;
    const { bomb, steps, width, height } = this.#game;
    const first = bomb ?? steps[0].knight;
    const from = this.#pixel ?? this.#pixelAt((first.x + 0.5) / width, (first.y + 0.5) / height);
    if (!image || !from || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const stride = (pixels: number): number => (event.shiftKey ? Math.ceil(pixels / 10) : 1);
      const x = from.x + arrow.x * stride(image.width);
      this.#point(nearestWindow({ x, y: from.y + arrow.y * stride(image.height) }, image));
    } else if (event.key === "Enter" || event.key === " ") this.#choose(from);
    else return;
    event.preventDefault();
  }

  async #point(pixel: Point | undefined): Promise<void> {
    const level = sweptLevel(this.page);
    this.#pixel = pixel;
    const view = pixel && this.#view && (await (await connect()).spot(pixel.x, pixel.y));
    if (pixel === this.#pixel) this.spot = { level, view };
  }

  async #choose(pixel: Point | undefined): Promise<void> {
    await this.#point(pixel);
    this.#replay(this.#pointed?.bomb);
  }

  #replay(bomb: Point | null | undefined): void {
    if (!bomb) return;
    this.store.dispatch(replayBomb, bomb);
    this.revealBoard();
  }
}

customElements.define("knight-heat-map", HeatMap);
