import {
  Game,
  headline,
  officialSlug,
  par,
  viewOf,
  writeLink,
} from "../../www/element/engine/core";
import { aimAt, choose, chooseAim, suggest, typeAim } from "../../www/element/store/aim";
import { setExercise, showAnswer, tryAgain } from "../../www/element/store/exercise";
import { newState, shownStep } from "../../www/element/store/game";
import {
  answer,
  correctAnswer,
  jump,
  restart,
  undo,
  wrongAnswerOf,
} from "../../www/element/store/moves";
import { sceneOf } from "../../www/element/store/scene";
import { resultText } from "../../www/playground/result-text";
import * as bot from "../../www/playground/state/bot";
import { chooseTab, moveBomb } from "../../www/playground/state/level";
import { openLink, pageLink } from "../../www/playground/state/link";
import { addScore } from "../../www/playground/state/page";
import * as play from "../../www/playground/state/play";
import { ladder } from "../../www/playground/state/play";
import { askForReview, reviewStatus } from "../../www/playground/state/review";
import { english } from "./messages.js";
import { at, expect, test, visit } from "./visitor.js";

const CHALLENGE = "size=9x9&bomb=4,4&turns=6&mode=play";
const halve = (visitor) => {
  for (const x of [8, 12, 14, 15]) visitor.plays(jump, { x, y: 0 });
  return visitor;
};

test("a newcomer starts at the foot of the ladder, and then goes on from their last win", () => {
  const visitor = visit().does(chooseTab, "play", 1);
  expect(play.ladderLevelOf(visitor.game).index).toBe(0);
  expect(halve(visitor).page.scores).toEqual({ halving: 4 });
  visitor.does(chooseTab, "watch", 1).does(play.startPlaying).plays(jump, at("8,8"));
  expect(play.ladderLevelOf(visitor.game).index).toBe(1);
  expect(visitor.does(chooseTab, "watch", 1).does(play.startPlaying).jumps).toEqual(["8,8"]);
  expect(visitor.does(addScore, "halving", 5).does(addScore, "wall", NaN).page.scores).toEqual({
    halving: 4,
  });
});

test("no win counts that had help, another bomb, or came finished in a link", () => {
  const first = () => visit().does(play.startPlaying);
  const helped = halve(first().plays(suggest));
  expect([helped.view.outcome, helped.page.scores]).toEqual(["won", {}]);
  expect(halve(helped.plays(restart)).page.scores).toEqual({ halving: 4 });
  expect(play.ladderLevelOf(first().does(moveBomb, 1).game)).toBeUndefined();
  expect(visit(pageLink(helped.page)).page.scores).toEqual({});
});

test("each level's link opens that level, as a challenge", () => {
  visit();
  for (const [index, { params }] of ladder().entries()) {
    const { game, page } = visit(writeLink(params));
    expect([play.ladderLevelOf(game).index, play.isInChallenge(page)]).toEqual([index, true]);
  }
});

test("a challenge holds the page through a reload, until it is over or left", () => {
  const visitor = visit(CHALLENGE).plays(jump, at("1,1"));
  expect(play.isInChallenge(visitor.reloads(pageLink(visitor.page)).page)).toBe(true);
  const { page } = visitor.plays(jump, at("4,4"));
  expect([play.isInChallenge(page), play.hasResult(page)]).toEqual([false, true]);
  expect(play.isInChallenge(visitor.plays(restart).page)).toBe(true);
  expect(visitor.view.isHelped).toBe(true);
  expect(play.isInChallenge(visitor.does(play.leaveChallenge).page)).toBe(false);
  expect(visitor.plays(undo).jumps).toEqual(["1,1", "4,4"]);
});

test("the sender's help does not fall on the visitor, nor the visitor's on the sender", () => {
  const helpOf = ({ view }) => [view.beat.isHelped, view.isHelped];
  const received = visit(`${CHALLENGE}&beat=3&helped=1`);
  expect(helpOf(received.plays(jump, at("1,1")))).toEqual([true, false]);
  const own = visit(`${CHALLENGE}&beat=3`).plays(suggest);
  expect(helpOf(visit(pageLink(own.page)))).toEqual([false, true]);
});

test("a typed window that is outside is refused, and the game goes on", () => {
  const visitor = visit(`${CHALLENGE}&no-aids=1`).plays(typeAim, "9,2").plays(chooseAim);
  expect(visitor.reads(visitor.state.refusal)).toMatch(/^9,2 is outside the building/);
  expect(visitor.plays(typeAim, "8,2").plays(chooseAim).jumps).toEqual(["8,2"]);
});

test("a size that is refused shows its message and no building", () => {
  expect(english.say(visit("size=big").page.linkError)).toBe("“big” is not a size such as 50x50.");
  expect(visit("level=ep2-tower&size=big").view.height).toBe(100);
});

