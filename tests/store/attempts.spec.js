// The record of a visitor's attempts, over several links, tabs and reloads.

import assert from "node:assert/strict";
import fc from "fast-check";
import {
  classTest,
  friendChallenge,
  Game,
  gameAt,
  officialLevels,
  writeLink,
} from "../../www/element/engine/core";
import { suggest } from "../../www/element/store/aim";
import { seek } from "../../www/element/store/game";
import { jump, restart, undo } from "../../www/element/store/moves";
import { levelChoices } from "../../www/playground/level-choices";
import { chooseLevel, chooseNumbers, chooseTab, moveBomb } from "../../www/playground/state/level";
import { openLink, pageLink } from "../../www/playground/state/link";
import { setName } from "../../www/playground/state/page";
import {
  ladder,
  playLevel,
  resultLink,
  showBestWin,
  startAsNewPlayer,
  tryAgain,
} from "../../www/playground/state/play";
import { at, bombIn, expect, test, Visitor, visit } from "./visitor.js";

const C =
  "v=1&variant=warmer-colder&size=15x15&start=3,6&bomb=secret-0aea413ef6&turns=12&mode=play&beat=6";
const OTHER = "size=9x9&bomb=4,4&mode=play";
const TEST = "size=30x30&bomb=evasive&turns=5&mode=play&no-aids=1&id=test";
const FIVE = ["1,1", "2,2", "3,3", "4,4", "5,5"];

const play = (visitor, ...windows) => windows.reduce((tab, to) => tab.plays(jump, at(to)), visitor);

const seedOf = (visitor) => visitor.game.params("resume").seed;

test("a challenge goes on where it was, whatever was opened in between", () => {
  for (const between of [OTHER, C.replace("beat=6", "beat=7"), "level=ep1-tower"]) {
    const visitor = play(visit(C), ...FIVE)
      .does(openLink, between)
      .does(openLink, C);
    expect([visitor.jumps, visitor.view.isHelped, visitor.view.beat.jumps]).toEqual([
      FIVE,
      false,
      6,
    ]);
  }
});

test("a second try at the same bomb counts as help", () => {
  const restarted = play(visit(C), ...FIVE).plays(restart);
  expect(play(restarted.opensTab(C), "7,9").view.score).toEqual({ jumps: 1, isHelped: true });
});

test("help and wins on the ladder do not reach a challenge on the same level", () => {
  const level = ladder()[1].params;
  const helped = visit().does(playLevel, new Game(level)).plays(suggest);
  const won = visit().does(playLevel, new Game(level));
  while (!won.view.outcome) won.plays(jump, won.game.suggestion(won.step));
  expect([helped.view.isHelped, won.view.outcome]).toEqual([true, "won"]);
  for (const visitor of [helped, won]) {
    for (const challenge of [{ "no-aids": "1" }, { id: "abc" }]) {
      const { jumps, view } = visitor.opensTab(writeLink({ ...level, ...challenge }));
      expect([jumps, view.isHelped]).toEqual([[], false]);
    }
  }
});

test("each challenge that Share sets has its own attempt", () => {
  const watched = gameAt("size=9x9&bomb=4,4");
  const [first, second] = [1, 2].map((seed) => writeLink(friendChallenge(watched, seed)));
  const visitor = play(visit(first), "1,1").plays(suggest);
  expect([visitor.does(openLink, second).jumps, visitor.view.isHelped]).toEqual([[], false]);
  expect([visitor.does(openLink, first).jumps, visitor.view.isHelped]).toEqual([["1,1"], true]);
});

test("a suggestion lasts for the whole of a challenge against the evasive bomb", () => {
  const link = writeLink(friendChallenge(gameAt("size=9x9"), 1));
  expect(play(visit(link).plays(suggest), "1,1").plays(restart).view.isHelped).toBe(true);
});

