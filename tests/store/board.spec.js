// What the board draws can be read, on a phone.

import { expect, test } from "@playwright/test";
import { approach, cameraFor, framingOf, hasArrived, moved } from "../../www/element/board/camera";
import { Projection } from "../../www/element/board/projection";
import { core, Game, officialLevels } from "../../www/element/engine/core";
import { BUTTONS, PHONE, projectionOf, sceneFor, textsOf } from "./drawing.js";

const LARGEST = { level: "ep2-so-many-windows" };

test.beforeAll(() => core.load());

const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Each step of a game, as it is watched and as someone who takes part sees it. */
function* scenesOf(params) {
  const scene = sceneFor(params);
  for (const step of scene.game.steps.keys()) {
    for (const mode of ["watch", "play", "hide"]) {
      yield { ...scene, step, game: { ...scene.game, mode } };
    }
  }
}

function clashesIn(texts) {
  return texts.flatMap((a, index) => {
    const isCutOff = Math.min(a.left, a.top, PHONE.width - a.right, PHONE.height - a.bottom) < 0;
    const others = [{ text: "the buttons", ...BUTTONS }, ...texts.slice(0, index)];
    const hit = others.filter((b) => overlap(a, b)).map(({ text }) => text);
    return [...hit, ...(isCutOff ? ["the edge"] : [])].map((what) => `"${a.text}" meets ${what}`);
  });
}

/** A side is named where a bomb would give that hint. Both are, unless the cut is at an edge. */
function wrongSidesIn(texts, scene) {
  const [from, to] = [scene.game.steps[scene.step - 1], scene.game.steps[scene.step]];
  if (scene.game.mode !== "watch" || !/WARMER|COLDER/.test(to.hint)) return [];
  const projection = projectionOf(scene);
  const isWarm = (pixel) => {
    const place = projection.toBuilding(pixel);
    return distance(place, to.knight) < distance(place, from.knight);
  };
  const { left, top, right, bottom } = projection.visibleWalls();
  const xs = [Math.max(left, 40), Math.min(right, PHONE.width - 40)];
  const ys = [Math.max(top, 30), Math.min(bottom, PHONE.height - 30)];
  const hasRoom = new Set(xs.flatMap((x) => ys.map((y) => isWarm({ x, y })))).size === 2;
  return ["warmer", "colder"].flatMap((side) => {
    const label = texts.find(({ text }) => text === side);
    if (!label) return hasRoom ? [`"${side}" is missing`] : [];
    return isWarm(label) === (side === "warmer") ? [] : [`"${side}" is on the wrong side`];
  });
}

test("at no step of any official level does text cover text, or lie under the buttons", () => {
  const faults = [];
  const seen = new Set();
  for (const [variant, strategies] of [
    ["directional", ["best", "kennedy"]],
    ["warmer-colder", ["best", "mirror", "centroid"]],
  ]) {
    for (const level of officialLevels(variant)) {
      for (const strategy of strategies) {
        const params = { ...level.params, strategy };
        for (const scene of scenesOf(params)) {
          const { game, step } = scene;
          const cursor = game.mode === "play" ? game.steps[step + 1]?.knight : undefined;
          const preview = cursor && new Game(params).preview(step, cursor.x, cursor.y);
          const texts = textsOf({ ...scene, cursor, preview });
          const found = [...clashesIn(texts), ...wrongSidesIn(texts, scene)];
          const counts = texts.filter(({ text }) =>
            /^([←↑→↓↖↗↘↙]\ufe0e?|warmer|colder|same) \d/.test(text),
          );
          if (counts.length !== (preview?.parts.length ?? 0)) found.push("a part has no label");
          faults.push(...found.map((f) => `${level.slug} ${strategy} ${game.mode} ${step}: ${f}`));
          for (const { text } of texts) seen.add(text.replace(/[\d.,-]+/g, "#"));
        }
      }
    }
  }
  expect(faults).toEqual([]);
  const kinds = ["warmer", "colder #", "↖\ufe0e #", "aims at #", "width stretched #×", "#"];
  expect([...seen]).toEqual(expect.arrayContaining(kinds));
});

test("a strip is in sight and thick enough to read, and the picture says that it is stretched", () => {
  for (const bomb of ["0,1", "evasive", "7999,4000", "3000,7999"]) {
    for (const scene of scenesOf({ ...LARGEST, bomb })) {
      const projection = projectionOf(scene);
      const outline = scene.outline(scene.step - Number(scene.game.mode === "watch"));
      for (const [axis, scale, room] of [
        ["x", projection.scaleX, PHONE.width],
        ["y", projection.scaleY, PHONE.height],
      ]) {
        const pixels = outline.map((corner) => projection.toScreen(corner)[axis]);
        const [least, most] = [Math.min(...pixels) - scale / 2, Math.max(...pixels) + scale / 2];
        expect(least > 0 && most < room && most - least > 9, `${bomb} ${scene.step}`).toBe(true);
      }
      const isSaid = textsOf(scene).some(({ text }) => text.includes("stretched"));
      expect(isSaid).toBe(projection.scaleX !== projection.scaleY);
    }
  }
});

