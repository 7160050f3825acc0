// What <knight-search> promises the page that it is on.

import { jumpTo, picture } from "./board.js";
import { expect, expectAccessible } from "./fixtures.js";
import { SCRIPT, test } from "./host.js";

const TOWER = 'level="ep1-tower" strategy="kennedy"';
const stepOf = (embed) => () => embed.evaluate(({ step }) => step);

test("attributes are live, and the properties follow at once", async ({ embed }) => {
  const element = await embed(`${SCRIPT}<knight-search ${TOWER} step="2"></knight-search>`);
  const seen = await element.evaluate((element) => {
    const seen = [[element.step, element.jumps.length]];
    element.setAttribute("step", "4");
    seen.push([element.step, element.jumps[0]]);
    element.setAttribute("jumps", "0,9;0,36");
    seen.push([element.step, element.jumps[0]]);
    element.step = -3;
    element.setAttribute("playground", "https://example.org/play/#old");
    return [...seen, element.link];
  });
  expect(seen).toEqual([
    [2, 6],
    [4, { x: 0, y: 48 }],
    [2, { x: 0, y: 9 }],
    "https://example.org/play/#v=1&sealed=1&variant=directional&size=1x80&start=0,1&bomb=0,36&turns=6&strategy=kennedy&jumps=0,9;0,36&step=0&end=1",
  ]);
  await expect(element.getByLabel("Open in the playground")).toHaveAttribute("href", seen[3]);
});

test("an attribute or a link that is set to itself keeps the reader's game", async ({ embed }) => {
  const element = await embed(`${SCRIPT}<knight-search size="9x9" mode="play"></knight-search>`);
  await jumpTo(element, "8,8");
  const jumps = await element.evaluate((element) => {
    for (const { name, value } of [...element.attributes]) element.setAttribute(name, value);
    Object.assign(element, { link: element.link, step: element.step });
    return element.jumps;
  });
  expect(jumps).toEqual([{ x: 8, y: 8 }]);
});

test("properties that were set before it was defined count, and null clears the jumps", async ({
  embed,
}) => {
  const early = `Object.assign(document.querySelector("#a"), { step: 1, jumps: [{ x: 0, y: 9 }, { x: 0, y: 7 }] });
    Object.assign(document.querySelector("#b"), { step: 2, link: "#level=ep1-tower&strategy=kennedy" })`;
  const elements = await embed(
    `<knight-search id="a" ${TOWER}></knight-search><knight-search id="b"></knight-search><script>${early}</script>${SCRIPT}`,
  );
  const seen = await elements.evaluateAll(([a, b]) => {
    const seen = [a.step, a.jumps.length, b.step, b.jumps.length];
    a.jumps = null;
    b.step = 99;
    return [...seen, a.jumps.length, b.step];
  });
  expect(seen).toEqual([1, 2, 2, 6, 6, 6]);
});

test("a step that is set before it is ready outlasts a later change of game", async ({ embed }) => {
  const early = `const [a, b] = document.querySelectorAll("knight-search");
    a.step = 2; a.jumps = "0,9;0,8;0,7"; b.link = "#level=ep1-tower&step=5"`;
  const elements = await embed(
    `${SCRIPT}<knight-search ${TOWER}></knight-search><knight-search ${TOWER} step="1"></knight-search><script>${early}</script>`,
  );
  expect(await elements.evaluateAll((all) => all.map(({ step }) => step))).toEqual([2, 5]);
});

test("with autoplay, setting the same link again replays the game", async ({ embed }) => {
  const element = await embed(`${SCRIPT}<knight-search ${TOWER}></knight-search>`);
  await element.evaluate(async (element) => {
    element.setAttribute("autoplay", "");
    element.setAttribute("speed", "16");
    for (let time = 0; time < 2; time++) {
      element.link = "#level=ep1-tower";
      await new Promise((ended) => element.addEventListener("knight-end", ended));
    }
  });
  expect(await stepOf(element)()).toBe(6);
});

