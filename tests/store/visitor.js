// The playground's store in plain Node, with the things that a visitor can do to it.

import { codeOf } from "../../www/bots/code";
import { core, gameOf, viewOf } from "../../www/engine/core";
import { botVariant, updateCode } from "../../www/playground/state/bot";
import { openLink } from "../../www/playground/state/link";
import { NEW_PAGE, tabOf, updateGame } from "../../www/playground/state/page";
import { restorePage, savedPage } from "../../www/playground/state/saved";
import { shownStep } from "../../www/store/game";
import { createStore } from "../../www/store/store";

export { expect, test } from "@playwright/test";

export async function visit(link = "") {
  await core.load();
  return new Visitor(link);
}

export class Visitor {
  constructor(link) {
    this.store = createStore(NEW_PAGE);
    this.does(openLink, link, { isFirst: true });
  }

  get page() {
    return this.store.state;
  }

  get game() {
    return tabOf(this.page).game;
  }

  get view() {
    return viewOf(this.game.words);
  }

  get step() {
    return shownStep(this.game);
  }

  get jumps() {
    return this.view.steps.slice(1).map(({ knight }) => `${knight.x},${knight.y}`);
  }

  get code() {
    return codeOf(this.page.code, botVariant(this.page));
  }

  /** An action of the page. */
  does(action, ...args) {
    this.store.dispatch(action, ...args);
    return this;
  }

  /** An action of the game on show. */
  plays(action, ...args) {
    return this.does(updateGame, this.page.tab, (game) => action(game, ...args));
  }

  /** An action of the code in the editor. */
  writes(action, ...args) {
    return this.does(updateCode, (code) => action(code, botVariant(this.page), ...args));
  }

  /** Keeps only what goes through storage as text, and the address. */
  reloads(link) {
    const { code } = JSON.parse(JSON.stringify(this.page));
    const saved = JSON.parse(JSON.stringify(savedPage(this.page)));
    const { bots, earlier, language } = code;
    this.store = createStore({ ...NEW_PAGE, code: { bots, earlier, language } });
    return this.does(restorePage, saved).does(openLink, link, {
      isFirst: true,
      isReturn: true,
    });
  }
}

/** Where the bomb of some words really is, found as no visitor can: by watching their game. */
export function bombIn({ variant, size, start, bomb, level }) {
  const view = gameOf({ variant, size, start, bomb, level, jumps: "" }).view();
  return view.bomb && `${view.bomb.x},${view.bomb.y}`;
}

export function at(window) {
  const [x, y] = window.split(",").map(Number);
  return { x, y };
}