test("the jumps in Watch are of little use in a class test", () => {
  const link = "variant=directional&size=100x100&turns=7&mode=play&no-aids=1";
  let wins = 0;
  for (let pupil = 0; pupil < 40; pupil++) {
    const visitor = visit(link);
    const watched = visitor.does(chooseTab, "watch", 1).jumps;
    expect(visitor.view.outcome).toBe("won");
    if (play(visitor.does(chooseTab, "play", 1), ...watched).view.score) wins += 1;
  }
  expect(wins).toBe(0);
});

test("a class test keeps its seed through tabs, reloads and a second try", () => {
  const visitor = play(visit(TEST), "5,5");
  const seed = seedOf(visitor);
  expect(seed).toMatch(/^\d+$/);
  expect([visitor.opensTab(TEST), visitor.reloads()].map(seedOf)).toEqual([seed, seed]);
  expect([seedOf(visitor.does(tryAgain, 1)), visitor.view.isHelped]).toEqual([seed, true]);
});

test("another pupil's address or result gives a pupil their own seed", () => {
  const first = visit(TEST);
  const unplayed = pageLink(first.page);
  play(first, ...FIVE);
  const fromReplay = visit(pageLink(first.page)).does(tryAgain, 77);
  for (const second of [visit(unplayed), visit(resultLink(first.page)), fromReplay]) {
    expect([second.jumps, second.view.isHelped]).toEqual([[], false]);
    expect(seedOf(second)).not.toBe(seedOf(first));
  }
});

test("a new player gets a fresh test in every tab, and nothing of the last one's", () => {
  const first = play(
    visit().does(playLevel, new Game(ladder()[0].params)),
    "8,0",
    "12,0",
    "14,0",
    "15,0",
  );
  play(first.does(openLink, TEST).does(setName, "Zoë"), "5,5");
  const [seed, second] = [seedOf(first), first.opensTab(TEST)];
  expect([first.state.isResumed, second.state.isResumed]).toEqual([undefined, true]);
  second.does(startAsNewPlayer, 99);
  for (const visitor of [first, second, first.opensTab(TEST)]) {
    const { page, jumps, view } = visitor;
    expect([jumps, view.isHelped, page.scores, page.name]).toEqual([[], false, {}, undefined]);
    expect([seedOf(visitor), seed === "99"]).toEqual(["99", false]);
  }
});

test("a tab that was closed while a new player started does not bring back the last one's game", () => {
  const closed = play(visit(TEST), "5,5");
  const other = closed.opensTab(TEST);
  closed.closes();
  other.does(startAsNewPlayer, 99);
  expect([closed.reloads(TEST).jumps, other.jumps]).toEqual([[], []]);
});

test("a no-aids attempt that release 2.0.0 stored goes on under its link", () => {
  const level =
    "v=1&sealed=1&variant=warmer-colder&size=9x9&start=0,0&bomb=evasive&turns=9&mode=play";
  const visitor = visit().closes();
  const stored = {
    [`attempt.v1.${level}&end=1`]: {
      game: `${level}&jumps=4,4&end=1`,
      isChallenge: true,
      savedAt: 1,
    },
    "page.v1.play": { size: "9x9", bomb: "evasive", turns: "9", mode: "play", jumps: "4,4" },
    "page.v1.terms": { "no-aids": "1" },
  };
  for (const [key, value] of Object.entries(stored))
    visitor.browser.storage[`shadows-of-the-knight.${key}`] = JSON.stringify(value);
  const pupil = visitor.opensTab(`${level}&no-aids=1&end=1`);
  expect([pupil.jumps, pupil.view.noAids, seedOf(pupil)]).toEqual([["4,4"], true, undefined]);
  expect(pupil.view.steps).toEqual(gameAt(`${level}&jumps=4,4&end=1`).view().steps);
});

test("guess the number can be chosen, and set as a class test", () => {
  const { game, view } = visit("size=9x9").does(chooseNumbers, 1);
  expect([view.hasNumbers, view.width, view.turns]).toEqual([true, 101, 7]);
  expect(levelChoices(game).chosen).toBe("up-to-100");
  expect(visit(writeLink(classTest(game, 1, ""))).view).toMatchObject({
    hasNumbers: true,
    isClassTest: true,
    turns: 7,
  });
});

