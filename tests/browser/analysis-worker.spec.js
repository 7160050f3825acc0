// How the analysis worker and its wasm reach a page. The other tests cover the sub-path.

import { readdirSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const HEAT_MAP = "size=9x9&step=0&view=heat-map";
const DONE = "Exact: every bomb played, 80 in all.";

const status = (page) => page.getByRole("region", { name: "Heat map" }).getByRole("status");

function replyForEach(site, pattern, reply) {
  for (const file of readdirSync("dist/site/assets").filter((name) => pattern.test(name)))
    site.replies.set(`assets/${file}`, reply);
}

test("the wasm works when it is served as application/octet-stream @firefox", async ({
  page,
  site,
  open,
}) => {
  replyForEach(site, /\.wasm$/, { headers: { "content-type": "application/octet-stream" } });
  await open(HEAT_MAP);
  await expect(status(page)).toHaveText(DONE);
  expect(site.requests.some((path) => site.replies.has(path.replace("/some/repo/", "")))).toBe(
    true,
  );
});

for (const [fault, pattern, reply, message] of [
  ["a missing wasm", /\.wasm$/, { status: 404 }, /Could not download \S+\.wasm \(HTTP 404\)/],
  ["a page in place of the wasm", /\.wasm$/, { body: "<html>" }, /The WebAssembly did not start/],
  ["a missing worker", /worker.*\.js$/, { status: 404 }, /its worker did not start/],
]) {
  test(`${fault} gets an accurate message, and another try can succeed`, async ({
    page,
    site,
    open,
  }) => {
    replyForEach(site, pattern, { ...reply, headers: { "cache-control": "no-store" } });
    await open("size=9x9&step=0");
    await page.getByRole("button", { name: "Review this game" }).click();
    await expect(page.getByRole("region", { name: "Review" })).toContainText(message);
    await open(HEAT_MAP);
    await expect(status(page)).toContainText(message);

    site.replies.clear();
    await page.getByRole("button", { name: "Try again" }).first().click();
    await expect(status(page)).toHaveText(DONE);
  });
}