test("it plays, tells each step and the end, and leaves the address alone", async ({
  page,
  embed,
}) => {
  const element = await embed(`${SCRIPT}<knight-search ${TOWER} speed="16"></knight-search>`);
  const [steps, end] = await element.evaluate((element) => {
    const steps = [];
    document.addEventListener("knight-step", ({ detail }) => steps.push(detail));
    element.play();
    return new Promise((resolve) =>
      document.addEventListener("knight-end", ({ detail }) => resolve([steps, detail])),
    );
  });
  expect(steps.map(({ step }) => step)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(steps[0]).toEqual({
    step: 1,
    knight: { x: 0, y: 48 },
    hint: "U",
    windows: 46,
    bounds: { left: 0, top: 2, right: 0, bottom: 47 },
  });
  expect(end).toEqual({ outcome: "won", step: 6, helped: false });
  expect(page.url()).toMatch(/blog.html$/);
  await expectAccessible(page);
});

test("autoplay loops over a range until it is paused", async ({ page, embed }) => {
  await page.clock.install();
  const element = await embed(
    `${SCRIPT}<knight-search ${TOWER} autoplay loop range="2-4" speed="16"></knight-search>`,
  );
  await element.evaluate(
    (element) =>
      new Promise((paused) => {
        globalThis.steps = [];
        element.addEventListener("knight-step", ({ detail }) => {
          if (steps.push(detail.step) === 7) paused(element.pause());
        });
      }),
  );
  await page.clock.runFor(1000);
  const steps = await page.evaluate(() => globalThis.steps);
  expect(steps).toHaveLength(7);
  expect("234234234").toContain(steps.join(""));
});

test("off screen it neither plays nor draws", async ({ page, embed }) => {
  await page.clock.install();
  const element = await embed(
    `${SCRIPT}<p style="height: 4000px"></p><knight-search ${TOWER} autoplay speed="16"></knight-search>`,
  );
  await element.evaluate(async (element) => {
    const request = requestAnimationFrame;
    globalThis.frameCount = 0;
    globalThis.requestAnimationFrame = (draw) => request(draw, frameCount++);
    // Once this observer has reported, so has the element's own.
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(element));
  });
  await page.clock.runFor(5000);
  const frames = await page.evaluate(() => frameCount);
  expect([frames, await stepOf(element)()]).toEqual([0, 0]);
  await element.scrollIntoViewIfNeeded();
  await expect.poll(stepOf(element)).toBe(6);
});

test("it has its full height before the wasm is ready @firefox", async ({ page, embed }) => {
  const measure =
    "const box = document.querySelector('knight-search'); box.updateComplete.then(() => { globalThis.early = box.offsetHeight; })";
  for (const mode of ["watch", "play", "hide"]) {
    const element = await embed(
      `${SCRIPT}<knight-search size="9x9" mode="${mode}"></knight-search><script>${measure}</script>`,
    );
    expect(await page.evaluate(() => early)).toBe(
      await element.evaluate(({ offsetHeight }) => offsetHeight),
    );
  }
});

test("it takes keys only when it has the focus @firefox", async ({ page, embed }) => {
  const element = await embed(`${SCRIPT}<knight-search ${TOWER}></knight-search>`);
  await page.keyboard.press("ArrowRight");
  expect(await stepOf(element)()).toBe(0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  expect(await stepOf(element)()).toBe(1);
});

test("it can be the picture alone, in the page's own colours", async ({ page, embed }) => {
  const element = await embed(
    `${SCRIPT}<knight-search ${TOWER} controls="none" theme="light"></knight-search>`,
  );
  await expect(element.locator("button")).toHaveCount(0);
  const pictures = new Set([await picture(element)]);
  await element.evaluate((element) => element.setAttribute("theme", "dark"));
  pictures.add(await picture(element));
  await page.addStyleTag({
    content: "knight-search { --knight-lit: lime } ::part(board) { height: 200px }",
  });
  pictures.add(await picture(element));
  expect(pictures.size).toBe(3);
  expect((await element.locator("canvas").boundingBox()).height).toBe(200);
});

test("markup in an attribute is text, and a script is no playground", async ({ embed }) => {
  const element = await embed(
    `${SCRIPT}<knight-search size="<b>9</b>" layers="<i>" playground="javascript:alert(1)"></knight-search>`,
  );
  await expect(element.getByRole("alert").locator("p")).toHaveText([
    /size: “<b>9<\/b>”/,
    /layers: “<i>”/,
    /not a web address/,
  ]);
  await expect(element.locator("a, b, i")).toHaveCount(0);
});

test("a game in progress survives a move to another place in the page", async ({ page, embed }) => {
  await page.clock.install();
  const element = await embed(`${SCRIPT}<knight-search size="9x9" mode="play"></knight-search>`);
  for (const window of ["8,8", "4,4"]) {
    await jumpTo(element, window);
    const handle = await element.elementHandle();
    await handle.evaluate((element) => element.remove());
    await page.clock.runFor(1000);
    await handle.evaluate((element) => document.body.append(element));
  }
  expect(await element.evaluate(({ link }) => link)).toContain("jumps=8,8;4,4");
});
