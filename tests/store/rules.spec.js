// Random sequences of actions, against the first four rules in docs/architecture.md. They use
// Node's assertions, since Playwright records each of its own as a step, which is far too slow.

import assert from "node:assert/strict";
import fc from "fast-check";
import { Game, linkOf, readLink, viewOf } from "../../www/element/engine/core";
import * as aim from "../../www/element/store/aim";
import * as game from "../../www/element/store/game";
import * as moves from "../../www/element/store/moves";
import { codeOf, editCode, replaceCode, switchBot } from "../../www/playground/bots/code";
import { LANGUAGE_NAMES, VARIANTS } from "../../www/playground/bots/languages";
import * as bot from "../../www/playground/state/bot";
import { choosePlayer } from "../../www/playground/state/compare";
import * as level from "../../www/playground/state/level";
import { pageLink } from "../../www/playground/state/link";
import { pasteLog } from "../../www/playground/state/log";
import { TABS, toggleLayer } from "../../www/playground/state/page";
import { leaveChallenge } from "../../www/playground/state/play";
import { askForReview } from "../../www/playground/state/review";
import { bombIn, lossOn, test, Visitor } from "./visitor.js";

const oneOf = (...values) => fc.constantFrom(...values);
const seed = fc.nat();
const window = fc.record({ x: fc.nat(12), y: fc.nat(11) });
const text = window.map(({ x, y }) => `${x},${y}`);
const code = fc
  .tuple(oneOf("const a = 'U';", "import sys", "let WARMER;", "?"), fc.nat(99))
  .map(String);

/**
 * An action, and the one thing that it asks to change: the `game` on show, its `moves`, the `code`
 * or the `log`. `on` is the visitor's way to take it, and `tabs` are where it has a control.
 */
const actionOf = (asks, on, tabs, action, ...args) =>
  fc.tuple(...args).map((args) => ({
    asks,
    on,
    tabs,
    action,
    args,
    name: action.name,
    [fc.toStringMethod]: () => `${action.name}(${JSON.stringify(args)})`,
  }));

const chooseLanguage = (state, variant, language) => switchBot(state, variant, variant, language);

/** The worker's answer to the last run, however late. */
function endRun(page) {
  if (!page.run) return page;
  const diagnosed = { game: lossOn(page.run.level), diagnosis: { line: null } };
  return bot.finishRun(page, { ...page.run, report: { diagnosed } });
}

const action = fc.oneof(
  { weight: 4, arbitrary: actionOf("", "does", TABS, level.chooseTab, oneOf(...TABS), seed) },
  { weight: 2, arbitrary: actionOf("", "does", TABS, level.chooseTab, oneOf("play", "bot"), seed) },
  { weight: 2, arbitrary: actionOf("", "reloads", TABS, pageLink) },
  actionOf("", "does", TABS, toggleLayer, oneOf("axes", "bomb")),
  actionOf("", "does", TABS, askForReview),
  actionOf("", "does", ["compare"], choosePlayer, oneOf("second"), oneOf("best", "bot")),
  { weight: 2, arbitrary: actionOf("", "plays", TABS, game.seek, fc.nat(4)) },
  actionOf("", "plays", TABS, game.togglePlaying),
  actionOf("", "plays", TABS, game.tick),
  actionOf("", "plays", TABS, aim.hover, fc.option(window, { nil: undefined })),
  actionOf("", "plays", TABS, aim.typeAim, fc.oneof(text, oneOf("", "3,"))),
  actionOf("", "plays", TABS, aim.suggest),
  actionOf("", "plays", TABS, moves.setAids, fc.boolean()),
  { weight: 4, arbitrary: actionOf("moves", "plays", TABS, moves.jump, window) },
  { weight: 2, arbitrary: actionOf("moves", "plays", TABS, aim.chooseAim) },
  {
    weight: 3,
    arbitrary: actionOf(
      "moves",
      "plays",
      TABS,
      moves.answer,
      oneOf("WARMER", "COLDER", "DR", "UL"),
    ),
  },
  actionOf("moves", "plays", TABS, moves.undo),
  actionOf("moves", "plays", TABS, moves.finish),
  actionOf("moves", "plays", TABS, moves.restart),
  actionOf("moves", "plays", TABS, moves.correctAnswer),
  actionOf("", "does", ["play"], leaveChallenge),
  actionOf(
    "game",
    "does",
    TABS,
    level.editLevel,
    oneOf("size"),
    oneOf("12x12", "13 × 12", "14x14", "big"),
    seed,
  ),
  actionOf("game", "does", TABS, level.editLevel, oneOf("start"), text, seed),
  actionOf("game", "does", TABS, level.editLevel, oneOf("turns"), oneOf("3", "9", "0"), seed),
  actionOf("game", "does", ["watch", "compare", "bot"], level.editLevel, oneOf("bomb"), text, seed),
  actionOf("game", "does", TABS, bot.chooseVariant, oneOf(...VARIANTS), seed),
  actionOf("game", "does", ["play"], level.startNewGame, seed),
  actionOf("game", "does", ["watch", "play", "bot"], level.moveBomb, seed),
  actionOf("code", "writes", ["bot"], editCode, code),
  { weight: 2, arbitrary: actionOf("", "writes", ["bot"], replaceCode, code) },
  {
    weight: 2,
    arbitrary: actionOf("", "writes", ["bot"], chooseLanguage, oneOf(...LANGUAGE_NAMES)),
  },
  actionOf("log", "does", ["log"], pasteLog, text),
  { weight: 2, arbitrary: actionOf("", "does", ["bot"], bot.startRun, oneOf("level", "hunt")) },
  { weight: 2, arbitrary: actionOf("result", "does", TABS, endRun) },
);

