import { following } from "../../board/camera";
import type { Palette } from "../../board/palette";
import { Pen } from "../../board/pen";
import { drawPicture } from "../../board/picture";
import { type Camera, Projection } from "../../board/projection";
import type { Layer } from "../../board/scene";
import type { Session } from "../../element/session";

/** In CSS pixels. The caption goes under the board. */
const BOARD = { width: 640, height: 420 };
const CAPTION = { height: 60, margin: 18 };

/** How the board on the page looks. */
export interface Look {
  layers: ReadonlySet<Layer>;
  palette: Palette;
}

/** A canvas on which any step of a game is drawn as the board draws it, with a caption. */
export class Easel {
  readonly canvas = document.createElement("canvas");
  readonly #context: CanvasRenderingContext2D;

  constructor(
    readonly session: Session,
    readonly look: Look,
    /** Pixels of the picture to a CSS pixel. */
    readonly ratio: number,
  ) {
    this.canvas.width = BOARD.width * ratio;
    this.canvas.height = (BOARD.height + CAPTION.height) * ratio;
    const context = this.canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("this browser gave no canvas to draw on");
    this.#context = context;
  }

  cameraAt(step: number): Camera {
    return following(this.session.scene(this.look.layers, step), BOARD);
  }

  /** `progress` is how far the step's jump has got, from 0 to 1. */
  draw(step: number, progress = 1, camera = this.cameraAt(step)): void {
    const view = new Projection(camera, BOARD, this.session.view);
    const pen = new Pen(this.#context, view, this.look.palette, this.ratio);
    drawPicture(pen, this.session.scene(this.look.layers, step), progress);
    this.#caption(pen, progress > 0.5 ? step : step - 1);
  }

  pixels(): ImageData {
    return this.#context.getImageData(0, 0, this.canvas.width, this.canvas.height);
  }

  png(): Promise<Blob> {
    return new Promise((resolve, reject) =>
      this.canvas.toBlob((blob) =>
        blob ? resolve(blob) : reject(new Error("this browser would not encode it")),
      ),
    );
  }

  #caption(pen: Pen, step: number): void {
    const { context, palette } = pen;
    const { view, lastStep } = this.session;
    const [left, right, top] = [CAPTION.margin, BOARD.width - CAPTION.margin, BOARD.height];
    context.fillStyle = palette.wall;
    context.fillRect(0, top, BOARD.width, CAPTION.height);
    context.fillStyle = palette.accent;
    context.fillRect(0, top, lastStep && (BOARD.width * step) / lastStep, 3);

    pen.text(this.session.sentence(step), { x: left, y: top + 23 }, palette.ink, 15, "left");
    pen.faded(0.7, () => {
      const level = `${view.width}×${view.height}${view.strategy ? ` · ${view.strategy}` : ""}`;
      const y = top + 44;
      pen.text(`Step ${step} of ${lastStep} · ${level}`, { x: left, y }, palette.ink, 12, "left");
      pen.text("Shadows of the Knight", { x: right, y }, palette.lit, 12, "right");
    });
  }
}
