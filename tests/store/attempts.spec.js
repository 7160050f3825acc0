// The record of a visitor's attempts, over several links, tabs and reloads.

import assert from "node:assert/strict";
import fc from "fast-check";
import { Game, linkOf, officialLevels, writeLink } from "../../www/element/engine/core";
import { suggest } from "../../www/element/store/aim";
import { seek } from "../../www/element/store/game";
import { jump, restart, undo } from "../../www/element/store/moves";
import { levelChoices } from "../../www/playground/level-choices";
import { chooseLevel, chooseTab, moveBomb } from "../../www/playground/state/level";
import { openLink, pageLink } from "../../www/playground/state/link";
import { ladder, offerGame, playLevel, showBestWin } from "../../www/playground/state/play";
import { at, bombIn, expect, test, Visitor, visit } from "./visitor.js";

const C =
  "v=1&variant=warmer-colder&size=15x15&start=3,6&bomb=secret-0aea413ef6&turns=12&mode=play&beat=6";
const OTHER = "size=9x9&bomb=4,4&mode=play";
const FIVE = ["1,1", "2,2", "3,3", "4,4", "5,5"];

const play = (visitor, ...windows) => windows.reduce((tab, to) => tab.plays(jump, at(to)), visitor);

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

test("a challenge that was started again, or with more turns, counts as helped", () => {
  const restarted = play(visit(C), ...FIVE)
    .plays(restart)
    .opensTab(C);
  const longer = play(visit(C.replace("turns=12", "turns=99")), ...FIVE).opensTab(C);
  for (const visitor of [restarted, longer]) {
    expect(play(visitor, "7,9").view.score).toEqual({ jumps: 1, isHelped: true });
  }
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

test("a bomb that was drawn here helps with no challenge, unless its game was sent", () => {
  for (const isSent of [false, true]) {
    const visitor = visit().does(chooseTab, "play", 1);
    visitor.does(chooseLevel, new Game(officialLevels("directional")[0].params), 1);
    const links = [];
    for (let seed = 0; seed < 8; seed++) {
      play(visitor.does(moveBomb, seed), bombIn(visitor.game));
      expect(visitor.view.score).toEqual({ jumps: 1, isHelped: false });
      if (isSent) visitor.does(offerGame);
      links.push(linkOf(visitor.game, "challenge"));
    }
    for (const link of links) {
      const { jumps, view } = visitor.does(openLink, link);
      expect([jumps.length, view.isHelped]).toEqual([isSent ? 1 : 0, false]);
    }
  }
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
  const names = ["page.v1.pasted", "page.v1.seenBombs", "page.v1.botSide", "bot.v1.earlier"];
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

// The model: for each challenge, the jumps of its latest try, and whether the visitor has been told
// anything of its bomb besides the hints for those. Node's assertions are far quicker than Playwright's.
test("in any order of links, tabs and reloads, a score has help just when the visitor had", () => {
  const BOMBS = ["2,2", "3,1"];
  const level = (index) => `size=4x4&turns=3&bomb=${BOMBS[index]}`;
  const action = fc.record({
    kind: fc.constantFrom(
      ..."jump jump jump jump open open reply tab reload watch peek undo restart suggest".split(
        " ",
      ),
    ),
    tab: fc.nat(2),
    index: fc.nat(1),
    to: fc.constantFrom("1,0", "0,3", ...BOMBS),
  });
  let wins = 0;
  const property = fc.property(fc.array(action, { maxLength: 25, size: "max" }), (actions) => {
    const tabs = [new Visitor(`${level(0)}&mode=play`)];
    const playing = new Map([[tabs[0], 0]]);
    const model = BOMBS.map(() => ({ jumps: [], wasTold: false }));
    const isOver = (index) =>
      model[index].jumps.length === 3 || model[index].jumps.includes(BOMBS[index]);
    for (const { kind, tab, index, to } of actions) {
      let visitor = tabs[tab % tabs.length];
      const own = playing.get(visitor);
      const attempt = model[own];
      if (/open|reply|tab/.test(kind)) {
        const link = `${level(index)}&mode=play${kind === "reply" ? "&beat=2" : ""}`;
        if (kind === "tab" && tabs.length < 3)
          visitor = tabs[tabs.push(visitor.opensTab(link)) - 1];
        else visitor.does(openLink, link);
        playing.set(visitor, index);
      } else if (kind === "reload") visitor.reloads();
      else if (kind === "watch") visitor.does(chooseTab, "watch", 1).does(chooseTab, "play", 1);
      else if (kind === "peek") {
        visitor.does(openLink, level(index)).does(chooseTab, "play", 1);
        model[index].wasTold ||= !isOver(index);
      } else if (kind === "jump" && !isOver(own)) {
        play(visitor, to);
        attempt.jumps.push(to);
      } else if (kind === "suggest" && !isOver(own)) {
        visitor.plays(suggest);
        attempt.wasTold = true;
      } else if (/undo|restart/.test(kind) && attempt.jumps.length > 0) {
        visitor.plays(kind === "undo" ? undo : restart);
        Object.assign(attempt, {
          jumps: kind === "undo" ? attempt.jumps.slice(0, -1) : [],
          wasTold: true,
        });
      }
      for (const each of tabs) {
        const { jumps, wasTold } = model[playing.get(each)];
        assert.deepEqual([each.jumps, each.view.isHelped], [jumps, wasTold], pageLink(each.page));
        if (each.view.score && !wasTold) wins += 1;
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  assert.ok(wins > 50, `only ${wins} wins without help were on show`);
});
