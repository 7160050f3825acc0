import type { Point } from "../engine/game";
import { approach, following, hasArrived, moved, wholeBuilding } from "./camera";
import type { Palette } from "./palette";
import { Pen } from "./pen";
import { drawPicture } from "./picture";
import { prefersStillness, watchScheme } from "./preferences";
import { type Camera, isIn, Projection, type Size } from "./projection";
import type { Scene } from "./scene";

/** In this many milliseconds the camera covers about two thirds of its way. */
const CAMERA_LAG = 170;

/** Keeps a canvas showing a scene: sharp at any size, one redraw a frame, and none while unseen. */
export class Board {
  #scene: Scene | undefined;
  #size: Size = { width: 0, height: 0 };
  #camera: Camera | undefined;
  /** Where the visitor has put the camera. Without it, the camera follows the search area. */
  #chosen: Camera | undefined;
  #jump = { began: 0, duration: 0 };
  #lastFrame: number | undefined;
  #request = 0;
  /** Ends the listeners that live only while the board is on screen. */
  #awake: AbortController | undefined;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly palette: () => Palette,
  ) {}

  get view(): Projection | undefined {
    return (
      this.#scene && this.#camera && new Projection(this.#camera, this.#size, this.#scene.game)
    );
  }

  get isFollowing(): boolean {
    return !this.#chosen;
  }

  /** A scene that is one step on from the last shows its jump, over `duration` milliseconds. */
  show(scene: Scene, duration: number): void {
    const before = this.#scene;
    this.#scene = scene;
    if (before?.game.width !== scene.game.width || before.game.height !== scene.game.height) {
      this.#camera = this.#chosen = undefined;
    } else if (scene.step !== before.step) {
      this.#jump = {
        began: performance.now(),
        duration: scene.step === before.step + 1 ? duration : 0,
      };
    }
    this.redraw();
  }

  clear(): void {
    this.#scene = undefined;
    this.canvas.width = 0;
  }

  /** Zooms about a pixel, the middle one unless given, and slides by some pixels. */
  move(factor: number, slide: Point = { x: 0, y: 0 }, about?: Point): void {
    const { view } = this;
    const middle = { x: this.#size.width / 2, y: this.#size.height / 2 };
    if (view) this.#camera = this.#chosen = moved(view, factor, about ?? middle, slide);
    this.redraw();
  }

  /** Slides just far enough to have a window in the picture. */
  reveal(window: Point): void {
    const { view } = this;
    if (!view || isIn(view.frame(12), view.toScreen(window))) return;
    this.#chosen = { ...window, scale: view.camera.scale };
    this.redraw();
  }

  /** Goes from following the search area to the whole building, or from anywhere to following. */
  toggleFollowing(): void {
    this.#chosen =
      this.isFollowing && this.#scene ? wholeBuilding(this.#scene.game, this.#size) : undefined;
    this.redraw();
  }

  follow(): void {
    this.#chosen = undefined;
    this.redraw();
  }

  wake(): void {
    if (this.#awake) return;
    this.#awake = new AbortController();
    const sizes = new ResizeObserver(([entry]) => {
      if (!entry) return;
      this.#size = { width: entry.contentRect.width, height: entry.contentRect.height };
      this.#camera = this.#chosen;
      this.redraw();
    });
    sizes.observe(this.canvas);
    const { signal } = this.#awake;
    signal.addEventListener("abort", () => sizes.disconnect());
    watchScheme(() => this.redraw(), signal);
    document.fonts.addEventListener("loadingdone", () => this.redraw(), { signal });
    this.#watchPixelRatio(signal);
  }

  sleep(): void {
    this.#awake?.abort();
    cancelAnimationFrame(this.#request);
    this.#awake = this.#lastFrame = undefined;
    this.#request = 0;
  }

  redraw(): void {
    if (this.#awake) this.#request ||= requestAnimationFrame(() => this.#frame());
  }

  #watchPixelRatio(signal: AbortSignal): void {
    const changed = (): void => this.#watchPixelRatio(signal);
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      signal,
      once: true,
    });
    this.redraw();
  }

  #frame(): void {
    this.#request = 0;
    const [scene, size, now] = [this.#scene, this.#size, performance.now()];
    const context = this.canvas.getContext("2d");
    if (!scene || !context || size.width === 0 || size.height === 0) return;

    const isStill = prefersStillness();
    const goal = this.#chosen ?? following(scene, size);
    const share = isStill ? 1 : 1 - Math.exp(-(now - (this.#lastFrame ?? now - 16)) / CAMERA_LAG);
    const camera = approach(this.#camera ?? goal, goal, share);
    this.#camera = hasArrived(camera, goal) ? goal : camera;
    const { began, duration } = this.#jump;
    const progress = isStill || now >= began + duration ? 1 : (now - began) / duration;

    const [width, height] = [
      Math.round(size.width * devicePixelRatio),
      Math.round(size.height * devicePixelRatio),
    ];
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });
    const view = new Projection(this.#camera, size, scene.game);
    drawPicture(new Pen(context, view, this.palette(), devicePixelRatio), scene, progress);

    const isMoving = this.#camera !== goal || progress < 1;
    this.#lastFrame = isMoving ? now : undefined;
    if (isMoving) this.redraw();
  }
}
