// The one file that `npm run release` makes, alone in a folder, on a machine with only a C++ compiler.

import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import which from "which";
import { test as base, expect, expectAccessible } from "../browser/fixtures.js";
import { save, startServing } from "./serving.js";

const BISECT = readFileSync(new URL("bisect.cpp", import.meta.url), "utf8");
const PATIENT = ["--turn-ms=60000", "--first-turn-ms=60000"];

/** This bot never jumps to the last column of a building that is 4 wide. */
const FLAWED = BISECT.replace("right = width - 1", "right = width - 1 - (width == 4)");

// One worker runs them all, so that the file is made once.
base.describe.configure({ mode: "default" });
base.skip(process.platform === "win32", "The bare path is made of links to a Unix compiler");
base.beforeAll(() => {
  base.setTimeout(600_000);
  const target = process.env.CARGO_TARGET_DIR ?? "target";
  const env = {
    ...process.env,
    // Unoptimised, it compiles in seconds.
    CARGO_PROFILE_DEV_OPT_LEVEL: "0",
    // It shares the dependencies of the program that other tests run, and must not replace that.
    CARGO_BUILD_BUILD_DIR: target,
    CARGO_TARGET_DIR: join(target, "download"),
  };
  execFileSync(process.execPath, ["scripts/release.js", "--site=dist/site", "--profile=dev"], {
    env,
  });
});

const test = base.extend({
  player: async ({ page }, use) => {
    const home = mkdtempSync(join(tmpdir(), "player-"));
    const [cwd, PATH] = [join(home, "downloads"), join(home, "bin")];
    for (const folder of [cwd, PATH]) mkdirSync(folder);
    for (const tool of ["g++", "as", "ld"]) symlinkSync(which.sync(tool), join(PATH, tool));
    const knight = join(cwd, "knight");
    copyFileSync("build/release/knight", knight);
    const options = { cwd, env: { PATH } };
    const servers = [];
    await page.emulateMedia({ reducedMotion: "reduce" });
    await use({
      knight,
      save: (text) => save(join(cwd, "bot.cpp"), text),
      run: (...args) => spawnSync(knight, args, { ...options, encoding: "utf8" }),
      async serve(...args) {
        servers.push(await startServing(knight, args, options));
        return servers.at(-1);
      },
    });
    await Promise.all(servers.map(({ stop }) => stop()));
    rmSync(home, { recursive: true });
  },
});

function locators(page) {
  const panel = page.locator("knight-bot");
  const board = page.locator("knight-search").first();
  return {
    panel,
    notes: page.locator("knight-turns li .note"),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    tab: (name) => page.locator(".masthead").getByText(name, { exact: true }).click(),
    jumps: () => board.evaluate((game) => game.jumps.map(({ x, y }) => `${x},${y}`).join(" ")),
  };
}

test("it judges a C++ bot, and serves every tab, Python included", async ({ page, player }) => {
  player.save(BISECT);
  const judged = player.run("judge", ...PATIENT, "bot.cpp");
  expect(judged.stdout + judged.stderr).toContain("Won 7 of 7 games.");
  if (process.platform === "linux") {
    const linking = spawnSync("ldd", [player.knight], { encoding: "utf8" });
    expect(linking.stdout + linking.stderr).toMatch(/statically linked|not a dynamic executable/);
  }

  const { address } = await player.serve();
  const failures = [];
  page.on("response", (response) => response.status() < 400 || failures.push(response.url()));
  const { panel, press, tab, jumps } = locators(page);
  await page.goto(`${address}#level=ep1-a-lot-of-jumps`);
  await expect.poll(jumps).toMatch(/3,7$/);
  for (const name of ["Play", "Hide"]) {
    await tab(name);
    await expect(page.locator(`main.${name.toLowerCase()} knight-search canvas`)).toBeVisible();
  }
  await page.goto(`${address}#level=ep1-a-lot-of-jumps&view=compare`);
  await expect(page.locator("knight-ranking")).toContainText("Every bomb was played.");
  await tab("Your bot");
  await expect(panel).toContainText(/knight serve bot\.cpp.*download knight/i);
  await panel.getByLabel("Language").selectOption("Python");
  await press("Run this level");
  await expect(panel.getByRole("table")).toContainText("Pass", { timeout: 80_000 });
  await page.goto(`${address}tutorial.html`);
  await expect(page.locator("knight-search canvas").first()).toBeVisible();
  expect(failures).toEqual([]);

  const notices = await (await page.request.get(`${address}NOTICES.txt`)).text();
  for (const name of [
    "pyodide",
    "clap",
    "hyper",
    "tokio",
    "notify-debouncer-mini",
    "rust-embed",
    "The Rust standard",
  ]) {
    expect(notices).toContain(`\n${name} `);
  }
  expect(notices).not.toMatch(/\b(undefined|null)[.)]/);
});

