import pyodide from "pyodide/package.json" with { type: "json" };
import { BISECT, OPEN, test } from "./bot-panel.js";
import { expect, expectAccessible } from "./fixtures.js";

// Firefox reports a bot's own failures, and what its sandbox blocks, as errors of the page.
test.use({ expectedErrors: /^late$|settings blocked .*reached/ });

const CACHED = `import functools
@functools.lru_cache(None)
def depth(n): return n and depth(n - 1) + 1`;

/** Each level goes through the interpreter's C code, and so takes the browser's own stack. */
const DEEP = `import sys
sys.setrecursionlimit(10**6)
def depth(n): return n and max(map(depth, [n - 1]))`;

test("the editor and the runtimes load only when they are needed", async ({
  open,
  openBot,
  site,
}) => {
  const loaded = (pattern) => site.requests.some((path) => pattern.test(path));
  await open();
  expect(loaded(/\/your-bot-|pyodide/)).toBe(false);
  const bot = await openBot();
  await bot.run();
  await expect(bot.results).toContainText("Pass");
  expect([loaded(/\/your-bot-/), loaded(/pyodide/), site.misses]).toEqual([true, false, []]);
});

test("all official levels fill a table whose rows open their replays", async ({
  page,
  openBot,
}) => {
  const bot = await openBot();
  await bot.run(BISECT, "Test my bot");
  await expect(bot.panel).toContainText("Passed 7 of 7 tests.");
  await bot.results.first().getByRole("link", { name: "A lot of jumps" }).click();
  await expect.poll(bot.jumps).toBe("3,5 3,6 3,7");
  await expect(bot.notes).toHaveText([
    "heard DR { top: 4 }",
    /heard D { top: 6 }/,
    /heard D { top: 7 }/,
  ]);
  await expectAccessible(page);
});

test("mistakes are named, and a bot's markup stays text @firefox", async ({ page, openBot }) => {
  const bot = await openBot();
  const cases = [
    ['console.log("<img src=x>");', 'printed "<img src=x>", which looks like debug text'],
    ["readline();", "read more input before it printed a jump"],
    ["print(3, 4);", "exited before the game was over"],
    ["process.exit(3);", "exited with status 3"],
    ["\n\nlet let = ;", "threw an error at line 3: SyntaxError"],
    ['\n(async () => { await 0; throw new Error("late"); })();', "at line 2: Error: late"],
    ['\nrequire("fs");', /imported "fs" at line 2, .* knight judge/],
    ['\nimport os from "node:os";', /imported "node:os" at line 2, .* knight judge/],
    ['console.error("<b>bold</b>");\nnull.x;', "threw an error at line 2: TypeError"],
  ];
  for (const [code, message] of cases) {
    await bot.run(OPEN + code);
    await expect(bot.panel).toContainText(message);
  }
  await expect(bot.notes).toContainText("<b>bold</b>");
  await expect(page.locator("main img, main b")).toHaveCount(0);
  await bot.press("Go to line 2");
  await expect(bot.panel.locator(".cm-activeLine")).toHaveText("null.x;");
  await expectAccessible(page);
});

test("a slow turn gets a warning, and the game goes on", async ({ openBot }) => {
  const bot = await openBot();
  const wait = "for (const end = Date.now() + 200; Date.now() < end; );";
  await bot.run(`${OPEN} print(3, 4); readline(); ${wait} print(3, 7);`);
  await expect(bot.results).toContainText(/Pass.*ms, slow/s);
  await expect(bot.notes.last()).toContainText("over CodinGame's 150 ms");
});

test("an endless loop or a flood is stopped, and the turns so far still show @firefox", async ({
  page,
  openBot,
}) => {
  const bot = await openBot();
  const firstTurn = `${OPEN} print(3, 4); readline();`;
  await bot.run(`${firstTurn} console.error("so far"); for (;;);`);
  await expect(bot.panel).toContainText("In turn 2 the bot gave no answer within 5,000 ms");
  await expect(page.locator("knight-turns li").last()).toContainText(/no jump.*so far/s);
  expect(await bot.jumps()).toBe("3,4");

  await bot.run(`${firstTurn} for (;;) try { console.error("more ".repeat(20)); } catch {}`);
  await expect(bot.panel).toContainText("more than 1,000,000 bytes to standard error");
  expect(await bot.jumps()).toBe("3,4");

  await bot.write("for (;;);");
  await bot.press("Test my bot");
  await bot.press("Stop");
  await expect(bot.panel).toContainText("Stopped.");
  await expect(bot.panel.getByRole("button", { name: "Test my bot" })).toBeFocused();
  await bot.run(BISECT);
  await expect(bot.results).toContainText("Pass");
});

