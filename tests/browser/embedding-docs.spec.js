// Runs the snippets of the guides and of docs/embedding.md as they stand.

import { examples } from "../examples.js";
import { expect, expectAccessible, playUntil, reduceMotion, test } from "./fixtures.js";

const [first, scripted, iframe] = examples("developers.md", "html");
const figures = [...examples("teachers.md", "html"), ...examples("embedding.md", "html")];
const [scriptTag] = first.split("\n");

async function show(page, site, markup, headers) {
  site.replies.set("post.html", { body: `<!doctype html>${markup}`, headers });
  await page.goto(`${site.url}post.html`);
}

test("the first snippet plays to a win, under the policy that the page gives", async ({
  page,
  site,
}) => {
  const [name, policy] = examples("embedding.md", "text")[0].trim().split(": ");
  await reduceMotion(page);
  await page.clock.install();
  await show(page, site, first, { [name]: policy });
  const board = page.locator("knight-search");
  await playUntil(board, "Found: the bomb is at 38,38");
  await expect(board).toHaveCSS("border-top-left-radius", "14px");
  const fetched = site.requests.filter((path) => path !== "/favicon.ico");
  expect(fetched).toEqual(["/some/repo/post.html", "/some/repo/knight-search.js"]);
});

test("the other snippets do what the page says", async ({ page, site }) => {
  const style = `<style>${examples("embedding.md", "css")[0]}</style>`;
  await show(page, site, [scriptTag, style, scripted, ...figures].join(""));
  const [first, ...boards] = await page.locator("knight-search").all();
  await expect(page.locator("#result")).toHaveText(/^won in \d jumps$/);
  await expect(first.locator('[part="caption"]')).toHaveCSS("font-style", "italic");
  await expect(page.getByRole("alert")).toHaveCount(0);

  const [game, marked, exercise, answered, picture, german, ...untested] = boards;
  expect(untested).toEqual([]);
  await expect(game).toContainText(/100 numbers.*7 turns left/s);
  await expect(game.getByRole("checkbox", { name: "Aids" })).toHaveCount(0);
  await expect(marked.locator("[slot]")).toBeVisible();
  await expect(exercise).toContainText(/Lower than 62.*Show an answer/s);
  await expect(answered).toContainText("Lower than 75: 24 of 50");
  await expect(picture.getByRole("button")).toHaveCount(0);
  await expect(german.getByRole("button", { name: "Springen" })).toBeVisible();
});

test("the teachers' link opens as the guide says", async ({ page, open }) => {
  await open(examples("teachers.md", "text")[0].trim().slice(1));
  await expect(page.getByRole("combobox", { name: "First strategy" })).toHaveValue("linear");
});

test("the players' log opens as the guide says", async ({ page, open }) => {
  await open("view=log");
  await page.locator("textarea").fill(examples("players.md", "text")[0]);
  await page.getByRole("button", { name: /A lot of jumps/ }).click();
  await expect(page.getByRole("button", { name: "The replay is ready" })).toBeVisible();
});

test("the site serves the manual, and every link in it leads somewhere", async ({ site }) => {
  const links = new Set([`${site.url}docs/reference.html`]);
  for (const link of links) {
    const [address, id] = link.split("#");
    const reply = await fetch(address);
    const text = await reply.text();
    expect([link, reply.status, !id || text.includes(`id="${id}"`)]).toEqual([link, 200, true]);
    const found = /docs\/.*html$/.test(address)
      ? text.matchAll(/<(?:a href|img src)="(?!http)([^"]+)/g)
      : [];
    for (const [, path] of found) links.add(new URL(path, address).href);
  }
  expect(links.size).toBeGreaterThan(20);
});

test("the manual is accessible on a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${site.url}docs/players.html`);
  await expectAccessible(page);
});

test("the iframe snippet plays, in the sandbox that the page gives @firefox", async ({
  page,
  site,
}) => {
  await show(page, site, iframe.replace("<iframe", '$& sandbox="allow-scripts allow-same-origin"'));
  await expect(page.frameLocator("iframe").locator("knight-search")).toContainText("Warmer");
});