const opening = oneOf(
  "size=13x12&bomb=9,9&turns=4",
  "size=13x12&bomb=9,9&turns=4&mode=play",
  "size=13x12&bomb=9,9&turns=4&mode=play&beat=3",
  "size=13x12&bomb=evasive&turns=4&mode=play&no-aids=1&id=a&note=Good luck",
  "variant=directional&size=13x12&mode=hide",
  "size=13x12&bomb=2,2&view=bot",
);

/** Calls `check` after each action of many sequences. It returns whether it had anything to check. */
function holds(check) {
  let checked = 0;
  const property = fc.property(
    opening,
    fc.array(action, { maxLength: 60, size: "max" }),
    (link, actions) => {
      const visitor = new Visitor(link);
      for (const step of actions) {
        const before = visitor.page;
        if (!step.tabs.includes(before.tab)) continue;
        if (step.on === "reloads") visitor.reloads(pageLink(before));
        else visitor[step.on](step.action, ...step.args);
        if (check({ ...step, before, after: visitor.page, visitor })) checked += 1;
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
  assert.ok(checked > 100, `only ${checked} actions had anything to check`);
}

/** A game's level and moves, without its step or its help. Help adds an empty `jumps` to a score. */
function made(page, tab) {
  const { helped, ...params } = page.tabs[tab].game.params("resume");
  return params.beat ? { jumps: "", ...params } : params;
}

const allCode = ({ code }) => [
  ...Object.values(code.bots),
  ...code.earlier.map((each) => each.code),
];

test("nothing that a person made is lost unless they asked for just that", () => {
  holds(({ asks, before, after }) => {
    for (const tab of Object.keys(before.tabs)) {
      const { jumps, hints, ...level } = made(before, tab);
      const isOwn = tab === before.tab;
      if ((isOwn && asks === "game") || (tab === "bot" && asks === "result")) continue;
      assert.deepEqual({ ...made(after, tab), ...level }, made(after, tab));
      if (!isOwn || asks !== "moves") assert.deepEqual(made(after, tab), made(before, tab));
    }
    const typedOver = asks === "code" && codeOf(before.code, bot.botVariant(before));
    const kept = allCode(before).filter((code) => code && code !== typedOver);
    for (const code of kept) assert.ok(allCode(after).includes(code), code);
    if (asks !== "log") assert.equal(after.log.text, before.log.text);
    return true;
  });
});

test("a hidden bomb stays hidden", () => {
  holds(({ asks, name, before, after, visitor }) => {
    const played = after.tabs.play?.game;
    const secret = played && !viewOf(played).outcome && bombIn(played);
    if (!secret) return false;
    const { bomb, bombKind, problems } = visitor.view;
    const shown = bomb && bombKind === "fixed" && `${bomb.x},${bomb.y}`;
    // A tab never starts out with it. Only a bomb that is typed or drawn there can be the same.
    if (name === "chooseTab" && !before.tabs[after.tab] && before.tab === "play")
      assert.notEqual(shown, secret);
    if (after.tab !== "play") return asks !== "";
    assert.equal(bomb, null);
    assert.ok(problems.every(({ param }) => param !== "bomb"));
    const links = [pageLink(after)];
    for (const purpose of ["replay", "challenge", "level"]) {
      links.push(linkOf(played, purpose));
    }
    for (const params of links.map(readLink)) {
      const { bombKind, bomb } = new Game(params).view();
      assert.ok(bombKind !== "fixed" || !bomb);
      assert.notEqual(params.bomb, secret);
    }
    return true;
  });
});

test("an action applies to what is on show", () => {
  holds(({ asks, name, args, before, after }) => {
    const shown = before.tabs[before.tab];
    const moved = after.tabs[before.tab].game;
    if (asks !== "moves" || moved === shown.game || /undo|finish|restart|correctAnswer/.test(name))
      return false;
    const step = game.shownStep(shown);
    const { steps } = viewOf(moved);
    assert.deepEqual(steps.slice(0, step), viewOf(shown.game).steps.slice(0, step));
    if (name === "answer") assert.equal(steps[step].hint, args[0]);
    else assert.deepEqual(steps[step + 1].knight, { ...(args[0] ?? shown.aim.to) });
    return true;
  });
});

test("an action that changes nothing does nothing", () => {
  const settings =
    /^(chooseTab|askFor|choosePlayer|chooseVariant|chooseLanguage|seek|hover|typeAim|setAids|editLevel|\w+Code|pasteLog)/;
  holds(({ on, name, action, args, after, visitor }) => {
    if (!settings.test(name)) return false;
    assert.ok(visitor[on](action, ...args).page === after);
    return true;
  });
});

test("a result is current only while what produced it still matches, and a late one changes nothing else", () => {
  holds(({ asks, before, after }) => {
    if (!after.run) return false;
    const { variant, size, start, turns } = made(after, "bot");
    const { language, code } = after.run;
    const level = after.run.level.params("level");
    const isSameLevel =
      [variant, size, start, turns].join() ===
      [level.variant, level.size, level.start, level.turns].join();
    const isSameCode = language === after.code.language && code === codeOf(after.code, variant);
    if (!isSameLevel || !isSameCode) assert.ok(bot.whatChanged(after));
    if (asks !== "result") return true;
    assert.deepEqual([after.tab, after.code, after.log], [before.tab, before.code, before.log]);
    if (!isSameLevel || !isSameCode) assert.ok(after.tabs === before.tabs);
    return true;
  });
});
