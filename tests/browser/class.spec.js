// A challenge, from the teacher's link to the table of results.

import { jumpTo } from "./board.js";
import { expect, expectAccessible, save, test } from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Wins a challenge in the pupil's own browser profile, and returns the result that they send. */
async function pupilResult(browser, site) {
  const challenge = `${site.url}index.html#size=9x9&bomb=6,4&turns=8&mode=play&no-aids`;
  const pupil = await (await browser.newContext()).newPage();
  await pupil.goto(challenge);
  await jumpTo(pupil, "1,1");
  await pupil.reload();
  await expect(pupil.locator("knight-search")).toContainText("7 turns left");
  await expect(pupil.getByRole("button", { name: /Undo|good jump/ })).toHaveCount(0);
  await jumpTo(pupil, "6,4");
  await pupil.getByLabel("Your name").fill("=<b>Ana</b>");
  await button(pupil, "Send my result").click();
  const sent = await pupil.getByRole("textbox", { name: "Result" }).inputValue();
  await pupil.context().close();
  return sent;
}

test("a result becomes a named row, with a replay and a CSV", async ({ page, site, browser }) => {
  const sent = await pupilResult(browser, site);
  await page.goto(`${site.url}class.html`);
  await page.getByRole("textbox").fill(`${sent}\n${sent.slice(0, -12)}`);
  await page.reload();
  const rows = page.getByRole("row");
  await expect(page.locator("caption")).toHaveText(/9x9.*no aids/);
  await expect(rows.nth(1)).toHaveText(/=<b>Ana<\/b>\s*2\s*\d\s*no\s*Watch/);
  await expect(rows.nth(2)).toContainText("Line 4: This link was cut short");
  await expect(rows.getByRole("link")).toHaveAttribute("href", /index.html#.*jumps=1,1;6,4/);
  await expectAccessible(page);
  const { bytes } = await save(page, "Save as CSV");
  expect(bytes.toString("utf16le")).toMatch(/^\ufeff"Name"\t.*\r\n"'=<b>Ana<\/b>"\t/);
});

test("a friend sees the replayed score, and the sender's game only after playing", async ({
  page: friend,
  site,
  browser,
}) => {
  const sent = await pupilResult(browser, site);
  await friend.goto(sent.split("\n")[1].replace("beat=2", "beat=1"));
  await expect(friend.locator(".scores")).toHaveText(/^\s*=<b>Ana<\/b>\s*2\s*$/);
  await expect(friend.getByRole("link", { name: /Watch .*'s game/ })).toHaveCount(0);
  await jumpTo(friend, "6,4");
  await friend.getByRole("link", { name: /Watch .*'s game/ }).click();
  await expect(friend).toHaveURL(/jumps=1,1;6,4/);
});

test("on a phone, each problem appears under its row and nothing scrolls sideways @firefox", async ({
  page,
  site,
}) => {
  const link =
    "https://example.org/#v=1&sealed=1&variant=warmer-colder&size=9x9&start=0,0&bomb=secret-583cf09f7b&turns=8&mode=play&beat=2&no-aids=1&result=739f6c099c583d89361a&name=Zo~C3~AB&end=1";
  const edited = link.replace("beat=2", "beat=1").replace("Zo~C3~AB", "W".repeat(40));
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${site.url}class.html`);
  await page.getByRole("textbox").fill(`[${link}](${link})\n> ${edited}`);
  await expect(page.getByRole("status")).toHaveText("2 results, 1 row to check");
  const name = await page.getByRole("rowheader", { name: "WWW" }).boundingBox();
  const problem = await page.getByText("Edited score").boundingBox();
  expect(problem.y).toBeGreaterThanOrEqual(name.y + name.height - 1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  await expectAccessible(page);
});

test("a bare score is shown as a claim", async ({ page, open }) => {
  await open("size=9x9&bomb=6,4&mode=play&beat=1");
  await expect(page.locator(".scores")).toContainText(/1\s*claimed/);
});

test("a game of numbers never speaks of bombs, windows or jumps", async ({ page, open }) => {
  const board = await open("size=101x1&numbers&bomb=37&turns=3&mode=play");
  const said = async () => (await page.locator(".stage").ariaSnapshot()).replace(/\/url:.*/g, "");
  await expect(board).toContainText("from 1 to 100");
  for (const guess of ["50", "200", "20", "21"]) {
    expect(await said()).not.toMatch(/bomb|window|jump|knight/i);
    await board.getByLabel("Number to guess").fill(guess);
    expect(await said()).not.toMatch(/bomb|window|jump|knight/i);
    if (guess !== "200") await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("heading", { name: "Not found in time" })).toBeVisible();
  await page.getByRole("button", { name: /Go to guess/ }).waitFor();
  expect(await said()).not.toMatch(/bomb|window|jump|knight/i);
  expect(await page.locator("knight-turns").ariaSnapshot()).not.toMatch(/bomb|window|jump|,0\b/i);
  await expect(page.locator("knight-turns")).not.toContainText(/bomb|window|jump|,0\b/i);
});

test("Share's exercise says whether its answer had been shown", async ({ page, site, open }) => {
  await open("size=16x1&variant=directional&bomb=11&step=0");
  await button(page, "Share").click();
  await page.getByText("Other links").click();
  const body = `<!doctype html>${await page.getByRole("textbox", { name: "Exercise" }).inputValue()}`;
  site.replies.set("post.html", { body });
  await page.goto(`${site.url}post.html`);
  await page.evaluate(() => {
    globalThis.shown = [];
    addEventListener("knight-answer", ({ detail }) => shown.push([detail.correct, detail.shown]));
  });
  await jumpTo(page, "3");
  await button(page, "Show an answer").click();
  await jumpTo(page, "8");
  await expect
    .poll(() => page.evaluate(() => shown))
    .toEqual([
      [false, false],
      [true, true],
    ]);
});

async function showPost(page, site, markup) {
  const body = `<!doctype html><script src="knight-search.js"></script>${markup}`;
  site.replies.set("post.html", { body });
  await page.goto(`${site.url}post.html`);
  return page.locator("knight-search");
}

test("jumps that a script sets are not called a recording", async ({ page, site }) => {
  const board = await showPost(page, site, '<knight-search size="9x9" bomb="8,8"></knight-search>');
  await board.evaluate(async (element) => {
    await element.ready;
    Object.assign(element, { jumps: "1,1", step: 1 });
  });
  await expect(board).toContainText("Warmer");
  await expect(board).not.toContainText("recording");
});

test("a plus sign in an iframe's mark is kept", async ({ page, site }) => {
  await showPost(page, site, '<iframe src="embed.html#size=16x1&numbers&marks=8:mid+1"></iframe>');
  await expect(page.frameLocator("iframe").locator("knight-search")).toContainText("mid+1 at 8");
});

test("an off-screen canvas releases its pixels @firefox", async ({ page, site }) => {
  const board = await showPost(
    page,
    site,
    '<knight-search></knight-search><p style="height: 300vh">',
  );
  const width = () => board.locator("canvas").evaluate((canvas) => canvas.width);
  await expect.poll(width).toBeGreaterThan(300);
  await page.evaluate(() => scrollTo(0, 1e5));
  await expect.poll(width).toBe(0);
});