test("the camera reaches a stretched strip, and keeps its place and stretch under a hand", () => {
  const scene = { ...sceneFor(LARGEST), step: 13 };
  const goal = cameraFor(scene, PHONE);
  let camera = cameraFor({ ...scene, step: 0 }, PHONE);
  const view = () => new Projection(camera, PHONE, scene.game);
  for (let frame = 0; frame < 120; frame++) {
    camera = approach(camera, goal, 0.1);
    const { x, y } = view().toScreen({ x: 2, y: 1000 });
    expect(x > 0 && x < PHONE.width && y > 0 && y < PHONE.height).toBe(true);
  }
  expect(hasArrived(camera, goal)).toBe(true);

  const [finger, slide] = [
    { x: 70, y: 100 },
    { x: 15, y: -20 },
  ];
  const held = view().toBuilding(finger);
  const framing = framingOf(moved(view(), 1.5, finger, slide), view());
  camera = cameraFor({ ...scene, framing }, PHONE);
  expect(distance(view().toScreen(held), { x: 85, y: 80 })).toBeLessThan(0.01);
  expect(view().scaleX / view().scaleY).toBeCloseTo(goal.stretch, 0);

  for (let press = 0; press < 12; press++) camera = moved(view(), 0.5, finger, { x: 0, y: 0 });
  expect(view().scaleX).toBe(view().scaleY);
});

test("marks keep their labels apart, cut long ones short, and are in sight at the first step", () => {
  const marks = [
    { x: 900, y: 20, label: "middle" },
    { x: 901, y: 20, label: "ほぼ真ん中" },
    { x: 902, y: 21, label: "👩‍🏫".repeat(100) },
    { x: 903, y: 21, label: "" },
  ];
  const scene = { ...sceneFor({ level: "ep2-a-lot-of-windows", step: "12" }), marks };
  const texts = textsOf(scene);
  expect(clashesIn(texts)).toEqual([]);
  expect(texts.map(({ text }) => text)).toEqual(
    expect.arrayContaining(["middle", "ほぼ真ん中", expect.stringMatching(/^(👩‍🏫)+…$/u)]),
  );
});

for (const [size, axis] of [
  ["101x1", "x"],
  ["1x101", "y"],
  ["100000x1", "x"],
]) {
  test(`in ${size} the knight's number and the area's ends always show, and at last every one`, () => {
    const place = (number) => (axis === "x" ? `${number},0` : `0,${number}`);
    for (const secret of [0, 1, 37, 99, 100]) {
      const bomb = place(secret);
      const params = { variant: "directional", size, start: place(50), bomb, numbers: "1" };
      expect(new Game(params).view().hasNumbers).toBe(true);
      for (const scene of scenesOf(params)) {
        const { game, step } = scene;
        const texts = textsOf(scene);
        const { knight, hint } = game.steps[step];
        const numbersAt = (at) => scene.outline(at).map((window) => window[axis]);
        const wanted = [knight[axis], ...numbersAt(step)];
        const framed = numbersAt(step - Number(game.mode === "watch"));
        const [least, most] = [Math.min(...framed), Math.max(...framed)];
        for (let n = least; most - least < 7 && n <= most; n++) wanted.push(n);
        if (hint) wanted.push(secret > knight[axis] ? "higher" : "lower");
        const shown = texts.map(({ text }) => text);
        const missing = wanted.filter((text) => !shown.includes(String(text)));
        expect([...missing, ...clashesIn(texts)], `${bomb} ${game.mode} ${step}`).toEqual([]);
      }
    }
  });
}

test("every mark is in the picture, with its label", () => {
  const params = { size: "101x1", numbers: "", bomb: "37", jumps: "50;25;37", step: "2" };
  const long = "a label that is far too long to fit beside all of the others";
  for (const more of [
    {},
    { mode: "play", jumps: "50;25" },
    { size: "101x80", numbers: "0", bomb: "37,0", jumps: "50,0;25,0" },
  ]) {
    const marks = [
      { x: 1, y: 0, label: "first" },
      { x: 100, y: 0, label: "last" },
      { x: 50, y: 0, label: long },
    ];
    const texts = textsOf({ ...sceneFor({ ...params, ...more }), marks }).map(({ text }) => text);
    expect(texts).toEqual(
      expect.arrayContaining(["first", "last", expect.stringMatching(/^a label/)]),
    );
  }
});
