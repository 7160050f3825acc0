// The actions of a pasted log.

import { Game, viewOf } from "../../element/engine/core";
import type { LogReading } from "../analysis/engine";
import { type Log, type PageState, showGame, tabOf } from "./page";
import type { Job } from "./results";

/** The judge rejects a longer log, so there is no need to keep more. */
const MAX_LOG_LENGTH = 1_000_000;

export const logJob: Job<PageState, "log"> = {
  name: "log",
  inputs: ({ log }) => [log.text, log.entered],
  isWanted: ({ tab, log }) => tab === "log" && /\S/.test(log.text),
};

/** Replaces the log, and discards the level parameters that were entered for the previous one. */
export function pasteLog(page: PageState, pasted: string): PageState {
  const text = pasted.slice(0, MAX_LOG_LENGTH + 1);
  return text === page.log.text ? page : { ...page, log: { text, entered: {}, needsReplay: true } };
}

export function editLog(page: PageState, change: Partial<Log>): PageState {
  return { ...page, log: { ...page.log, ...change, needsReplay: true } };
}

/** Stores the parsed log. The replay of a new log goes on the board. */
export function setLogReading(page: PageState, read: LogReading): PageState {
  const reading = { ...read, game: read.params ? new Game(read.params) : undefined };
  const next = { ...page, log: { ...page.log, needsReplay: false, reading } };
  return page.log.needsReplay && !shownReading(next) ? replayLog(next) : next;
}

export function replayLog(page: PageState): PageState {
  const game = page.log.reading?.game;
  return game ? showGame(page, "log", game) : page;
}

/** A log that gives no game has none beside it. A link can bring the replay without its log. */
export function hasReplay(page: PageState): boolean {
  const { text, reading } = page.log;
  return text && reading ? !!reading.game : viewOf(tabOf(page, "log").game).steps.length > 1;
}

/** The log's own account of the game on the board, if that is its replay. */
export function shownReading(page: PageState): LogReading | undefined {
  const { reading } = page.log;
  return page.tab === "log" && reading?.game?.equals(tabOf(page).game) ? reading : undefined;
}