test("Hide asks for the window, names the wrong answer, and goes on from there", () => {
  const visitor = visit("size=16x1&numbers&mode=hide&hints=higher,lower,higher,higher");
  const doubted = visitor.plays(answer, "R").state;
  expect(visitor.reads(doubted.contradiction)).toMatch(
    /^No lit number fits “Higher”.*Which was your number\?$/,
  );
  const { sentence, truth } = wrongAnswerOf(typeAim(doubted, "0"));
  expect([visitor.reads(sentence), truth]).toEqual([
    "The number cannot be 0, where the game starts.",
    undefined,
  ]);
  expect(visitor.reads(wrongAnswerOf(visitor.plays(choose, at("12,0")).state).sentence)).toBe(
    "At guess 1 you said “Lower”, but for 12 it was “Higher”.",
  );
  const { contradiction, game } = visitor.plays(correctAnswer).state;
  expect([contradiction, game.params("resume").hints]).toEqual([undefined, "R,R"]);
  expect(visitor.plays(undo).jumps).toHaveLength(4);
});

test("an exercise grades a jump without making it, and gives nothing away before", () => {
  const visitor = visit("size=101x1&numbers&bomb=37&step=0").plays(setExercise, true);
  const scene = () => sceneOf(visitor.state, new Set(["area", "belief", "bomb"]), english, true);
  visitor.plays(aimAt, at("10,0"));
  expect([scene().preview, [...scene().layers]]).toEqual([undefined, ["area"]]);
  expect(visitor.reads(visitor.plays(chooseAim).state.grade.sentence)).toBe(
    "Not yet: 10 can leave 90 numbers. The best guess leaves at most 50.",
  );
  expect(scene().preview.parts.map(({ windows }) => windows)).toEqual([90, 9]);
  expect(visitor.reads(visitor.plays(typeAim, "200").plays(chooseAim).state.refusal)).toBe(
    "200 is not among the numbers 0 to 100.",
  );
  expect(visitor.plays(tryAgain).plays(choose, at("51,0")).state.grade.isRight).toBe(true);
  expect(visitor.plays(showAnswer).state.grade).toMatchObject({ isShown: true, windows: 50 });
  expect([visitor.step, viewOf(visitor.game).isRecorded]).toEqual([0, false]);
});

test("a review does not follow into the game that is started again without help", () => {
  const visitor = visit().does(play.startPlaying).plays(jump, at("3,0")).does(askForReview);
  expect(reviewStatus(visitor.page)).toBe("wanted");
  expect(reviewStatus(visitor.plays(restart).plays(jump, at("3,0")).page)).toBe("offered");
});

test("a win that Undo brings back after Try again is still without help", () => {
  const visitor = visit(CHALLENGE).plays(jump, at("4,4")).plays(restart);
  expect(visitor.view.isHelped).toBe(true);
  expect(visitor.plays(undo).view.score).toEqual({ jumps: 1, isHelped: false });
  expect(visitor.plays(undo).view.isHelped).toBe(true);
});

test("a challenge that is opened again goes on where it was", () => {
  const visitor = visit(`${CHALLENGE}&beat=3`).plays(jump, at("1,1"));
  visitor.does(chooseTab, "watch", 1).does(openLink, `${CHALLENGE}&beat=3`);
  expect([visitor.jumps, play.isInChallenge(visitor.page)]).toEqual([["1,1"], true]);
  expect(visitor.does(openLink, `${CHALLENGE}&bomb=5,5&beat=3`).jumps).toEqual([]);
});

test("a score that had help is compared with no other", () => {
  const { view, game } = visit(`${CHALLENGE}&beat=1&helped=1`)
    .plays(jump, at("1,1"))
    .plays(jump, at("4,4"));
  expect(par(game)).toBeGreaterThan(2);
  expect(english.say(headline(game))).toBe("Found, under par!");
  expect(english.say(view.ending)).not.toContain("to beat");
});

test("the result of a game of numbers keeps the name of the playground", () => {
  const { view } = visit("size=101x1&numbers&bomb=37&mode=play")
    .plays(jump, at("50,0"))
    .plays(jump, at("37,0"));
  expect(resultText(view)).toContain("I found the number in 2 guesses in Shadows of the Knight");
});

test("an exercise with jumps and no step asks for the jump after them", () => {
  visit();
  const game = newState(new Game({ size: "101x1", numbers: "", bomb: "37", jumps: "30;62" }));
  expect([game, setExercise(game, true)].map(shownStep)).toEqual([0, 2]);
});

test("a bot starts on an official level, of whichever episode it plays", () => {
  const visitor = visit("view=bot");
  const official = () => officialSlug(visitor.game);
  expect(official()).toBe("ep2-lesser-jumps");
  visitor.does(bot.startRun, "level");
  visitor.does(bot.finishRun, { ...visitor.page.run, foundVariant: "directional" });
  expect(official()).toBe("ep1-lesser-jumps");
});
