// The tabs, their games and their links.

import { readFileSync } from "node:fs";
import { Game, gameAt, officialLevels, viewOf } from "../../www/element/engine/core";
import { seek, shownStep } from "../../www/element/store/game";
import { answer, jump, setAids } from "../../www/element/store/moves";
import { chooseVariant } from "../../www/playground/state/bot";
import { choosePlayer, longerState, stateOn, updateBoth } from "../../www/playground/state/compare";
import { chooseLevel, chooseTab, editLevel, startNewGame } from "../../www/playground/state/level";
import { openLink, pageLink } from "../../www/playground/state/link";
import { TABS, tabOf, toggleLayer } from "../../www/playground/state/page";
import { askForReview, reviewStatus, showBetterJump } from "../../www/playground/state/review";
import { hintFor } from "../hints.js";
import { english } from "./messages.js";
import { at, bombIn, expect, test, visit } from "./visitor.js";

const CHALLENGE = "level=ep2-more-windows&mode=play";
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

test("jumps in Play and a typed bomb in Watch outlast a visit to every tab, and a reload", () => {
  const visitor = visit("size=30x20&step=0");
  visitor.does(editLevel, "bomb", "7,7", 1).does(chooseTab, "play", 2);
  visitor.plays(jump, at("1,1")).plays(jump, at("2,2")).plays(setAids, false);
  for (const tab of TABS) visitor.does(chooseTab, tab, 3);
  visitor.reloads(pageLink(visitor.page));
  expect(visitor.does(chooseTab, "play", 4).jumps).toEqual(["1,1", "2,2"]);
  expect(visitor.state.hasAids).toBe(false);
  expect(visitor.does(chooseTab, "watch", 5).view.bomb).toEqual(at("7,7"));
});

test("the second strategy is in the link, and both boards step by the longer game", () => {
  const visitor = visit("level=ep2-lesser-jumps&bomb=4,11&view=compare");
  const { page } = visit(pageLink(visitor.does(choosePlayer, "second", "mirror").page));
  expect(viewOf(stateOn(page, "second").game).strategy).toBe("mirror");
  expect(longerState(page).game).toBe(stateOn(page, "second").game);
});

test("no other tab gets the bomb of a challenge", () => {
  for (const tab of ["watch", "hide", "compare", "bot"]) {
    const visitor = visit(CHALLENGE).does(chooseTab, tab, 1);
    expect([visitor.view.width, visitor.view.bombKind === "fixed"]).toEqual([50, false]);
    expect(visitor.does(chooseTab, "play", 2).view.isHelped).toBe(false);
  }
});

test("a level that is chosen in Play does not hide the bomb that Watch shows for it", () => {
  const visitor = visit().does(chooseTab, "play", 0);
  const [small, other] = officialLevels("directional");
  for (const seed of SEEDS) {
    visitor
      .does(chooseLevel, new Game(other.params), seed)
      .does(chooseLevel, new Game(small.params), seed);
    expect(bombIn(visitor.game)).not.toBe(small.params.bomb);
    expect(visitor.view.isHelped).toBe(false);
  }
});

for (const [param, text] of Object.entries({ turns: "20", size: "20x30", start: "48,41" })) {
  test(`${param}=${text} after a loss gives a new bomb, and no message`, () => {
    const visitor = visit(`${CHALLENGE}&jumps=-1,-1`);
    visitor.does(editLevel, param, text, 1);
    expect([visitor.view.problems, visitor.view.bomb, visitor.jumps]).toEqual([[], null, []]);
    expect(visitor.game.params("resume")[param]).toBe(text);
    expect(bombIn(visitor.game)).toMatch(/^(?!48,41)\d+,\d+$/);
  });
}

test("a bomb that was on show in another game is no help in a challenge", () => {
  const watched = visit("level=ep2-more-windows").does(openLink, CHALLENGE);
  const lost = visit(`${CHALLENGE}&jumps=-1,-1`).does(openLink, CHALLENGE);
  expect([watched, lost].map(({ view }) => view.isHelped)).toEqual([false, false]);
});

test("a mistake in a field is named, and the game stays", () => {
  const visitor = visit(CHALLENGE).plays(jump, at("1,1"));
  visitor.does(editLevel, "size", "big", 1);
  expect(visitor.reads(tabOf(visitor.page).typo.message)).toContain("“big” is not a size");
  visitor.does(editLevel, "size", "50 × 50", 2);
  expect([tabOf(visitor.page).typo, visitor.jumps]).toEqual([undefined, ["1,1"]]);
});

test("a start and a bomb that a smaller size shuts out make way, and the page says so", () => {
  const { view, state } = visit("level=ep2-more-windows").does(editLevel, "size", "10x10", 1);
  expect([view.width, view.bombKind, view.problems]).toEqual([10, "fixed", []]);
  expect(english.say(state.notice)).toMatch(/start.*bomb/);
});

test("a second strategy that does not exist is not passed on", () => {
  expect(pageLink(visit("view=compare&rival=zzz").page)).not.toContain("zzz");
});

test("while a better jump is on show in Hide, the address keeps the visitor's own game", () => {
  const visitor = visit("size=9x9&mode=hide&hints=W,C");
  const link = pageLink(visitor.page);
  visitor.does(showBetterJump, { step: 0, to: at("1,1"), link: "size=9x9&jumps=1,1" });
  expect([visitor.jumps, pageLink(visitor.page)]).toEqual([["1,1"], link]);
});

