import { GifReader } from "omggif";
import { expect, expectAccessible, save, test } from "./fixtures.js";

const LEVEL = "variant=warmer-colder&size=50x50&start=17,29&turns=16";
const WATCHED = `${LEVEL}&bomb=48,41&strategy=polygon&step=3`;

async function openDialog(page) {
  await page.getByRole("button", { name: "Share" }).click();
  const dialog = page.getByRole("dialog", { name: "Share this game" });
  await dialog.getByText("Other links, snippets and pictures").click();
  return dialog;
}

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

const shownIn = (board) =>
  board.evaluate(async (element) => {
    await customElements.whenDefined("knight-search");
    await element.ready;
    return { jumps: element.jumps, step: element.step };
  });

function setClipboard(page, isAllowed) {
  return page.evaluate((isAllowed) => {
    navigator.clipboard.writeText = async (text) => {
      if (!isAllowed) throw new DOMException("denied", "NotAllowedError");
      window.copied = text;
    };
    if (!isAllowed) document.execCommand = () => false;
  }, isAllowed);
}

test("the three links open the replay, the challenge and the level", async ({ page, open }) => {
  const board = await open(WATCHED);
  const game = await shownIn(board);
  await openDialog(page);
  const links = {};
  for (const name of ["Replay", "Level"]) {
    links[name] = await field(page, `${name} link`).inputValue();
  }
  links.Challenge = await field(page, "Challenge a friend").inputValue();
  expect(links.Replay).toContain(`jumps=${game.jumps.map(({ x, y }) => `${x},${y}`).join(";")}`);
  expect(links.Level).not.toMatch(/jumps|step/);

  await page.goto(links.Challenge);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(board.getByRole("button", { name: "Jump", exact: true })).toBeVisible();
  expect(page.url()).not.toContain("48,41");
  await page.goto(links.Replay);
  await expect.poll(() => shownIn(board)).toEqual(game);
  await page.goto(links.Level);
  await expect(page).not.toHaveURL(/jumps/);
  expect((await shownIn(board)).jumps).toEqual(game.jumps);
});

test("both snippets show the same game and step in another page", async ({ page, site, open }) => {
  const game = await shownIn(await open(WATCHED));
  await openDialog(page);
  const [element, iframe] = [field(page, "Element"), field(page, "Iframe")];
  const body = `<!doctype html>${await element.inputValue()}${await iframe.inputValue()}`;
  site.replies.set("blog/post.html", { body });
  await page.goto(`${site.url}blog/post.html`);
  expect(await shownIn(page.locator("knight-search"))).toEqual(game);
  expect(await shownIn(page.frameLocator("iframe").locator("knight-search"))).toEqual(game);
});

test("a game with an unknown bomb is shared by its hints", async ({ page, open }) => {
  const board = await open("variant=directional&size=9x9&mode=hide&hints=DR,UL,FOUND");
  const game = await shownIn(board);
  expect(game.jumps).toHaveLength(2);
  await openDialog(page);
  await page.goto(await field(page, "Replay link").inputValue());
  await expect(board.getByLabel("Found it")).toBeHidden();
  expect(await shownIn(board)).toEqual(game);
});

