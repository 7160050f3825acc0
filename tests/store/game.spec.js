// One game's store, as the element uses it.

import { Game, viewOf } from "../../www/element/engine/core";
import * as aim from "../../www/element/store/aim";
import * as game from "../../www/element/store/game";
import * as moves from "../../www/element/store/moves";
import { createStore } from "../../www/element/store/store";
import { english } from "./messages.js";
import { at, expect, test } from "./visitor.js";

const PLAY = { size: "30x20", bomb: "25,15", mode: "play" };
const HIDE = { size: "20x20", start: "3,3", turns: "12", mode: "hide", hints: "W,C,W" };

const paramsOf = (state) => state.game.params("resume");

/** The state after each action in turn. An action with arguments is a list. */
function after(params, ...actions) {
  const store = createStore(game.newState(new Game(params)));
  for (const action of actions) store.dispatch(...[action].flat());
  return store.state;
}

test("Jump goes to the suggestion that is on show, whatever was typed before", () => {
  const suggested = after(PLAY, [aim.typeAim, "3,3"], aim.suggest);
  expect(suggested.aim.text).not.toBe("3,3");
  expect(paramsOf(aim.chooseAim(suggested)).jumps).toBe(suggested.aim.text);
});

test("a passing mouse leaves a suggestion alone, and aims again once it is cleared", () => {
  const suggested = after(PLAY, aim.suggest);
  expect(aim.hover(aim.hover(suggested, at("1,1")), undefined)).toBe(suggested);
  expect(aim.hover(aim.typeAim(suggested, ""), at("1,1")).aim.to).toEqual(at("1,1"));
});

test("a jump with nothing aimed says so, and keeps the game and the step", () => {
  const played = after(PLAY, [moves.jump, at("1,1")], [moves.jump, at("2,2")], aim.chooseAim);
  expect([paramsOf(played).jumps, game.shownStep(played)]).toEqual(["1,1;2,2", 2]);
  expect(english.say(played.refusal)).toContain("Pick a window first");
});

test("undo brings back the jumps that one from an earlier step replaced", () => {
  const branched = after(
    { ...PLAY, jumps: "1,1;2,2;3,3" },
    [game.seek, 1],
    [moves.jump, at("9,9")],
  );
  expect(paramsOf(branched).jumps).toBe("1,1;9,9");
  const undone = moves.undo(branched);
  expect([paramsOf(undone).jumps, game.shownStep(undone)]).toEqual(["1,1;2,2;3,3", 3]);
});

test("an answer corrects the step on show, and the same answer loses none of the later ones", () => {
  expect(paramsOf(after(HIDE, [game.seek, 2], [moves.answer, "WARMER"])).hints).toBe("W,W");
  const repeated = after(HIDE, [game.seek, 2], [moves.answer, "COLDER"]);
  expect([paramsOf(repeated).hints, game.shownStep(repeated)]).toEqual(["W,C,W", 3]);
});

test("a suggestion, an undo and a finish are help, and plain jumps are not", () => {
  const isHelped = (...actions) =>
    viewOf(after(PLAY, [moves.jump, at("1,1")], ...actions).game).isHelped;
  expect([aim.suggest, moves.undo, moves.finish].map((help) => isHelped(help))).toEqual([
    true,
    true,
    true,
  ]);
  expect(isHelped([moves.jump, at("25,15")])).toBe(false);
});

test("undo takes back a whole finish", () => {
  expect(paramsOf(after({ ...PLAY, jumps: "1,1" }, moves.finish, moves.undo)).jumps).toBe("1,1");
});

test("End on the last step keeps the aim, and a cleared aim is none", () => {
  expect(after(PLAY, aim.suggest, [game.seek, Infinity]).aim.text).toMatch(/^\d+,\d+$/);
  expect(after(PLAY, aim.suggest, [aim.typeAim, ""]).aim).toBeUndefined();
});

test("the start cannot be dropped on an official level's bomb", () => {
  const state = after({ level: "ep2-more-windows" });
  expect(game.drag(state, "start", at("48,41"))).toBe(state);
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
  const params = { size: "200x200", start: "1,1", bomb: "80,60", step: "3" };
  const dragged = after(
    params,
    [game.drag, "bomb", at("90,70")],
    [game.drag, "bomb", at("1,1")],
    game.drop,
  );
  expect([paramsOf(dragged).bomb, game.shownStep(dragged), dragged.framing]).toEqual([
    "90,70",
    3,
    undefined,
  ]);
});
