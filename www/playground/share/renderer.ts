import { cameraFor } from "../../element/board/camera";
import type { Palette } from "../../element/board/palette";
import { Pen } from "../../element/board/pen";
import { drawPicture } from "../../element/board/picture";
import { type Camera, Projection } from "../../element/board/projection";
import type { Scene } from "../../element/board/scene";
import type { Game } from "../../element/engine/core";

/** In CSS pixels. The caption goes under the board. */
const BOARD = { width: 640, height: 420 };
const PICTURE = { width: 640, height: 480 };
const MARGIN = 18;

/** A canvas on which any step of a game is drawn as the board draws it, with a caption. */
export class Renderer {
  readonly canvas = document.createElement("canvas");

  constructor(
    readonly game: Game,
    readonly scene: Scene,
    readonly palette: Palette,
    /** Pixels of the picture to a CSS pixel. */
    readonly ratio: number,
  ) {
    this.canvas.getContext("2d", { willReadFrequently: true });
  }

  cameraAt(step: number): Camera {
    return cameraFor({ ...this.scene, step }, BOARD);
  }

  /** `progress` is how far the step's jump has got, from 0 to 1. */
  draw(step: number, progress = 1, camera = this.cameraAt(step)): CanvasRenderingContext2D {
    const projection = new Projection(camera, BOARD, this.scene.game);
    const pen = new Pen(this.canvas, projection, this.palette, this.ratio, PICTURE);
    drawPicture(pen, { ...this.scene, step }, progress);
    this.#caption(pen, progress > 0.5 ? step : step - 1);
    return pen.context;
  }

  async png(): Promise<Blob> {
    return (await fetch(this.canvas.toDataURL())).blob();
  }

  #caption(pen: Pen, step: number): void {
    const { context, palette } = pen;
    const { game, translator } = this.scene;
    const { width, height: top } = BOARD;
    context.fillStyle = palette.wall;
    context.fillRect(0, top, width, PICTURE.height - top);
    context.fillStyle = palette.accent;
    context.fillRect(0, top, step && (width * step) / (game.steps.length - 1), 3);

    pen.text(
      translator.say(this.game.sentence(step)),
      { x: MARGIN, y: top + 23 },
      palette.ink,
      15,
      "left",
    );
    pen.faded(0.7, () => {
      pen.text(smallPrint(this.scene, step), { x: MARGIN, y: top + 44 }, palette.ink, 12, "left");
      pen.text(translator.t("title"), { x: width - MARGIN, y: top + 44 }, palette.lit, 12, "right");
    });
  }
}

function smallPrint({ game, translator: { t } }: Scene, step: number): string {
  const { width, height, strategy, steps, outcome, isHelped } = game;
  const last = steps.length - 1;
  const loss = step === last && outcome && outcome !== "won" && t("picture-loss", { outcome });
  const facts = [loss, t("picture-step", { step, last }), `${width}×${height}`, strategy];
  return [...facts, isHelped && t("with-help")].filter(Boolean).join(" · ");
}
