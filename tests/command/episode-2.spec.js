// Runs the bot of each step of episode-2.html, and checks what the page says about it.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { KNIGHT } from "../knight.js";

const PAGE = readFileSync("episode-2.html", "utf8");
const STEPS = [...PAGE.matchAll(/<section id="([\w-]+)">.*?<\/section>/gs)].map(([html, id]) => ({
  id,
  html,
  file: `examples/episode-2/${id}.py`,
}));
const NO_TIMEOUTS = ["--turn-ms=60000", "--first-turn-ms=60000"];

function judge({ file }, ...flags) {
  const args = ["judge", file, "--json", ...NO_TIMEOUTS, ...flags];
  return JSON.parse(spawnSync(KNIGHT, args, { encoding: "utf8", maxBuffer: 1e8 }).stdout);
}

const unindented = (code) => code.replace(/^ +/gm, "");
const scoreIn = (html, name) => Number(html.match(new RegExp(`data-score="${name}">(\\d+)`))[1]);

test("the page has a step for each of its six ideas", () => {
  expect(STEPS).toHaveLength(6);
});

for (const [index, step] of STEPS.entries()) {
  const previous = STEPS[index - 1];

  test(`the code shown for ${step.id} is new in its bot`, () => {
    const shown = step.html.match(/<pre><code>(.*?)<\/code>/s)[1];
    const code = unindented(shown.replaceAll("&lt;", "<").replaceAll("&gt;", ">"));
    const hasCode = ({ file }) => unindented(readFileSync(file, "utf8")).includes(code);
    expect(STEPS.findIndex(hasCode)).toBe(index);
    expect(step.html).toContain(`example=${step.id}"`);
  });

  test(`the scores of ${step.id} are those that the page claims`, () => {
    const tests = judge(step, "--variant=warmer-colder");
    expect([tests.won, tests.won + tests.lost]).toEqual([scoreIn(step.html, "tests"), 8]);
    const [hunt] = judge(step, "--hunt", "--level=ep2-lesser-jumps").hunts;
    expect([hunt.won, hunt.bombs]).toEqual([scoreIn(step.html, "bombs"), 224]);
  });

  test(`the figure for ${step.id} shows the games of the bots before and after it`, () => {
    const figure = step.html.match(/<knight-search[^>]*>/)[0];
    const attribute = (name) => figure.match(new RegExp(` ${name}="(.*?)"`))[1];
    const level = ["variant", "size", "start", "bomb", "turns"].map(
      (name) => `--${name}=${attribute(name)}`,
    );
    const jumpsOf = (bot) =>
      judge(bot, ...level)
        .games[0].jumps.map(({ x, y }) => `${x},${y}`)
        .join(";");
    const choices = [...step.html.matchAll(/name="jumps" value="(.*?)"/g)].map((each) => each[1]);
    expect(attribute("jumps")).toBe(jumpsOf(step));
    expect(choices).toEqual(previous ? [jumpsOf(previous), attribute("jumps")] : []);
  });
}

test("the last bot passes Submit, as the page claims", () => {
  const last = STEPS.at(-1);
  expect(STEPS.filter(({ html }) => html.includes('data-score="submit"'))).toEqual([last]);
  expect(judge(last, "--submit", "--variant=warmer-colder").chance).toBe(1);
});
