import type { Point } from "../engine/core";
import { approach, cameraFor, framingOf, hasArrived, moved } from "./camera";
import { PAPER, type Palette } from "./palette";
import { Pen } from "./pen";
import { drawPicture } from "./picture";
import { prefersReducedMotion, watchScheme } from "./preferences";
import { type Camera, clamp, isIn, Projection, type Size } from "./projection";
import { type Framing, type Scene, wholeFraming } from "./scene";

/** The camera's time constant: it covers about two thirds of the distance in this time. */
const CAMERA_LAG_MS = 170;

/** Printed dots per CSS pixel, which gives 288 dpi. */
const PRINT_RATIO = 3;

/** Renders a scene to a canvas: sharp at any size, at most once per frame, and never off screen. */
export class Board {
  readonly canvas = document.createElement("canvas");
  /** The element that covers the canvas's top right corner. Labels avoid that area. */
  overlay: HTMLElement | null = null;
  /** CSS pixels per board pixel. All drawing and measuring uses board pixels. */
  scale = 1;
  #scene: Scene | undefined;
  #size: Size = { width: 0, height: 0 };
  /** The current camera, which animates toward the scene's target. */
  #camera: Camera | undefined;
  #jump = { startTime: 0, duration: 0 };
  #lastFrame: number | undefined;
  #request = 0;
  #isPrinting = false;
  readonly #paper = matchMedia("print");
  /** Removes the listeners that are needed only while the board is on screen. */
  #awake: AbortController | undefined;

  constructor(
    readonly palette: () => Palette,
    readonly draw = drawPicture,
  ) {
    Object.assign(this.canvas, { tabIndex: 0, role: "application" });
    // See board.css.
    this.canvas.addEventListener("transitionend", () => this.#resize());
  }

  get projection(): Projection | undefined {
    if (!this.#scene) return undefined;
    const camera = this.#camera ?? cameraFor(this.#scene, this.#size);
    return new Projection(camera, this.#size, this.#scene.game);
  }

  /** Shows a scene. If it is the next step, the jump is animated over `duration` milliseconds. */
  show(scene: Scene | undefined, duration: number): void {
    const before = this.#scene;
    this.#scene = scene;
    if (!scene) this.canvas.width = 0;
    else if (before?.game.width !== scene.game.width || before.game.height !== scene.game.height) {
      this.#camera = undefined;
    } else if (scene.step !== before.step) {
      const isNext = scene.step === before.step + 1;
      this.#jump = { startTime: performance.now(), duration: isNext ? duration : 0 };
    }
    this.#redraw();
  }

  /** Zooms about a pixel, by default the middle one, and pans by `slide` pixels. */
  move(factor: number, slide: Point = { x: 0, y: 0 }, about?: Point): Framing | undefined {
    const { projection } = this;
    if (!projection) return undefined;
    const middle = { x: this.#size.width / 2, y: this.#size.height / 2 };
    this.#camera = moved(projection, factor, about ?? middle, slide);
    return framingOf(this.#camera, projection);
  }

  /** The framing that brings a window into view, or `undefined` if it is already visible. */
  revealing(window: Point): Framing | undefined {
    const { projection } = this;
    if (!projection || isIn(projection.frame(12), projection.toScreen(window))) return undefined;
    return framingOf({ ...projection.camera, ...window }, projection);
  }

  /** The framing that toggles between following the search area and showing the whole building. */
  toggledFraming(): Framing | undefined {
    return this.#scene && !this.#scene.framing ? wholeFraming(this.#scene.game) : undefined;
  }

  wake(): void {
    if (this.#awake) return;
    this.#awake = new AbortController();
    const sizes = new ResizeObserver(() => this.#resize());
    sizes.observe(this.canvas);
    const { signal } = this.#awake;
    signal.addEventListener("abort", () => sizes.disconnect());
    watchScheme(() => this.#redraw(), signal);
    document.fonts.addEventListener("loadingdone", () => this.#redraw(), { signal });
    this.#watchPixelRatio(signal);
  }

  sleep(): void {
    // A page may have a hundred figures, whose pixels would take hundreds of megabytes.
    if (this.#awake && !this.#isPrinting) this.canvas.width = 0;
    this.#awake?.abort();
    cancelAnimationFrame(this.#request);
    this.#awake = undefined;
    this.#lastFrame = undefined;
    this.#request = 0;
  }

  /** Redraws for printing, even while off screen, until `signal` aborts. */
  watchPrinting(signal: AbortSignal): void {
    const switchTo = (isPrinting: boolean): void => {
      this.#isPrinting = isPrinting;
      this.#resize();
      if (isPrinting) this.#frame();
      else this.canvas.width = 0;
    };
    addEventListener("beforeprint", () => switchTo(true), { signal });
    addEventListener("afterprint", () => switchTo(false), { signal });
    // The print layout is not ready until this event.
    this.#paper.addEventListener("change", ({ matches }) => switchTo(matches), { signal });
  }

  #resize(): void {
    const style = getComputedStyle(this.canvas);
    this.scale = clamp(Number(style.flexGrow) || 1, 0.5, 4);
    // Unlike `clientWidth`, computed styles keep fractions. Unlike a bounding rectangle, they
    // ignore transforms.
    const pixels = (length: string): number =>
      this.canvas.clientWidth && Number.parseFloat(length) / this.scale;
    this.#size = { width: pixels(style.width), height: pixels(style.height) };
    this.#camera = undefined;
    this.#redraw();
  }

  #redraw(): void {
    if (this.#awake)
      this.#request ||= requestAnimationFrame(() => {
        this.#request = 0;
        this.#frame();
      });
  }

  #watchPixelRatio(signal: AbortSignal): void {
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", () => this.#watchPixelRatio(signal), { signal, once: true });
    this.#redraw();
  }

  #frame(): void {
    const scene = this.#scene;
    const size = this.#size;
    if (!scene || size.width === 0 || size.height === 0) return;

    const now = performance.now();
    const isStill = this.#isPrinting || prefersReducedMotion();
    const goal = (scene.isCameraHeld && this.#camera) || cameraFor(scene, size);
    const elapsed = now - (this.#lastFrame ?? now - 16);
    const fraction = isStill ? 1 : 1 - Math.exp(-elapsed / CAMERA_LAG_MS);
    const camera = approach(this.#camera ?? goal, goal, fraction);
    this.#camera = hasArrived(camera, goal) ? goal : camera;
    const { startTime, duration } = this.#jump;
    const progress = isStill || now >= startTime + duration ? 1 : (now - startTime) / duration;

    const projection = new Projection(this.#camera, size, scene.game);
    const palette = { ...this.palette(), ...(this.#isPrinting && PAPER) };
    const ratio = this.scale * (this.#isPrinting ? PRINT_RATIO : devicePixelRatio);
    const pen = new Pen(this.canvas, projection, palette, ratio);
    if (this.overlay?.offsetWidth && !this.#isPrinting) {
      const { offsetLeft, offsetTop, offsetHeight } = this.overlay;
      const bottom = (offsetTop + offsetHeight) / this.scale;
      pen.avoid({ ...projection.frame(), left: offsetLeft / this.scale, bottom });
    }
    this.draw(pen, scene, progress);

    const isMoving = this.#camera !== goal || progress < 1;
    this.#lastFrame = isMoving ? now : undefined;
    if (isMoving) this.#redraw();
  }
}
