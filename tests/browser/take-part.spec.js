import { picture, pixelOf } from "./board.js";
import { expect, expectAccessible, playUntil } from "./fixtures.js";
import { SCRIPT, test } from "./host.js";

const PLAY = "variant=directional&size=12x9&start=1,1&bomb=8,6&mode=play";
const jumpsOf = (board) => () =>
  board.evaluate(({ jumps }) => jumps.map(({ x, y }) => `${x},${y}`));

test("a whole game by click, keys and typing, with a preview and undo @firefox", async ({
  page,
  open,
}) => {
  const board = await open(PLAY);
  const { x, y } = await pixelOf(board, "6,4");
  await page.mouse.move(x, y);
  await expect(board).toContainText("A jump to 6,4 may win, or leaves: Up 2 · Up and right 10");
  await page.mouse.click(x, y);
  await expect(board).toContainText("Down and right: 20 of 70 windows are left.");

  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await board.locator("canvas").press(key);
  await expect.poll(jumpsOf(board)).toEqual(["6,4", "7,5"]);
  await board.getByLabel("Undo").click();

  const field = board.getByLabel("Window to jump to");
  await field.fill("8.5, 6");
  await field.press("Enter");
  await expect(board).toContainText("“8.5, 6” is not a window");
  await field.fill("(8, 6)");
  await field.press("Enter");
  await expect(board).toContainText("Won in 2 jumps of the 100 allowed. This game had help.");
});

test("the aids can be switched off and on again", async ({ open }) => {
  const board = await open("size=30x20&mode=play&jumps=17,3;5,11");
  await board.getByLabel("Aids").uncheck();
  await board.locator("canvas").press("ArrowRight");
  await expect(board).toContainText("Aiming at 6,11.");
  await expect(board.getByText("Finish for me")).toBeHidden();

  await board.getByLabel("Aids").check();
  await expect(board.getByText("Finish for me")).toBeVisible();
});

test("the aids suggest a jump and finish the game", async ({ page, open }) => {
  await page.clock.install();
  const board = await open("size=30x20&mode=play&jumps=17,3;5,11");
  await board.getByText("Show me a good jump").click();
  await expect(board).toContainText("A jump to");
  await board.getByRole("button", { name: "Jump", exact: true }).click();
  await expect.poll(jumpsOf(board)).toHaveLength(3);
  await board.getByText("Finish for me").click();
  await playUntil(board, "Won in");
});

test("two bombs that gave the same hints look and read the same", async ({ page, open }) => {
  const seen = [];
  for (const bomb of ["700,650", "950,990"]) {
    await page.goto("about:blank");
    const board = await open(`size=1000x1000&mode=play&jumps=999,0;999,999&bomb=${bomb}`);
    await page.getByRole("button", { name: "Customise" }).click();
    await expect(page).toHaveURL(/bomb=secret-/);
    await board.getByText("Show me a good jump").click();
    const text = await board.evaluate(({ shadowRoot }) =>
      shadowRoot.innerHTML.replace(/<!--.*?-->/g, ""),
    );
    seen.push([await picture(board), text, await page.locator("main").innerText()]);
  }
  expect(seen[0]).toEqual(seen[1]);
});

test("an impossible answer leads to the one that slipped, and on from there", async ({
  page,
  open,
}) => {
  const board = await open("variant=directional&size=8x1&mode=hide&hints=R,L,R");
  await board.getByLabel("Right", { exact: true }).click();
  await expect(board).toContainText("No lit window fits “Right”");
  await board.getByLabel("Your window").fill("6");
  await expect(board).toContainText("At jump 1 you said “Left”, but for 6,0 it was “Right”.");
  await expectAccessible(page);
  await board.getByRole("button", { name: "Resume from jump 1" }).click();
  await expect.poll(jumpsOf(board)).toEqual(["4,0", "6,0"]);
  await board.getByLabel("Take back the last answer").click();
  await expect.poll(jumpsOf(board)).toEqual(["4,0", "2,0", "3,0"]);
});

test.describe("when the hidden bomb is not found", () => {
  const answer = async (board, ...labels) => {
    for (const label of labels) await board.getByLabel(label, { exact: true }).click();
  };

  test("the wrong answer can be found, and the Tower is not blamed", async ({ page, open }) => {
    const board = await open("level=ep1-tower&mode=hide");
    await answer(board, "Down", "Up", "Down", "Down", "Down", "Down", "Down");
    await expect(board).toContainText(/turns ran out.*Enter your window to check your answers/);
    await expect(board.locator("canvas")).toBeFocused();
    const review = page.getByRole("region", { name: "Review" });
    await expect(review.getByRole("status")).toContainText("one wrong answer is enough");
    await expect(review.getByRole("status")).not.toContainText("No strategy");

    await board.getByLabel("Your window").fill("70");
    await expect(board).toContainText("At jump 1 you said “Up”, but for 0,70 it was “Down”.");
    await expectAccessible(page);
    await board.getByRole("button", { name: "Resume from jump 1" }).click();
    await expect.poll(jumpsOf(board)).toHaveLength(2);
    await expect(board.getByLabel("Your window")).toBeHidden();
  });

  test("guess the number checks every answer, the last one too", async ({ embed }) => {
    const board = await embed(
      `${SCRIPT}<knight-search numbers size="16x1" turns="2" mode="hide" hints="higher"></knight-search>`,
    );
    await answer(board, "Higher", "Higher");
    await expect(board).toContainText("Enter your number to check your answers.");
    for (const [number, sentence, canGoOn] of [
      ["3", "At guess 1 you said “Higher”, but for 3 it was “Lower”.", true],
      ["10", "At guess 2 you said “Higher”, but for 10 it was “Lower”.", true],
      ["12", "At guess 2 you said “Higher”, but for 12 it was “Found it”.", true],
      ["14", "Every answer was true for 14, so you win.", false],
      ["16", "16 is not among the numbers 0 to 15.", false],
    ]) {
      await board.getByLabel("Your number").fill(number);
      await expect(board).toContainText(sentence);
      await expect(board.getByRole("button", { name: "Resume" })).toBeEnabled({ enabled: canGoOn });
    }
  });

  test("a click names the window, also after a jump outside", async ({ page, open }) => {
    const board = await open("size=9x9&start=0,0&mode=hide&jumps=8,0;9,9&hints=W");
    await expect(board).toContainText(/outside the building.*Enter your window/);
    const { x, y } = await pixelOf(board, "1,5");
    await page.mouse.click(x, y);
    await expect(board).toContainText("At jump 1 you said “Warmer”, but for 1,5 it was “Colder”.");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  for (const [mode, colorScheme] of [
    ["watch", "light"],
    ["watch", "dark"],
    ["play", "light"],
    ["hide", "dark"],
  ]) {
    test(`${mode} mode in ${colorScheme} fits, announces turns and passes axe`, async ({
      page,
      open,
    }) => {
      await page.emulateMedia({ colorScheme });
      const board = await open(`variant=directional&size=12x9&mode=${mode}&step=1`);
      await expect(board.locator("[aria-live=polite]")).toContainText("windows");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        360,
      );
      await expectAccessible(page);
    });
  }
});
