// Runs the snippets of docs/embedding.md as they stand.

import { examples } from "../examples.js";
import { expect, test } from "./fixtures.js";

const [
  first,
  picture,
  recorded,
  challenge,
  numbers,
  marked,
  exercise,
  scripted,
  iframe,
  ...untested
] = examples("embedding.md", "html");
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
  // Firefox reports it as an error when the policy keeps it from looking for the page's icon.
  await show(page, site, first, { [name]: `${policy}; img-src 'self'` });
  const board = page.locator("knight-search");
  await expect(board).toContainText("Found: the bomb is at 38,38", { timeout: 30_000 });
  await expect(board).toHaveCSS("border-top-left-radius", "14px");
  const fetched = site.requests.filter((path) => path !== "/favicon.ico");
  expect(fetched).toEqual(["/some/repo/post.html", "/some/repo/knight-search.js"]);
});

test("the other snippets do what the page says", async ({ page, site }) => {
  expect(untested).toEqual([]);
  const style = `<style>${examples("embedding.md", "css")[0]}</style>`;
  await show(
    page,
    site,
    [scriptTag, style, scripted, picture, recorded, challenge, numbers, marked, exercise].join(""),
  );
  const [first, ...boards] = await page.locator("knight-search").all();
  await expect(page.locator("#result")).toHaveText(/^won in \d jumps$/);
  await expect(first.locator('[part="caption"]')).toHaveCSS("font-style", "italic");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await expect(boards[0].getByRole("button")).toHaveCount(0);
  expect(await boards[1].evaluate(({ step, jumps }) => [step, jumps.length])).toEqual([2, 4]);
  await expect(boards[2].getByRole("checkbox", { name: "Aids" })).toHaveCount(0);
  await expect(boards[3]).toContainText(/100 numbers.*7 turns left/s);
  await expect(boards[4].locator("[slot]")).toBeVisible();
  await expect(boards[5].getByRole("button", { name: "Show an answer" })).toBeVisible();
});

test("the iframe snippet plays, in the sandbox that the page gives", async ({ page, site }) => {
  await show(page, site, iframe.replace("<iframe", '$& sandbox="allow-scripts allow-same-origin"'));
  await expect(page.frameLocator("iframe").locator("knight-search")).toContainText("Warmer");
});
