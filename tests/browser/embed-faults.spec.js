// Faults that other wasm embeds have shipped.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { picture } from "./board.js";
import { expect } from "./fixtures.js";
import { hostPage, SCRIPT, test, watchInstances } from "./host.js";

const TAG = '<knight-search level="ep1-tower" step="9"></knight-search>';

test("the script works from a file @firefox", async ({ page }, testInfo) => {
  const path = testInfo.outputPath("blog.html");
  writeFileSync(
    path,
    hostPage(`<script src="${pathToFileURL(resolve("dist/knight-search.js"))}"></script>${TAG}`),
  );
  await page.goto(pathToFileURL(path).href);
  await expect(page.locator("knight-search")).toContainText("Won in");
});

test("the script works from another port, and fetches nothing", async ({ embed, site }) => {
  await expect(
    await embed(`<script src="${site.url}knight-search.js"></script>${TAG}`),
  ).toContainText("Won in");
  expect(site.requests).toHaveLength(1);
});

test.describe("under a content security policy", () => {
  // Firefox reports what a policy blocked as an error of the page.
  test.use({ expectedErrors: /blocked WebAssembly|favicon/ });

  const policy = (more) => ({
    "content-security-policy": `default-src 'none'; script-src 'self' ${more}`,
  });

  test("a strict policy needs only wasm-unsafe-eval @firefox", async ({ embed }) => {
    const element = await embed(SCRIPT + TAG, policy("'wasm-unsafe-eval'"));
    await expect(element).toContainText("Won in");
    await expect(element).toHaveCSS("display", "flex");
  });

  test("a policy without wasm-unsafe-eval is explained @firefox", async ({ embed }) => {
    await expect(await embed(SCRIPT + TAG, policy(""))).toContainText(
      "Add 'wasm-unsafe-eval' to its script-src",
    );
  });
});

test("five embeds and two scripts make one instance, and a bad one spoils no other", async ({
  page,
  embed,
}) => {
  await page.addInitScript(watchInstances);
  const listen =
    "<script>errors = []; addEventListener('knight-error', ({ detail }) => errors.push(detail.attribute))</script>";
  const embeds = await embed(
    `${listen}${SCRIPT}<knight-search size="0x9"></knight-search>${TAG.repeat(4)}${SCRIPT}`,
  );
  await expect(embeds).toContainText([/from 1 to 100,000/, ...Array(4).fill(/Won in/)]);
  expect(await page.evaluate(() => [instances.length, errors])).toEqual([1, ["size"]]);
});

test("a listener may call back into the element", async ({ embed }) => {
  const element = await embed(SCRIPT + TAG);
  await element.evaluate((element) => {
    element.addEventListener("knight-step", ({ detail }) => {
      if (detail.step === 1) element.setAttribute("level", "ep2-tower");
      if (element.link.includes("1x100")) element.step = element.jumps.length;
    });
    element.step = 1;
  });
  await expect(element).toContainText("Found: the bomb is at 0,97.");
});

test("wasm memory stays flat as elements come and go", async ({ page, embed }) => {
  await page.addInitScript(watchInstances);
  await embed(SCRIPT + TAG);
  // Finalizers run in later tasks. The second round waits for any that the first one queued.
  const collectGarbage = async () => {
    for (let round = 0; round < 2; round++) {
      await page.evaluate(() => {
        globalThis.finalized = new Promise((resolve) => {
          globalThis.registry = new FinalizationRegistry(resolve);
          registry.register({}, undefined);
        });
      });
      await page.requestGC();
      await page.evaluate(() => finalized);
    }
  };
  const churn = async () => {
    await collectGarbage();
    return page.evaluate(async () => {
      for (let time = 0; time < 60; time++) {
        const element = document.createElement("knight-search");
        element.setAttribute("size", "9000x9000");
        element.setAttribute("strategy", "centroid");
        document.body.append(element);
        await element.ready;
        element.setAttribute("start", "5,5");
        element.step = 3;
        element.remove();
      }
      return instances[0].exports.memory.buffer.byteLength;
    });
  };
  // The first lot fills the store of games that were last played.
  await churn();
  const warm = await churn();
  for (let lot = 0; lot < 4; lot++) expect(await churn()).toBe(warm);
});

test("100,000 games leave wasm memory flat, as long as each is freed", async ({ page, embed }) => {
  await page.addInitScript(watchInstances);
  await embed("");
  const [warm, freed, leaked] = await page.evaluate(async () => {
    const { init, Solver } = await import("./index.js");
    await init();
    const play = (games, frees) => {
      for (let game = 0; game < games; game++) {
        const solver = new Solver({ variant: "directional", width: 8, height: 8 });
        for (const hint of ["DR", "UL", "UL"]) solver.next_move(hint);
        if (frees) solver.free();
      }
      return instances[0].exports.memory.buffer.byteLength;
    };
    return [play(100, true), play(100_000, true), play(5000, false)];
  });
  expect(freed).toBe(warm);
  expect(leaked).toBeGreaterThan(warm);
});

test("a plain wheel scrolls the page, and Ctrl+wheel zooms @firefox", async ({ page, embed }) => {
  const element = await embed(`${SCRIPT}${TAG}<p style="height: 4000px"></p>`);
  await picture(element);
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, 60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(element.getByLabel("Show the whole building")).toBeAttached();
  await element.locator("canvas").dispatchEvent("wheel", { deltaY: -60, ctrlKey: true });
  await expect(element.getByLabel("Follow the search area")).toBeAttached();
});

test.describe("through Chromium's own protocol", () => {
  test.use({ hasTouch: true });

  test("the canvas stays sharp as the pixel ratio changes", async ({ page, embed }) => {
    const canvas = (await embed(SCRIPT + TAG)).locator("canvas");
    const protocol = await page.context().newCDPSession(page);
    for (const deviceScaleFactor of [1.25, 3, 1]) {
      await protocol.send("Emulation.setDeviceMetricsOverride", {
        width: 816,
        // Emulation tells media queries of a new ratio only when the window changes size as well.
        height: 700 + 4 * deviceScaleFactor,
        mobile: false,
        deviceScaleFactor,
      });
      await expect
        .poll(() => canvas.evaluate(({ width, clientWidth }) => width / clientWidth))
        .toBeCloseTo(deviceScaleFactor, 2);
    }
  });

  test("a swipe scrolls the page, and a pinch zooms", async ({ page, embed }) => {
    const element = await embed(`${SCRIPT}${TAG}<p style="height: 4000px"></p>`);
    await picture(element);
    await page.evaluate(() => scrollTo(0, 0));
    const protocol = await page.context().newCDPSession(page);
    const gesture = async (fingersAt) => {
      for (let time = 0; time <= 10; time++) {
        const type = time === 0 ? "touchStart" : "touchMove";
        await protocol.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: fingersAt(time * 12),
        });
      }
      await protocol.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await gesture((far) => [
      { x: 600, y: 380 - far },
      { x: 600, y: 420 + far },
    ]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await element.getByLabel("Follow the search area").dispatchEvent("click");
    await gesture((far) => [{ x: 300, y: 500 - far }]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(element.getByLabel("Show the whole building")).toBeAttached();
  });
});
