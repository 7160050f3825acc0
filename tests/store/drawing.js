// The board in plain Node, on a canvas that only keeps where text was put.

import { cameraFor } from "../../www/element/board/camera";
import { PAPER } from "../../www/element/board/palette";
import { Pen } from "../../www/element/board/pen";
import { drawPicture } from "../../www/element/board/picture";
import { Projection } from "../../www/element/board/projection";
import { LAYERS } from "../../www/element/board/scene";
import { Game } from "../../www/element/engine/core";
import { newState } from "../../www/element/store/game";
import { sceneOf } from "../../www/element/store/scene";
import { english } from "./messages.js";

/** The board on a phone 360 px wide, and the four buttons that it can have. */
export const PHONE = { width: 338, height: 296 };
export const BUTTONS = { left: 211, top: 0, right: 338, bottom: 34 };

export const sceneFor = (params) => sceneOf(newState(new Game(params)), new Set(LAYERS), english);

export const projectionOf = (scene) => new Projection(cameraFor(scene, PHONE), PHONE, scene.game);

/** Each text in the picture, with its colour, its middle and its box, which is its pill if it has one. */
export function textsOf(scene) {
  globalThis.Path2D ??= class {};
  const texts = [];
  let pill;
  const size = () => Number(/([\d.]+)px/.exec(context.font)[1]);
  const context = {
    createLinearGradient: () => ({ addColorStop() {} }),
    measureText: (text) => ({ width: 0.6 * size() * [...text].length }),
    roundRect(left, top, width, height) {
      pill = { left, top, right: left + width, bottom: top + height };
    },
    fillText(text, x, baseline) {
      const half = context.measureText(text).width / 2;
      const top = baseline - 0.72 * size();
      const box = pill ?? { left: x - half, top, right: x + half, bottom: baseline };
      texts.push({ text, colour: context.fillStyle, x, y: (top + baseline) / 2, ...box });
      pill = undefined;
    },
  };
  const IGNORED = `arc beginPath clip closePath fill fillRect lineTo moveTo rect restore rotate save
    scale setLineDash setTransform stroke translate`;
  for (const name of IGNORED.split(/\s+/)) context[name] = () => {};
  const pen = new Pen({ getContext: () => context }, projectionOf(scene), PAPER, 1);
  pen.avoid(BUTTONS);
  drawPicture(pen, scene);
  return texts;
}