test("a suggestion before the first jump is help in every tab", () => {
  const first = visit(C);
  const second = first.opensTab(C);
  first.plays(suggest).does(openLink, C);
  expect([first, second, first.opensTab(C)].map(({ view }) => view.isHelped)).toEqual([
    true,
    true,
    true,
  ]);
});

test("a win is shown in a new tab, and beside a friend's reply", () => {
  const visitor = play(visit(C), "1,1", "7,9");
  expect(visitor.opensTab(C).view.score).toEqual({ jumps: 2, isHelped: false });
  const { score, beat } = visitor.opensTab(C.replace("beat=6", "beat=3")).view;
  expect([score.jumps, beat.jumps]).toEqual([2, 3]);
});

test("a win is one press away from any later try", () => {
  const visitor = play(play(visit(C), "1,1", "7,9").plays(restart), "2,2").reloads();
  expect(visitor.does(showBestWin).opensTab(C).view.score).toEqual({ jumps: 2, isHelped: false });
});

test("a reply to a practice game opens beside it, and another link to its bomb does not", () => {
  const visitor = visit().does(chooseTab, "play", 1);
  visitor.does(chooseLevel, new Game(officialLevels("directional")[0].params), 1);
  play(visitor, bombIn(visitor.game));
  const reply = resultLink(visitor.page);
  const other = writeLink({ ...visitor.game.params("challenge"), id: undefined });
  expect(visitor.does(openLink, other).jumps).toEqual([]);
  expect(visitor.does(openLink, reply).view.score).toEqual({ jumps: 1, isHelped: false });
});

test("the menu names a level of the ladder only where a win ticks it", () => {
  const visitor = visit().does(playLevel, new Game(ladder()[3].params));
  expect(levelChoices(visitor.game).chosen).toBe("mirror");
  play(visitor.does(moveBomb, 1), bombIn(visitor.game));
  expect([levelChoices(visitor.game).chosen, visitor.page.scores]).toEqual(["", {}]);
});

test("somebody's won game ticks nothing, however its end is replayed", () => {
  const won = `${writeLink(ladder()[0].params)}&jumps=8;12;14;15`;
  const visitor = visit(won);
  play(visitor.plays(seek, 3), "15,0");
  play(visitor.reloads().plays(seek, 3), "15,0");
  play(visitor.plays(undo), "15,0");
  const nearlyWon = play(visit(won.replace(";15", "")), "15,0");
  for (const { view, page } of [visitor, nearlyWon])
    expect([view.outcome, page.scores]).toEqual(["won", {}]);
});

test("the last 200 challenges are kept, and the oldest make way in the end", () => {
  const link = (index) => `size=${20 + index}x2&bomb=4,1&mode=play`;
  const visitor = visit();
  for (let index = 0; index < 260; index++) play(visitor.does(openLink, link(index)), "1,1");
  expect(visitor.opensTab(link(60)).jumps).toEqual(["1,1"]);
  expect(
    Object.keys(visitor.browser.storage).filter((key) => key.includes("attempt")).length,
  ).toBeLessThan(260);
});

test("a stored value of any shape leaves the page working", () => {
  const visitor = play(visit(C), "1,1");
  const { storage } = visitor.browser;
  const names = [
    "page.v1.pasted",
    "player.v1",
    "page.v1.terms",
    "page.v1.botSide",
    "bot.v1.earlier",
  ];
  const keys = [...Object.keys(storage), ...names.map((name) => `shadows-of-the-knight.${name}`)];
  for (const text of [
    "{}",
    "[]",
    "[null]",
    "7",
    '"x"',
    "null",
    "{",
    '{"size":7,"text":7,"game":"?"}',
  ]) {
    for (const key of keys) storage[key] = text;
    const { page, view } = visitor.opensTab(C);
    expect([page.log.text, page.code.earlier, view.width]).toEqual(["", [], 15]);
  }
});