test("each save shows with no click, and the bot runs, hunts and compares", async ({
  page,
  player,
}) => {
  player.save(BISECT);
  const server = await player.serve(...PATIENT, "bot.cpp");
  const { origin, port, searchParams } = new URL(server.address);
  const { panel, notes, press, tab, jumps } = locators(page);
  const codeKey = "shadows-of-the-knight.bot.v1.warmer-colder.javascript";
  await page.goto(`${origin}/NOTICES.txt`);
  await page.evaluate((key) => localStorage.setItem(key, "// my own"), codeKey);

  await test.step("the first run finds the episode", async () => {
    await page.goto(server.address);
    await expect(panel).toContainText(/This bot plays Episode 1.*Passed 7 of 7 tests/s);
    await page.goto(`${origin}/#level=ep1-a-lot-of-jumps&view=bot`);
    await press("Run this level");
    await expect.poll(jumps).toBe("3,5 3,6 3,7");
    await expect(notes.first()).toContainText("heard DR");
    const [name, state] = await Promise.all(
      ["bot.cpp", "Ready"].map((text) => panel.getByText(text, { exact: true }).boundingBox()),
    );
    expect(state.x).toBeGreaterThanOrEqual(name.x + name.width);
  });

  await test.step("a compile error keeps the last result", async () => {
    player.save(BISECT.replace("int main", "<b>nonsense</b> main"));
    await expect(panel.getByRole("alert")).toContainText(/does not compile.*<b>nonsense<\/b>/s);
    await expect(panel).toContainText("These results are for the last version that compiled");
    await expect(panel.locator(".old")).toContainText("Pass");
    expect(await jumps()).toBe("3,5 3,6 3,7");
    await expectAccessible(page);
    await page.reload();
    await expect(panel).toContainText("These results are for the last version that compiled");
    await expect(panel.locator(".old")).toContainText("Pass");
  });

  await test.step("a flaw is reviewed and hunted", async () => {
    player.save(FLAWED);
    await expect(panel.getByRole("table").first()).toContainText("Fail");
    await expect(panel.getByRole("alert")).toHaveCount(0);
    await expect(page.locator("knight-turns .remark").first()).toBeVisible();
    await press("Hunt for a loss");
    await expect(panel).toContainText("Won against 23 of 31 bombs");
  });

  await test.step("Compare and the heat map follow a save", async () => {
    await tab("Compare");
    await page.getByRole("combobox", { name: "First strategy" }).selectOption("your bot");
    const map = page.locator("knight-heat-map");
    await expect(map).toContainText("8 lost");
    player.save(BISECT);
    await expect(map).toContainText("none lost");
    await expect(page.getByRole("row", { name: /your bot/ })).toContainText("100%");
    await page.goBack();
    await tab("Your bot");
    await expect(panel).toContainText("Won against 31 of 31 bombs");
  });

  await test.step("after a reload it still runs, and no link has the token", async () => {
    await page.reload();
    await expect(panel).toContainText(/Passed \d of \d tests/);
    await press("Share");
    await expect(page.getByRole("dialog")).toContainText("its links and snippets work only there");
    const texts = await page.evaluate(() => [
      location.href,
      document.body.innerHTML,
      ...[...document.querySelectorAll("a, input, textarea")].map(
        (each) => each.href ?? each.value,
      ),
    ]);
    expect(texts.filter((text) => text.includes(`${origin}/`)).length).toBeGreaterThan(8);
    expect(texts.filter((text) => text.includes(searchParams.get("token")))).toEqual([]);
    await page.keyboard.press("Escape");
  });

  await test.step("a second tab needs no token in its address", async () => {
    const second = await page.context().newPage();
    await second.goto(`${origin}/#level=ep1-tower&view=bot`);
    await expect(locators(second).panel).toContainText("Passed 7 of 7 tests");
    await second.close();
  });

  await test.step("with no bot served, the editor is back with the visitor's code", async () => {
    await server.stop();
    await expect(panel.getByRole("alert")).toContainText("The server has stopped.");
    await player.serve(`--port=${port}`);
    await page.goto(`${origin}/index.html#level=ep2-tower&view=bot`);
    await expect(panel.getByRole("textbox")).toHaveText("// my own");
  });
});

test("the page's verdict on a process is that of knight judge", async ({ page, player }) => {
  const { panel, notes } = locators(page);
  const open = "read size; read turns; read start; read hint; echo 3 5; read hint;";
  const flood = "i=0; while [ $i -lt 2000 ]; do echo é$i >&2; i=$((i+1)); done";
  for (const [script, limit] of [
    [`${flood}; kill -SEGV $$`, 60_000],
    ["read more", 300],
    ["exec >&-; read more", 60_000],
  ]) {
    const limits = [`--turn-ms=${limit}`, "--first-turn-ms=60000"];
    const bot = [...limits, "--", "/bin/sh", "-c", `${open} ${script}`];
    const { stdout } = player.run("judge", "--json", "--level=ep1-a-lot-of-jumps", ...bot);
    const [{ message, debug }] = JSON.parse(stdout).games;
    const { address } = await player.serve(...bot);
    await page.goto(address.replace("#", "#level=ep1-a-lot-of-jumps&"));
    await expect(panel).toContainText("Passed 0 of 7 tests.");
    await expect(panel).toContainText(message);
    for (const text of debug.filter(Boolean)) await expect(notes.last()).toContainText(text);
  }
});