test("a bot reaches neither the page, nor its storage, nor the network @firefox", async ({
  openBot,
  site,
}) => {
  const bot = await openBot();
  const address = JSON.stringify(`${site.url}reached`);
  await bot.run(`${OPEN}
    const attempts = {
      page: () => parent.document,
      storage: () => localStorage.length,
      database: () => globalThis.indexedDB.open("bot"),
      caches: () => globalThis.caches.open("bot"),
      fetch: () => fetch(${address}, { mode: "no-cors" }),
      import: () => import(${address}),
      request() {
        const request = new XMLHttpRequest();
        request.open("GET", ${address}, false);
        request.send();
      },
    };
    for (const [name, attempt] of Object.entries(attempts)) {
      try {
        const result = attempt();
        if (result instanceof Promise) result.catch(() => {});
        else console.error("reached", name);
      } catch {}
    }
    console.error("origin", globalThis.origin);
    for (const end = Date.now() + 300; Date.now() < end; );
    print(3, 7);`);
  await expect(bot.results).toContainText("Pass");
  await expect(bot.notes).toHaveText("origin null");
  expect(site.requests.filter((path) => path.includes("reached"))).toEqual([]);
});

test("the hunt finds the bombs that beat a bot which passes the level", async ({
  page,
  openBot,
}) => {
  const bot = await openBot();
  // It never looks at the top row. `games` would pass 1 if one game's globals reached the next.
  const flawed = `games = (globalThis.games ?? 0) + 1; if (games > 1) throw 0;
    ${BISECT.replace("[0, width - 1, 0,", "[0, width - 1, 1,").replace("(top + bottom) >> 1", "(top + bottom + 1) >> 1")}`;
  await bot.run(flawed);
  await expect(bot.results).toContainText("Pass");
  await bot.run(undefined, "Hunt for a loss");
  await expect(bot.panel).toContainText("Won against 27 of 31 bombs (87%). That is every");
  const lost = bot.panel
    .getByRole("group", { name: "Bombs that beat the bot" })
    .getByRole("button");
  await expect(lost).toHaveText(["0,0", "1,0", "2,0", "3,0"]);
  await expect(bot.results.getByRole("link")).toHaveAttribute("href", /bomb=0,0.*jumps=/);
  await expect.poll(bot.jumps).toMatch(/0,1$/);
  await expectAccessible(page);
  await bot.run(undefined, "3,0");
  await expect(bot.results.first()).toContainText(/Bomb 3,0.*Fail/s);
});

test("a hunt shows the turns before a hang", async ({ openBot }) => {
  const bot = await openBot("variant=directional&size=1x4&step=0");
  await bot.run(
    `${OPEN} print(0, 1); readline(); print(0, 2); readline(); for (;;);`,
    "Hunt for a loss",
  );
  await expect(bot.panel).toContainText(/2 of 3 bombs.*In turn 3 the bot gave no answer/s);
  await expect.poll(bot.jumps).toBe("0,1 0,2");
});

const LIBRARIES = `import dataclasses, decimal, enum, heapq, logging, random, statistics, typing
@dataclasses.dataclass
class Window:
    y: typing.Optional[int]
logging.getLogger("bot").warning(enum.Enum("Hint", "U D").D)
rows = heapq.nsmallest(2, random.sample([35, 37, 50], 3))
print(0, Window(decimal.Decimal(statistics.mean(rows))).y)`;