// The model holds, for each challenge, the jumps of its latest try and whether it has had help. Nothing
// else that the visitor does may change those. Node's assertions are far quicker than Playwright's.
test("in any order of challenges, practice, tests, tabs and new players, a score has help just when it had", () => {
  const LEVEL = "size=4x4&turns=3";
  const CHALLENGES = [
    { link: `${LEVEL}&bomb=2,2`, bomb: "2,2" },
    { link: `${LEVEL}&bomb=2,2&id=a`, bomb: "2,2" },
    { link: `${LEVEL}&bomb=2,2&no-aids=1`, bomb: "2,2", noAids: true },
    { link: `${LEVEL}&bomb=evasive&no-aids=1&id=b`, noAids: true },
  ];
  const kinds =
    "jump jump jump jump jump open open reply tab reload watch peek practise undo restart suggest player";
  const action = fc.record({
    kind: fc.constantFrom(...kinds.split(" ")),
    tab: fc.nat(2),
    index: fc.nat(CHALLENGES.length - 1),
    to: fc.constantFrom("1,0", "0,3", "3,1", "2,2"),
    seed: fc.nat(),
  });
  const newModel = () => CHALLENGES.map(() => ({ jumps: [], isHelped: false }));
  const counts = { wins: 0, tests: 0, players: 0 };
  const property = fc.property(fc.array(action, { maxLength: 30, size: "max" }), (actions) => {
    const linkTo = (index) => `${CHALLENGES[index].link}&mode=play`;
    const tabs = [new Visitor(linkTo(0))];
    const playing = new Map([[tabs[0], 0]]);
    let model = newModel();
    for (const [turn, { kind, tab, index, to, seed }] of actions.entries()) {
      let visitor = tabs[tab % tabs.length];
      const own = playing.get(visitor);
      const [attempt, { noAids }] = [model[own], CHALLENGES[own]];
      const isOver = !!visitor.view.outcome;
      if (/open|reply|tab/.test(kind)) {
        const link = linkTo(index) + (kind === "reply" ? "&beat=2" : "");
        if (kind === "tab" && tabs.length < 3)
          visitor = tabs[tabs.push(visitor.opensTab(link)) - 1];
        else visitor.opens(link);
        playing.set(visitor, index);
      } else if (kind === "reload") visitor.reloads();
      else if (kind === "watch") visitor.does(chooseTab, "watch", 1).does(chooseTab, "play", 1);
      else if (kind === "peek") visitor.opens(`${LEVEL}&bomb=2,2`).does(chooseTab, "play", 1);
      else if (kind === "practise")
        play(visitor.does(moveBomb, seed).plays(suggest), to).opens(linkTo(own));
      else if (kind === "player") {
        visitor.does(startAsNewPlayer, turn + 1);
        model = newModel();
        counts.players += 1;
      } else if (kind === "jump" && !isOver) {
        play(visitor, to);
        attempt.jumps.push(to);
      } else if (kind === "suggest" && !isOver && !noAids) {
        visitor.plays(suggest);
        attempt.isHelped = true;
      } else if (/undo|restart/.test(kind) && attempt.jumps.length > 0) {
        visitor.plays(kind === "undo" ? undo : restart);
        const jumps = kind === "undo" ? attempt.jumps.slice(0, -1) : [];
        if (kind === "restart" || !noAids) Object.assign(attempt, { jumps, isHelped: true });
      }
      for (const each of tabs) {
        const [expected, challenge] = [model, CHALLENGES].map((all) => all[playing.get(each)]);
        const { view } = each;
        const shown = [each.jumps, view.isHelped, view.noAids];
        assert.deepEqual(
          shown,
          [expected.jumps, expected.isHelped, !!challenge.noAids],
          pageLink(each.page),
        );
        if (challenge.bomb) assert.equal(!!view.score, expected.jumps.includes(challenge.bomb));
        else {
          // One player has one seed for a test, in every tab.
          expected.seed ??= seedOf(each);
          assert.ok(expected.seed && seedOf(each) === expected.seed);
          counts.tests += 1;
        }
        if (view.score && !view.isHelped) counts.wins += 1;
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  assert.ok(
    Object.values(counts).every((count) => count > 50),
    JSON.stringify(counts),
  );
});
