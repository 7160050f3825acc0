import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./fixtures.js";

const sample = (name) => readFileSync(`crates/judge/tests/data/logs/${name}.txt`, "utf8");

async function paste(page, open, text) {
  const board = await open("view=log");
  const panel = page.locator("knight-log");
  await panel.getByRole("textbox", { name: /console/ }).fill(text);
  const jumps = () => board.evaluate((game) => game.jumps.map(({ x, y }) => `${x},${y}`).join(" "));
  return { panel, jumps };
}

test("a console log asks for the size, and offers the level that fits", async ({ page, open }) => {
  const { panel, jumps } = await paste(page, open, sample("console"));
  await expect(panel).toContainText("The log does not give the size.");
  await expect(panel).toContainText("Lines understood: 24. Skipped: 0");
  await expect(panel.getByRole("row", { name: /^12 / })).toContainText("jump 1 to 3,4");
  await expectAccessible(page);

  await panel.getByLabel("Size").pressSequentially("4 x 9");
  await page.keyboard.press("Enter");
  await expect.poll(jumps).toBe("3,4 3,6 3,7");
  await panel.getByRole("button", { name: "It did" }).click();
  await expect(page).toHaveURL(/size=4x9.*bomb=3,7&turns=100/);

  await panel.getByRole("button", { name: /A lot of jumps/ }).click();
  await expect(page).toHaveURL(/size=4x8.*bomb=3,7&turns=40/);

  await page.reload();
  await expect(panel.getByRole("button", { name: /A lot of jumps/, pressed: true })).toBeVisible();
  await panel
    .getByRole("textbox", { name: /console/ })
    .fill(sample("console").replace("(2,3)", "(2, 3)"));
  await expect(panel).toContainText("The log does not give the size.");
});

test("a transcript replays at once, and a conflict in it is named by its line", async ({
  page,
  open,
}) => {
  const { panel, jumps } = await paste(page, open, sample("transcript"));
  await expect.poll(jumps).toBe("3,5 4,5 4,15 4,10");
  await panel.getByRole("textbox", { name: /console/ }).fill(`${sample("transcript")}SAME`);
  await expect(panel.getByRole("status")).toContainText('Line 12, "SAME": SAME contradicts');
});

test("a failure is explained, and debug lines stand beside their turns", async ({ page, open }) => {
  const { panel } = await paste(page, open, sample("invalid-input"));
  await expect(page.locator("knight-turns")).toBeHidden();
  await panel.getByRole("button", { name: /A lot of jumps/ }).click();
  await expect(page.getByRole("region", { name: "Review" })).toContainText('printed "False"');
  await expect(page.getByRole("list", { name: "Turns" }).locator("li").first()).toContainText(
    "rows 4 to 7",
  );
});

test("markup in a log stays text, and the example is a game", async ({ page, open }) => {
  const { panel, jumps } = await paste(page, open, "<img src=x> <b>He</b> is on window (2,3)");
  await expect(panel.getByRole("table")).toContainText("<img src=x> <b>He</b>");
  await expect(panel.locator("img, b")).toHaveCount(0);

  await panel.getByRole("textbox", { name: /console/ }).clear();
  await panel.getByRole("button", { name: "Try an example" }).click();
  await panel.getByRole("button", { name: /A lot of jumps/ }).click();
  await expect.poll(jumps).toBe("3,4 3,6 3,7");
});

test("a log of megabytes is refused, and never enters the text field whole @firefox", async ({
  page,
  open,
}) => {
  await open("view=log");
  const field = page.locator("textarea");
  await field.evaluate((field) => {
    const data = "3 5\nWARMER\n".repeat(500_000);
    field.dispatchEvent(
      new InputEvent("beforeinput", { data, inputType: "insertFromPaste", cancelable: true }),
    );
  });
  await expect(page.getByText("longer than 1,000,000 bytes")).toBeVisible();
  expect((await field.inputValue()).length).toBeLessThanOrEqual(50_000);
  await page.getByRole("button", { name: "Clear it" }).click();
  await expect(field).toHaveValue("");
});
