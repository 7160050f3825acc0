import type { Point } from "../engine/core";
import { approach, cameraFor, framingOf, hasArrived, moved } from "./camera";
import { PAPER, type Palette } from "./palette";
import { Pen } from "./pen";
import { drawPicture } from "./picture";
import { prefersReducedMotion, watchScheme } from "./preferences";
import { type Camera, clamp, isIn, Projection, type Size } from "./projection";
import { type Framing, type Scene, wholeFraming } from "./scene";

/** In this many milliseconds the camera covers about two thirds of its way. */
const CAMERA_LAG = 170;

/** Printed dots to a CSS pixel, which makes 288 to the inch. */
const PRINT_RATIO = 3;

/** Keeps a canvas showing a scene: sharp at any size, one redraw a frame, and none while unseen. */
export class Board {
  readonly canvas = document.createElement("canvas");
  /** What lies over the top right corner of the canvas. Labels keep out from under it. */
  overlay: HTMLElement | null = null;
  /** CSS pixels to a pixel of the board. Everything is drawn and measured in the latter. */
  scale = 1;
  #scene: Scene | undefined;
  #size: Size = { width: 0, height: 0 };
  /** Where the camera is now, on its way to where the scene wants it. */
  #camera: Camera | undefined;
  #jump = { began: 0, duration: 0 };
  #lastFrame: number | undefined;
  #request = 0;
  #isPrinting = false;
  readonly #paper = matchMedia("print");
  /** Ends the listeners that live only while the board is on screen. */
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

  /** A scene that is one step on from the last shows its jump, over `duration` milliseconds. */
  show(scene: Scene | undefined, duration: number): void {
    const before = this.#scene;
    this.#scene = scene;
    if (!scene) this.canvas.width = 0;
    else if (before?.game.width !== scene.game.width || before.game.height !== scene.game.height) {
      this.#camera = undefined;
    } else if (scene.step !== before.step) {
      const isNext = scene.step === before.step + 1;
      this.#jump = { began: performance.now(), duration: isNext ? duration : 0 };
    }
    this.#redraw();
  }

  /** Zooms about a pixel, the middle one unless given, and slides by some pixels. */
  move(factor: number, slide: Point = { x: 0, y: 0 }, about?: Point): Framing | undefined {
    const { projection } = this;
    if (!projection) return undefined;
    const middle = { x: this.#size.width / 2, y: this.#size.height / 2 };
    this.#camera = moved(projection, factor, about ?? middle, slide);
    return framingOf(this.#camera, projection);
  }

  /** The framing that brings a window into the picture, if it is out of it. */
  revealing(window: Point): Framing | undefined {
    const { projection } = this;
    if (!projection || isIn(projection.frame(12), projection.toScreen(window))) return undefined;
    return framingOf({ ...projection.camera, ...window }, projection);
  }

  /** The whole building while the camera follows the search area, and otherwise no framing. */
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

  /** Draws for paper whenever the page is printed, even while asleep, until the signal ends it. */
  watchPrinting(signal: AbortSignal): void {
    const switchTo = (isPrinting: boolean): void => {
      this.#isPrinting = isPrinting;
      this.#resize();
      if (isPrinting) this.#frame();
      else this.canvas.width = 0;
    };
    addEventListener("beforeprint", () => switchTo(true), { signal });
    addEventListener("afterprint", () => switchTo(false), { signal });
    // Only by now is the page laid out for paper.
    this.#paper.addEventListener("change", ({ matches }) => switchTo(matches), { signal });
  }

  #resize(): void {
    const style = getComputedStyle(this.canvas);
    this.scale = clamp(Number(style.flexGrow) || 1, 0.5, 4);
    // Unlike `clientWidth` these keep their fractions, and unlike a rectangle they ignore transforms.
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
    const fraction = isStill ? 1 : 1 - Math.exp(-elapsed / CAMERA_LAG);
    const camera = approach(this.#camera ?? goal, goal, fraction);
    this.#camera = hasArrived(camera, goal) ? goal : camera;
    const { began, duration } = this.#jump;
    const progress = isStill || now >= began + duration ? 1 : (now - began) / duration;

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
