// The playground's store and storage in plain Node, with the things that a visitor can do to them.

import { awaitingBot, core, Game, viewOf, writeLink } from "../../www/element/engine/core";
import { shownStep } from "../../www/element/store/game";
import { createStore, subStore } from "../../www/element/store/store";
import { codeOf } from "../../www/playground/bots/code";
import { syncCode } from "../../www/playground/bots/saved";
import { botVariant, updateCode } from "../../www/playground/state/bot";
import { openLink, pageLink } from "../../www/playground/state/link";
import { newPage, tabOf, updateGame } from "../../www/playground/state/page";
import { syncStorage } from "../../www/playground/storage";
import { english } from "./messages.js";

export { expect, test } from "@playwright/test";

// Any test may be the first in its process.
await core.load();

/** Stands in for chance: each link that is opened gets another seed. */
let nextSeed = 1000;

export function visit(link = "") {
  return new Visitor(link);
}

/** As much of the browser's `Storage` as the page uses. */
function newStorage(onChange = () => {}) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem(key, text) {
      if (storage[key] !== text) onChange(key);
      storage[key] = text;
    },
    removeItem: (key) => delete storage[key] && onChange(key),
  });
  return storage;
}

/** One tab of a browser. */
export class Visitor {
  #session = newStorage();
  #listeners = [];

  constructor(link, browser = { tabs: [], changed: [] }) {
    this.browser = browser;
    browser.storage ??= newStorage((key) => browser.changed.push(key));
    browser.tabs.push(this);
    this.#load(link, false);
  }

  get page() {
    return this.store.state;
  }

  get state() {
    return tabOf(this.page);
  }

  get game() {
    return this.state.game;
  }

  get view() {
    return viewOf(this.game);
  }

  get step() {
    return shownStep(this.state);
  }

  get jumps() {
    return jumpsOf(this.game);
  }

  /** A message in English, with the words of the current game. */
  reads(text) {
    return english.for(this.view).say(text);
  }

  get code() {
    return codeOf(this.page.code, botVariant(this.page));
  }

  /** An action of the page. */
  does(action, ...args) {
    return this.#run(() => this.store.dispatch(action, ...args));
  }

  /** An action of the game on show. */
  plays(action, ...args) {
    return this.does(updateGame, (state) => action(state, ...args));
  }

  /** An action of the code in the editor. */
  writes(action, ...args) {
    return this.does(updateCode, (code) => action(code, botVariant(this.page), ...args));
  }

  /** Follows a link in this tab. */
  opens(link) {
    return this.does(openLink, link, { seed: nextSeed++ });
  }

  /** The tab hears nothing more until it reloads, as when a closed one is restored. */
  closes() {
    this.#listeners = [];
    return this;
  }

  reloads(link = pageLink(this.page)) {
    return this.#load(link, true);
  }

  /** Another tab of the same browser. */
  opensTab(link = "") {
    return new Visitor(link, this.browser);
  }

  #load(link, isReturn) {
    this.#listeners = [];
    this.store = createStore(newPage());
    return this.#run(() => {
      syncStorage(this.store);
      syncCode(subStore(this.store, ({ code }) => code, updateCode));
      this.store.dispatch(openLink, link, { isFirst: true, isReturn, seed: nextSeed++ });
    });
  }

  /** Does something as this tab, and then tells the other tabs what it has stored. */
  #run(work) {
    const addEventListener = (type, listener) =>
      type === "storage" && this.#listeners.push(listener);
    const storage = { localStorage: this.browser.storage, sessionStorage: this.#session };
    Object.assign(globalThis, { window: storage, ...storage, addEventListener });
    work();
    for (const key of this.browser.changed.splice(0)) {
      for (const tab of this.browser.tabs.filter((tab) => tab !== this)) {
        tab.#run(() => tab.#listeners.map((listener) => listener({ key })));
      }
    }
    delete globalThis.window;
    return this;
  }
}

export function jumpsOf(game) {
  return viewOf(game)
    .steps.slice(1)
    .map(({ knight }) => `${knight.x},${knight.y}`);
}

/** Where the bomb of a game really is, found as no visitor can: by watching its level. */
export function bombIn(game) {
  const { variant, size, start, bomb } = game.params("challenge");
  const view = new Game({ variant, size, start, bomb, jumps: "" }).view();
  return view.bomb && `${view.bomb.x},${view.bomb.y}`;
}

export function at(window) {
  const [x, y] = window.split(",").map(Number);
  return { x, y };
}

/** As much of a verdict as the store reads, for a game that ended after one jump. */
export function lossOn(level) {
  return {
    link: writeLink({ ...awaitingBot(level).params("resume"), jumps: "0,0" }),
    isWon: false,
    jumps: [{ x: 0, y: 0 }],
  };
}