test("Python runs from the site's own files @firefox", async ({ page, openBot, site }) => {
  test.slow();
  const bot = await openBot();
  const library = `pyodide-${pyodide.version}/python_stdlib.zip`;
  site.replies.set(library, { status: 503 });
  await bot.panel.getByLabel("Language").selectOption("Python");
  await expect(bot.panel).toContainText(/Python is a download of up to \d+ MB/);
  await expect.poll(() => site.requests.some((path) => path.endsWith(library))).toBe(true);
  await bot.run();
  await expect(bot.panel).toContainText("Could not download python_stdlib.zip (HTTP 503).");
  site.replies.clear();

  await bot.run(undefined, "Test my bot");
  await expect(bot.panel).toContainText("Passed 3 of 7 tests.");
  await expect(bot.notes.first()).toContainText("At 0 1 the hint is D");
  const firstTurn = page.locator("knight-turns li").first();
  await firstTurn.getByRole("button").first().click();
  await expect(firstTurn.locator(".values")).toHaveText("width=1 height=80 turns=6 x=0 y=2");

  const cases = [
    ["import sys\nfor _ in range(4): sys.stdin.readline()\nsys.stdout.write('0 36\\n')", "Pass"],
    ["lines = open(0)\nnext(lines)\nprint(0, 36)", "Pass"],
    ["input()\nprint(0, 72 / 2)", '"36.0" is not an integer'],
    ["print(lines)", "at line 1: NameError"],
    ["def half(n):\n    return n // 0\nhalf(1)", "at line 2: ZeroDivisionError"],
    ["x = 1\nif x\n", "at line 2: SyntaxError"],
    ["import math\nimport numpy as np", /imported "numpy" at line 2, .* knight judge/],
    ["import math, fractions\nmath.used = fractions.Fraction.used = 1\nprint(0, 36)", "Pass"],
    [
      "import math, fractions\nprint(0, 36 + hasattr(math, 'used') + hasattr(fractions.Fraction, 'used'))",
      "Pass",
    ],
    [LIBRARIES, "Pass"],
    [`${LIBRARIES}\n# The second game finds them as whole as the first did.`, "Pass"],
    ["rows = bytes(780 * 2**20)\nprint(0, 36)", "took more than the 768 MB of memory"],
    ["exit(4)", "exited with status 4"],
    [`${CACHED}\nprint(0, depth(500) - 464)`, "Pass"],
  ];
  for (const [code, message] of cases) {
    await bot.run(code);
    await expect(bot.panel).toContainText(message);
  }

  // Each game that had to be stopped from outside would start Python again.
  const stubborn =
    "while True:\n  try:\n    try: print(0, 36); input()\n    except: pass\n  except: pass";
  await bot.run(stubborn);
  let starts = 0;
  page.on("frameattached", () => starts++);
  await bot.run(undefined, "Hunt for a loss");
  await expect(bot.panel).toContainText("1 of 79 bombs");
  expect(starts).toBe(0);

  // This comes last, since it costs the interpreter.
  await bot.run(`${DEEP}\ndepth(100_000)`);
  await expect(bot.panel).toContainText(/RecursionError|deeper than a browser's stack allows/);
  expect(starts).toBe(0);
  expect(site.misses).toEqual([]);
});

test("Python is CodinGame's version", async ({ openBot }) => {
  const bot = await openBot();
  await bot.panel.getByLabel("Language").selectOption("Python");
  // From 3.12 on the sum is exact, and the quotes may be nested.
  await bot.run("print(3, 7 + int(sum([0.1] * 10)))");
  await expect(bot.results).toContainText("Pass");
  await bot.run('d = {"x": 3}\nprint(f"{d["x"]} 7")');
  await expect(bot.panel).toContainText("SyntaxError");
});

test("private fields are recorded, in a source with no final newline", async ({
  page,
  openBot,
}) => {
  const bot = await openBot();
  await bot.run(`${OPEN} class Box { #top = 4 } const box = new Box(); print(3, 7) // end`);
  const firstTurn = page.locator("knight-turns li").first();
  await firstTurn.getByRole("button").first().click();
  await expect(firstTurn.locator(".values")).toContainText("box.#top=4");
});

test("a bot that hangs in turn 1 of two games is not played further", async ({ openBot }) => {
  const bot = await openBot();
  await bot.run("for (;;);", "Test my bot");
  await expect(bot.results.getByText("Fail")).toHaveCount(2);
});
