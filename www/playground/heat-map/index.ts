import { html, nothing, type TemplateResult } from "lit";
import type { HeatMapView, SpotView } from "#wasm/analysis";
import { connect } from "../../analysis/connect";
import { Job } from "../../analysis/job";
import { readPalette } from "../../board/palette";
import { prefersStillness } from "../../board/preferences";
import { isIn, nearestWindow } from "../../board/projection";
import { ARROWS } from "../../element/input";
import type { Point } from "../../engine/game";
import { Tool } from "../../site/tool";
import { BoardWatch } from "../board-watch";
import { histogram, legend } from "./legend";
import { draw, projectionOn } from "./picture";
import "./heat-map.css";

/** A click this many pixels outside a wall still means the wall, which may be one pixel thick. */
const WALL_REACH = 12;

/** The jumps that the strategy needs for each place of the bomb. */
export default class HeatMap extends Tool {
  readonly #job = new Job<HeatMapView>(this, (analyst, words) => analyst.heatMap(words));
  readonly #watch = new BoardWatch(this);
  readonly #canvas = document.createElement("canvas");
  /** The pixel of the image that the visitor points at, and its game once the worker has told. */
  #pixel: Point | undefined;
  #spot: SpotView | undefined;

  constructor() {
    super();
    const canvas = this.#canvas;
    Object.assign(canvas, { tabIndex: 0, role: "application" });
    canvas.ariaLabel = "Heat map. The arrows pick a bomb, faster with Shift, and Enter replays it.";
    canvas.addEventListener("pointermove", (event) => this.#point(this.#pixelUnder(event)));
    canvas.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType !== "touch") this.#point(undefined);
    });
    canvas.addEventListener("click", (event) => this.#choose(this.#pixelUnder(event)));
    canvas.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.requestUpdate()).observe(canvas);
  }

  get #strategy(): string {
    return this.game.view.strategy ?? "best";
  }

  protected override willUpdate(): void {
    const { bomb, ...level } = this.game.level;
    if (this.#job.follow({ ...level, strategy: this.#strategy }))
      this.#pixel = this.#spot = undefined;
  }

  protected override render(): TemplateResult {
    const { view } = this.#job;
    const worstBomb = view?.figures.worstBomb;
    return html`<div class="card">
      <div class="heading">
        <h2>Jumps that ${this.#strategy} needs, by where the bomb is</h2>
        <button type="button" class="button" aria-disabled=${!worstBomb}
          @click=${() => worstBomb && this.#replay(worstBomb)}>Go to the worst bomb</button>
      </div>
      ${this.#job.status(`Playing ${view?.figures.isSampled ? "a sample of " : ""}the bombs`, view?.coverage)}
      ${this.#canvas}
      ${view ? legend(view) : nothing}
      <p class="pointed ${this.#spot ? "" : "soft"}" aria-live="polite">${this.#spot?.sentence ?? "Pick a coloured window to replay its game."}</p>
      ${view ? html`<div class="results">${histogram(view)}${figures(view)}</div>` : nothing}
    </div>`;
  }

  protected override updated(): void {
    draw(this.#canvas, {
      game: this.game.view,
      image: this.#job.view?.image,
      cursor: this.#spot?.bomb,
      palette: readPalette(this, this.#watch.theme),
    });
  }

  #pixelUnder({ offsetX: x, offsetY: y }: MouseEvent): Point | undefined {
    const { left, top, right, bottom } = projectionOn(this.#canvas, this.game.view).walls;
    const near = {
      left: left - WALL_REACH,
      top: top - WALL_REACH,
      right: right + WALL_REACH,
      bottom: bottom + WALL_REACH,
    };
    if (!isIn(near, { x, y })) return undefined;
    return this.#pixelAt((x - left) / (right - left), (y - top) / (bottom - top));
  }

  /** From shares of the building's width and height. */
  #pixelAt(across: number, down: number): Point | undefined {
    const image = this.#job.view?.image;
    if (!image) return undefined;
    const [x, y] = [Math.floor(across * image.width), Math.floor(down * image.height)];
    return nearestWindow({ x, y }, image);
  }

  #press(event: KeyboardEvent): void {
    const [arrow, image] = [ARROWS[event.key], this.#job.view?.image];
    const { bomb, steps, width, height } = this.game.view;
    const first = bomb ?? steps[0].knight;
    const from = this.#pixel ?? this.#pixelAt((first.x + 0.5) / width, (first.y + 0.5) / height);
    if (!image || !from || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const stride = (pixels: number): number => (event.shiftKey ? Math.ceil(pixels / 10) : 1);
      const [right, down] = [arrow.x * stride(image.width), arrow.y * stride(image.height)];
      this.#point(nearestWindow({ x: from.x + right, y: from.y + down }, image));
    } else if (event.key === "Enter" || event.key === " ") this.#choose(from);
    else return;
    event.preventDefault();
  }

  async #point(pixel: Point | undefined): Promise<SpotView | undefined> {
    this.#pixel = pixel;
    const spot = pixel && (await (await connect()).spot(pixel.x, pixel.y));
    if (this.#pixel === pixel) this.#spot = spot;
    this.requestUpdate();
    return spot;
  }

  async #choose(pixel: Point | undefined): Promise<void> {
    const spot = await this.#point(pixel);
    if (spot) this.#replay(spot.bomb);
  }

  #replay({ x, y }: Point): void {
    this.show({ ...this.game.level, strategy: this.#strategy, bomb: `${x},${y}` });
    // On a phone the board is below the map, and plays only while it is seen.
    const { board } = this.#watch;
    if (board && board.getBoundingClientRect().top > this.getBoundingClientRect().bottom) {
      board.scrollIntoView({
        block: "nearest",
        behavior: prefersStillness() ? "instant" : "smooth",
      });
    }
  }
}

function figures({ figures, isFinished }: HeatMapView): TemplateResult {
  const { worst, mean, shareWon, isSampled } = figures;
  const note = isFinished ? (isSampled ? " in the sample" : "") : " so far";
  return html`<dl class="figures">
    <div><dt>Worst${note}</dt><dd>${worst ?? (figures.lost ? "never" : "–")}</dd></div>
    <div><dt>Mean</dt><dd>${mean?.toFixed(2) ?? "–"}</dd></div>
    <div><dt>Won</dt><dd>${shareWon}</dd></div>
  </dl>`;
}

customElements.define("knight-heat-map", HeatMap);
