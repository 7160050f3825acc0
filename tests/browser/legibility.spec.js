// Nothing in the element may hide what the reader came to see, however little room it has.

import { picture, pixelOf } from "./board.js";
import { expect } from "./fixtures.js";
import { SCRIPT, test } from "./host.js";

const figure = (attributes, width = 340) =>
  `${SCRIPT}<knight-search ${attributes} style="width: ${width}px"></knight-search>`;

/** Runs in the page before its scripts, and keeps where each text was last drawn in `drawn`. */
function watchText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  globalThis.drawn = {};
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const zoom = this.getTransform().a / devicePixelRatio;
    const size = Number(/([\d.]+)px/.exec(this.font)[1]);
    drawn[text] = { x: x * zoom, y: (y - 0.35 * size) * zoom, height: size * zoom };
    fillText.call(this, text, x, y);
  };
}

async function textsOf(board) {
  await picture(board);
  return board.evaluate(() => drawn);
}

/** The canvas's pixels that have the colour of a bomb, which nothing else has. */
async function bombPixels(board) {
  await picture(board);
  return board.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff6d4dff).length;
  });
}

test.beforeEach(({ page }) => page.addInitScript(watchText));

test("the names of a cut's sides stand beside a tower", async ({ embed }) => {
  const { warmer, colder } = await textsOf(
    await embed(figure('size="1x100" start="0,45" bomb="0,70" jumps="0,55" step="1"')),
  );
  // The tower is in the middle, 56 px wide, and a label reaches about 32 px each way.
  for (const { x } of [warmer, colder]) expect(Math.abs(x - 170)).toBeGreaterThan(28 + 32);
  expect(warmer.y - colder.y).toBeGreaterThan(20);
});

test("whoever hides the bomb sees the sides of a cut before answering", async ({ embed }) => {
  const board = await embed(figure('size="20x12" start="2,5" mode="hide" jumps="17,5"'));
  await expect(board).toContainText("waits for a hint");
  const { warmer, colder } = await textsOf(board);
  expect(warmer.x).toBeGreaterThan(colder.x);
});

test("the minimap keeps off a search area in its usual corner", async ({ embed }) => {
  const game =
    'variant="directional" size="40x60" start="6,6" bomb="38,38" jumps="23,33;31,46" step="2"';
  const board = await embed(figure(game, 450));
  const [withMap, shown] = [await picture(board), await bombPixels(board)];
  await board.evaluate((element) => element.setAttribute("layers", "-minimap"));
  expect(await picture(board)).not.toBe(withMap);
  expect(shown).toBeGreaterThan(0);
  expect(await bombPixels(board)).toBe(shown);
});

test("the names of a cut's sides keep off the minimap", async ({ embed }) => {
  const game =
    'size="18x32" start="17,31" bomb="2,1" jumps="0,31;8,31;0,31;3,31;3,0;3,15;3,0;3,7;3,0;3,3;3,0;3,1;3,2" step="13"';
  const { warmer, colder } = await textsOf(await embed(figure(game, 580)));
  // The minimap takes the last 64 px, and a label reaches about 32 px each way.
  for (const { x } of [warmer, colder]) expect(x).toBeLessThan(580 - 64 - 32);
});

test("on a phone the camera's buttons cover no window", async ({ embed }) => {
  const board = await embed(figure('size="15x15" start="3,6" mode="play"'));
  const [top, next] = [await pixelOf(board, "7,0"), await pixelOf(board, "7,1")];
  const button = await board.getByLabel("Zoom in").boundingBox();
  expect(top.y - (next.y - top.y) / 2).toBeGreaterThan(button.y + button.height - 2);
});

for (const [text, game] of [
  [
    "aims at 100780,0",
    'size="100000x100000" start="0,0" bomb="99999,3" strategy="mirror" step="12"',
  ],
  ["outside", 'size="15x15" start="3,6" bomb="1,1" jumps="19,-1" step="1"'],
]) {
  test(`the label "${text}" keeps off the camera's buttons`, async ({ embed }) => {
    const board = await embed(figure(game));
    const { x, y } = (await textsOf(board))[text];
    const canvas = await board.locator("canvas").boundingBox();
    const button = await board.getByLabel("Zoom in").boundingBox();
    // A label is 20 px high, and a letter about 6 px wide.
    const isLeft = canvas.x + x + 3 * text.length < button.x;
    const isBelow = canvas.y + y - 10 > button.y + button.height;
    expect(isLeft || isBelow).toBe(true);
  });
}

test("--knight-scale enlarges the picture's text, and a click still finds its window @firefox", async ({
  page,
  embed,
}) => {
  const game = 'size="8000x8000" start="0,0" bomb="1,7000" jumps="4,0" mode="play" turns="30"';
  const board = await embed(figure(game, 700));
  const heightOfNote = async () => {
    const texts = Object.entries(await textsOf(board));
    return texts.find(([text]) => text.startsWith("width stretched"))[1].height;
  };
  const plain = await heightOfNote();
  await board.evaluate((element) => {
    drawn = {};
    element.style.setProperty("--knight-scale", "calc(3 / 2)");
  });
  expect(await heightOfNote()).toBeCloseTo(1.5 * plain);

  // The strip is two columns wide, and the axis says where one of them is.
  const { x, y } = await board.locator("canvas").boundingBox();
  const ticks = await textsOf(board);
  await page.mouse.click(x + ticks[5].x, y + ticks[4000].y);
  const last = await board.evaluate((element) => element.jumps.at(-1));
  expect(last.x).toBe(5);
  expect(Math.abs(last.y - 4000)).toBeLessThan(50);
});

test("in a sidebar every control fits, and the scrubber has room @firefox", async ({ embed }) => {
  for (const game of ['mode="play"', 'mode="hide" variant="directional"', "ask", ""]) {
    const board = await embed(figure(`size="15x15" ${game}`, 200));
    const { x, width } = await board.boundingBox();
    for (const control of await board.locator(":is(button, input, select):visible").all()) {
      const box = await control.boundingBox();
      expect(box.x + box.width, game).toBeLessThanOrEqual(x + width);
    }
    if (!game) expect((await board.getByRole("slider").boundingBox()).width).toBeGreaterThan(50);
  }
});

test("the host's prose styles change nothing inside", async ({ page, embed }) => {
  const board = await embed(figure('level="ep2-tower" mode="play"'));
  const layout = () =>
    board
      .locator("[part=caption] span, button, label")
      .evaluateAll((all) =>
        all.map((part) => [part.offsetLeft, part.offsetWidth, part.offsetHeight]),
      );
  const plain = await layout();
  await page.addStyleTag({
    content: `main { letter-spacing: 2px; word-spacing: 6px; text-indent: 2em;
      text-transform: uppercase; white-space: pre-line }`,
  });
  expect(await layout()).toEqual(plain);
});
