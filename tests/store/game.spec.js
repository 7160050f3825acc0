// One game's store, as the element uses it.

import { core, viewOf } from "../../www/engine/core";
import * as aim from "../../www/store/aim";
import * as game from "../../www/store/game";
import * as moves from "../../www/store/moves";
import { createStore } from "../../www/store/store";
import { at, expect, test } from "./visitor.js";

const PLAY = { size: "30x20", bomb: "25,15", mode: "play" };
const HIDE = { size: "20x20", start: "3,3", turns: "12", mode: "hide", hints: "W,C,W" };

test.beforeAll(() => core.load());

/** The state after each action in turn. An action with arguments is a list. */
function after(words, ...actions) {
  const store = createStore(game.newGame(words));
  for (const action of actions) store.dispatch(...[action].flat());
  return store.state;
}

test("Jump goes to the suggestion that is on show, whatever was typed before", () => {
  const suggested = after(PLAY, [aim.typeAim, "3,3"], aim.suggest);
  expect(suggested.aim.text).not.toBe("3,3");
  expect(aim.chooseAim(suggested).words.jumps).toBe(suggested.aim.text);
});

test("a passing mouse leaves a suggestion alone, and aims again once it is cleared", () => {
  const suggested = after(PLAY, aim.suggest);
  expect(aim.hover(aim.hover(suggested, at("1,1")), undefined)).toBe(suggested);
  expect(aim.hover(aim.typeAim(suggested, ""), at("1,1")).aim.to).toEqual(at("1,1"));
});

test("a jump with nothing aimed says so, and keeps the game and the step", () => {
  const played = after(PLAY, [moves.jump, at("1,1")], [moves.jump, at("2,2")], aim.chooseAim);
  expect([played.words.jumps, game.shownStep(played)]).toEqual(["1,1;2,2", 2]);
  expect(played.refusal).toContain("Pick a window first");
});

test("undo brings back the jumps that one from an earlier step replaced", () => {
  const branched = after(
    { ...PLAY, jumps: "1,1;2,2;3,3" },
    [game.seek, 1],
    [moves.jump, at("9,9")],
  );
  expect(branched.words.jumps).toBe("1,1;9,9");
  const undone = moves.undo(branched);
  expect([undone.words.jumps, game.shownStep(undone)]).toEqual(["1,1;2,2;3,3", 3]);
});

test("an answer corrects the step on show, and the same answer loses none of the later ones", () => {
  expect(after(HIDE, [game.seek, 2], [moves.answer, "WARMER"]).words.hints).toBe("W,W");
  const repeated = after(HIDE, [game.seek, 2], [moves.answer, "COLDER"]);
  expect([repeated.words.hints, game.shownStep(repeated)]).toEqual(["W,C,W", 3]);
});

test("a suggestion, an undo and a finish are help, and plain jumps are not", () => {
  const isHelped = (...actions) =>
    viewOf(after(PLAY, [moves.jump, at("1,1")], ...actions).words).isHelped;
  expect([aim.suggest, moves.undo, moves.finish].map((help) => isHelped(help))).toEqual([
    true,
    true,
    true,
  ]);
  expect(isHelped([moves.jump, at("25,15")])).toBe(false);
});

test("a word that is set to itself, or a new step, keeps the reader's jumps", () => {
  const played = after(PLAY, [moves.jump, at("1,1")]);
  expect(game.setWord(played, "size", "30x20")).toBe(played);
  expect(game.record(played, "1,1")).toBe(played);
  expect(game.setWord(played, "step", "0").words).toBe(played.words);
  expect(game.setWord(played, "size", "31x20").words.jumps).toBeUndefined();
});

test("the same step again takes a watched game back there, and undo takes back a whole finish", () => {
  const watched = after(
    { level: "ep1-tower", step: "1" },
    [game.goTo, 3],
    [game.setWord, "step", "1"],
  );
  expect(game.shownStep(watched)).toBe(1);
  expect(after({ ...PLAY, jumps: "1,1" }, moves.finish, moves.undo).words.jumps).toBe("1,1");
});

test("End on the last step keeps the aim, and a cleared aim is none", () => {
  expect(after(PLAY, aim.suggest, [game.seek, Infinity]).aim.text).toMatch(/^\d+,\d+$/);
  expect(after(PLAY, aim.suggest, [aim.typeAim, ""]).aim).toBeUndefined();
});

test("the start cannot be dropped on an official level's bomb", () => {
  const words = { level: "ep2-more-windows" };
  expect(after(words, [game.drag, "start", at("48,41")]).words).toBe(words);
});

test("the clock plays a range to its end, or round and round", () => {
  const steps = (loop) => {
    let state = after({ level: "ep1-tower" }, [game.setPace, { range: [2, 4], loop }], game.play);
    const seen = [game.shownStep(state)];
    while (state.isPlaying && seen.length < 7) {
      state = game.tick(state);
      seen.push(game.shownStep(state));
    }
    return seen.join("");
  };
  expect([steps(false), steps(true)]).toEqual(["234", "2342342"]);
});

test("a drag keeps the step, refuses the other figure's window, and leaves the camera free", () => {
  const words = { size: "200x200", start: "1,1", bomb: "80,60", step: "3" };
  const dragged = after(
    words,
    [game.drag, "bomb", at("90,70")],
    [game.drag, "bomb", at("1,1")],
    game.drop,
  );
  expect([dragged.words.bomb, game.shownStep(dragged), dragged.framing]).toEqual([
    "90,70",
    3,
    undefined,
  ]);
});