test("best wins every official level that the menus offer", () => {
  const visitor = visit("level=ep2-tower");
  const levels = ["directional", "warmer-colder"].flatMap((variant) => officialLevels(variant));
  const outcomes = levels.map(
    ({ params }) => visitor.does(chooseLevel, new Game(params), 1).view.outcome,
  );
  expect(outcomes).toEqual(Array(15).fill("won"));
});

test("the first visit to Play moves the bomb that was just on show", () => {
  const visitor = visit("size=90x90&bomb=5,5").does(chooseTab, "play", 1);
  expect(visitor.plays(jump, at("5,5")).view.outcome).toBeNull();
  expect(visitor.does(startNewGame, 2).jumps).toEqual([]);
});

test("in Hide the solver finds a window that the visitor thinks of", () => {
  const visitor = visit("size=12x9&mode=hide");
  for (let made = 1; visitor.jumps.at(-1) !== "9,2" && made < 9; made++) {
    const [from, to] = visitor.view.steps.slice(-2).map(({ knight }) => knight);
    visitor.plays(answer, hintFor("warmer-colder", from, to, at("9,2")));
  }
  expect(visitor.plays(answer, "FOUND").view).toMatchObject({ outcome: "won", bomb: at("9,2") });
});

test("a review that was asked for ends with its game", () => {
  const visitor = visit(CHALLENGE).plays(jump, at("1,1")).does(askForReview);
  expect(reviewStatus(visitor.plays(jump, at("2,2")).page)).toBe("wanted");
  expect(reviewStatus(visitor.does(startNewGame, 1).plays(jump, at("1,1")).page)).not.toBe(
    "wanted",
  );
});

test("other hints keep an official level's turns", () => {
  const { view } = visit("level=ep2-more-windows").does(chooseVariant, "directional", 1);
  expect([view.variant, view.turns]).toEqual(["directional", 16]);
});

test("Back to an older link of a game does not take back the jumps made since", () => {
  const visitor = visit(CHALLENGE).plays(jump, at("1,1"));
  const older = pageLink(visitor.page);
  visitor.plays(jump, at("2,2")).does(chooseTab, "watch", 1);
  expect(visitor.does(openLink, older, { isReturn: true }).jumps).toEqual(["1,1", "2,2"]);
});

for (const [view, tab] of [
  ["compare", "compare"],
  ["heat-map", "compare"],
  ["bot", "bot"],
  ["log", "log"],
]) {
  test(`view=${view} opens its place, alone or with a level, and stays in the link`, () => {
    for (const link of [`view=${view}`, `level=ep1-tower&step=0&view=${view}`]) {
      const { page } = visit(link).does(toggleLayer, "axes");
      for (const opened of [page, visit(pageLink(page)).page]) {
        expect([opened.tab, opened.isHeatMapFirst, opened.layers.includes("axes")]).toEqual([
          tab,
          view === "heat-map",
          false,
        ]);
      }
    }
  });
}

test("no strategy plays beside the editor", () => {
  expect(visit("level=ep1-tower&strategy=best&view=bot").jumps).toEqual([]);
  expect(visit().does(chooseTab, "bot", 1).jumps).toEqual([]);
});

test("every frozen link opens its game in the tab of its mode", () => {
  const links = readFileSync("crates/session/tests/data/links-v1.tsv", "utf8").match(
    /^(v|level)=\S+/gm,
  );
  expect(links.length).toBeGreaterThan(10);
  for (const link of links) {
    const { page } = visit(link);
    const { mode, steps, outcome, beat, isHelped } = viewOf(gameAt(link));
    expect(viewOf(page.tabs[mode].game)).toMatchObject({ steps, outcome, beat, isHelped });
  }
});

test("a link that names only a tab or a mode opens it", () => {
  for (const [link, tab] of Object.entries({
    "mode=play": "play",
    "mode=hide": "hide",
    "view=compare.": "compare",
  })) {
    const { page } = visit(link);
    expect([page.tab, page.linkError]).toEqual([tab, undefined]);
  }
});

test("a link from Compare opens at a step that only the longer game has", () => {
  const visitor = visit("level=ep2-more-windows&strategy=mirror&view=compare&rival=gangrene");
  const { page } = visit(pageLink(visitor.does(updateBoth, (state) => seek(state, 14)).page));
  expect(shownStep(longerState(page))).toBe(14);
});

test("the address of each tab gives a stranger the game, the step and the layers on show", () => {
  const visitor = visit("size=12x9&bomb=7,7");
  visitor
    .does(toggleLayer, "axes")
    .does(chooseTab, "play", 1)
    .plays(jump, at("1,1"))
    .plays(jump, at("2,2"));
  visitor.does(chooseTab, "hide", 1).plays(answer, "WARMER");
  for (const tab of TABS) {
    visitor.does(chooseTab, tab, 1).plays(seek, 1);
    const seen = ({ page, view, step }) => [page.tab, page.layers, view.steps, view.bomb, step];
    const sent = seen(visitor);
    expect(seen(visit(pageLink(visitor.page)))).toEqual(sent);
  }
});