test("a hidden bomb is in no link, snippet or picture", async ({ page, open }) => {
  const pictures = [];
  // Both bombs give the same hint, so their pictures could differ only by giving them away.
  for (const bomb of ["48,41", "44,13"]) {
    await open(`${LEVEL}&bomb=${bomb}&mode=play&jumps=31,29`);
    const dialog = await openDialog(page);
    const texts = await dialog.locator("[readonly]").evaluateAll((all) => all.map((f) => f.value));
    expect(texts).toHaveLength(7);
    expect(texts.filter((text) => text.includes(bomb))).toEqual([]);
    expect(texts.filter((text) => !/mode="?play|bomb=evasive/.test(text))).toEqual([]);
    pictures.push([await save(page, "PNG"), await save(page, "GIF")].map(({ bytes }) => bytes));
  }
  expect(pictures[0].map((bytes, kind) => bytes.equals(pictures[1][kind]))).toEqual([true, true]);
});

test("the links keep the tab and the layers, and the PNG the zoom", async ({ page, open }) => {
  const board = await open(`${WATCHED}&view=compare&rival=mirror&layers=area,knight`);
  const pictures = [];
  for (const zoom of ["Show the whole building", "Zoom in"]) {
    await board.getByLabel(zoom).click();
    await openDialog(page);
    await expect(field(page, "Level link")).toHaveValue(
      /&view=compare&rival=mirror&layers=area,knight&end=1$/,
    );
    await expect(field(page, "Element")).toHaveValue(/ layers="area,knight"/);
    pictures.push((await save(page, "PNG")).bytes);
    await page.keyboard.press("Escape");
  }
  expect(pictures[0].equals(pictures[1])).toBe(false);
});

test("it says Copied only when the clipboard took the text", async ({ page, open }) => {
  await open(WATCHED);
  const dialog = await openDialog(page);
  const [link, copy] = [field(page, "Level link"), page.getByLabel("Copy the level link")];
  await setClipboard(page, true);
  await copy.click();
  await expect(dialog).toContainText("Copied");
  expect(await page.evaluate(() => window.copied)).toBe(await link.inputValue());

  await setClipboard(page, false);
  await copy.click();
  await expect(dialog).toContainText("copy the selected text");
  await expect(dialog).not.toContainText("Copied");
  await expect(link).toBeFocused();
  const selected = await link.evaluate((f) => f.value.slice(f.selectionStart, f.selectionEnd));
  expect(selected).toBe(await link.inputValue());
});

test("Copy works on plain http, which has no clipboard interface @firefox", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open(WATCHED);
  const dialog = await openDialog(page);
  await page.getByLabel("Copy the class test link").click();
  await expect(dialog).toContainText("Copied");
  const link = await field(page, "Set a class test").inputValue();
  await page.getByLabel("Instructions for the class").press("ControlOrMeta+v");
  await expect(page.getByLabel("Instructions for the class")).toHaveValue(link.slice(0, 200));
});

test("the snippets of a game with no aids have none either", async ({ page, open }) => {
  await open(`${LEVEL}&bomb=48,41&mode=play&no-aids=1&id=abc`);
  await openDialog(page);
  await expect(field(page, "Element")).toHaveValue(/ no-aids="1"/);
  await expect(field(page, "Element")).not.toHaveValue(/ id=/);
  await expect(field(page, "Iframe")).toHaveValue(/no-aids=1/);
});

test("the PNG is of the step on show, and the GIF ends on the last", async ({ page, open }) => {
  const board = await open("variant=directional&size=8x8&bomb=6,6&step=0");
  await openDialog(page);
  const first = await save(page, "PNG");
  await page.keyboard.press("Escape");
  await board.getByRole("button", { name: "Skip to the end" }).click();
  const dialog = await openDialog(page);
  const [last, gif] = [await save(page, "PNG"), await save(page, "GIF")];
  expect([first, last, gif].map(({ name }) => name)).toEqual(
    ["step-0.png", "step-2.png", "game.gif"].map((name) => `knight-8x8-${name}`),
  );
  expect([first.bytes.readUInt32BE(16), first.bytes.readUInt32BE(20)]).toEqual([1280, 960]);
  expect(first.bytes.equals(last.bytes)).toBe(false);

  const reader = new GifReader(gif.bytes);
  expect([reader.width, reader.height, reader.numFrames()]).toEqual([640, 480, 1 + 2 * 6]);
  const decoded = new Uint8Array(640 * 480 * 4);
  for (let frame = 0; frame < reader.numFrames(); frame++) {
    reader.decodeAndBlitFrameRGBA(frame, decoded);
  }
  // The dialog's picture has four pixels to each of the GIF's, so this compares a coarse grid.
  const spots = Array.from({ length: 48 * 64 }, (_, n) => [(n % 64) * 10, Math.floor(n / 64) * 10]);
  const reds = await dialog.getByRole("img").evaluate((canvas, spots) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, 1280, 960);
    return spots.map(([x, y]) => data[(2 * y * 1280 + 2 * x) * 4]);
  }, spots);
  const unlike = spots.filter(([x, y], n) => Math.abs(decoded[(y * 640 + x) * 4] - reds[n]) > 40);
  expect(unlike.length).toBeLessThan(spots.length / 50);
});

test("a GIF of a very long game keeps to the cap that it states", async ({ page, open }) => {
  await open(`size=6x6&bomb=5,5&turns=300&step=0&jumps=${Array(300).fill("0,0").join(";")}`);
  await expect(await openDialog(page)).toContainText("at most 120 frames");
  expect(new GifReader((await save(page, "GIF")).bytes).numFrames()).toBe(120);
});

test("it loads on demand, fits a phone, and gives the focus back @firefox", async ({
  page,
  site,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(WATCHED);
  const loaded = () => site.requests.join(" ");
  expect(loaded()).not.toContain("dialog");
  const dialog = await openDialog(page);
  expect(loaded()).toContain("dialog");
  expect(loaded()).not.toContain("encoder");
  expect(await dialog.evaluate((box) => box.scrollWidth <= box.clientWidth)).toBe(true);
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
});
