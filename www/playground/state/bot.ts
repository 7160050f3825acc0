// The actions of Your bot: its code, its runs and a pasted log.

import { botOf, type CodeState, carryCode, switchBot } from "../../bots/code";
import type { Run } from "../../bots/run";
import { isReady } from "../../bots/served/status";
import type { LogReading, Verdict } from "../../engine/analysis";
import type { Variant } from "../../engine/core";
import { officialLevels, viewOf, type Words } from "../../engine/core";
import { isSame } from "../../store/store";
import { changeLevel, firstBotLevel, levelOf, wordsFor } from "./level";
import { type Log, type PageState, showGame, type Tab, tabOf } from "./page";

const MOST_VERDICTS = 50;

export function botLevel(page: PageState): Words {
  return levelOf(tabOf(page, "bot").game.words);
}

/** Each variant has its own bot, so the level on the board says which is in the editor. */
export function botVariant(page: PageState): Variant {
  return viewOf(tabOf(page, "bot").game.words).variant;
}

export function updateCode(page: PageState, change: (code: CodeState) => CodeState): PageState {
  const code = change(page.code);
  return isSame(code, page.code) ? page : { ...page, code };
}

/** The strategy belongs to the variant. The rest of the level stays. */
export function chooseVariant(page: PageState, variant: Variant, seed: number): PageState {
  if (variant === viewOf(tabOf(page).game.words).variant) return page;
  const next = changeLevel(page, { variant, strategy: "" }, seed);
  if (page.tab !== "bot") return next;
  return updateCode(next, (code) => switchBot(code, botVariant(page), variant, code.language));
}

/** Puts the code and the level under the variant that a run has found the bot to play. */
export function adoptVariant(page: PageState, variant: Variant): PageState {
  const isUnchosen = isSameLevel(botLevel(page), firstBotLevel(botVariant(page)));
  const level = isUnchosen ? firstBotLevel(variant) : { ...botLevel(page), variant };
  const next = showGame(page, "bot", wordsFor("bot", level));
  return updateCode(next, (code) => carryCode(code, botVariant(page), variant, code.language));
}

/** A run that has yet to play anything, and that records what it is a run of. */
export function newRun(page: PageState, kind: Run["kind"]): Run {
  const level = botLevel(page);
  const all = officialLevels(botVariant(page)).map(({ name, words }) => ({ name, level: words }));
  const own = all.find((row) => isSameLevel(row.level, level));
  const rows = { level: [{ name: own?.name, level }], all, hunt: [] }[kind];
  return { kind, level, rows, ...botOf(page.code, botVariant(page)) };
}

export function setRun(page: PageState, run: Run): PageState {
  return { ...page, run };
}

/** Shows the first loss, or else the win on this level, unless the visitor has moved on to something else. */
export function finishRun(page: PageState, run: Run): PageState {
  const next = setRun(page, run);
  const verdicts = run.rows.flatMap(({ verdict }) => verdict ?? []);
  const own = run.rows.find(
    ({ level }) => run.rows.length === 1 || isSameBuilding(level, run.level),
  )?.verdict;
  const shown = verdicts.find(({ isWon }) => !isWon) ?? own ?? run.hunt?.simplestLoss;
  return shown && !run.isAfterSave && isAwaited(next, run) ? showVerdict(next, shown) : next;
}

/** Whether the page's run is still of the bot and the level that are on show. */
export function isAwaited(page: PageState, run: Run): boolean {
  return isSame(botLevel(page), run.level) && !run.isStopped && !whatChanged(page);
}

/** What has changed since the last run began, so that its result is no longer current. */
export function whatChanged(page: PageState): "level" | "code" | undefined {
  if (!page.run) return undefined;
  const { kind, rows, language, code, version } = page.run;
  const level = botLevel(page);
  const played = [page.run.level, ...rows.map((row) => row.level)];
  const isPlayed = kind === "level" ? isSameLevel : isSameBuilding;
  if (!played.some((each) => isPlayed(each, level))) return "level";
  const { served } = page.code;
  const isSameBot = isSame({ language, code, version }, botOf(page.code, botVariant(page)));
  return isSameBot && (!served || isReady(served)) ? undefined : "code";
}

/** A loss opens on the jump that is blamed, or else at its end. A win plays from the start. */
export function showVerdict(page: PageState, verdict: Verdict): PageState {
  const verdicts = [...new Set([verdict, ...page.verdicts])].slice(0, MOST_VERDICTS);
  const step = verdict.isWon ? undefined : String(verdict.diagnosis?.step ?? verdict.jumps);
  return showGame({ ...page, verdicts }, "bot", { ...verdict.words, step });
}

/** The bot's own account of the game on the board, if it played that one. */
export function shownVerdict(page: PageState): Verdict | undefined {
  return page.verdicts.find(({ words }) => isShown(page, "bot", words));
}

/** What was said of the last log's level is not said of another. */
export function pasteLog(page: PageState, text: string): PageState {
  return text === page.log.text ? page : { ...page, log: { text, given: {}, needsReplay: true } };
}

export function editLog(page: PageState, change: Partial<Log>): PageState {
  return { ...page, log: { ...page.log, ...change, needsReplay: true } };
}

/** Takes in the reading of a log, if that is still the one on show. A new one goes on the board. */
export function setLogReading(page: PageState, log: Log, reading: LogReading): PageState {
  if (log !== page.log) return page;
  const next = { ...page, log: { ...log, needsReplay: false, reading } };
  return log.needsReplay && !shownReading(next) ? replayLog(next) : next;
}

export function replayLog(page: PageState): PageState {
  const words = page.log.reading?.words;
  return words ? showGame(page, "log", words) : page;
}

/** A log that gives no game has none beside it. A link can bring the replay without its log. */
export function hasReplay(page: PageState): boolean {
  const { text, reading } = page.log;
  return text && reading ? !!reading.words : viewOf(tabOf(page, "log").game.words).steps.length > 1;
}

/** The log's own account of the game on the board, if that is its replay. */
export function shownReading(page: PageState): LogReading | undefined {
  const { reading } = page.log;
  return reading?.words && isShown(page, "log", reading.words) ? reading : undefined;
}

/** What the bot wrote while it chose the jump that led to a step of the game on the board. */
export function debugAt(page: PageState, step: number): string | undefined {
  return shownVerdict(page)?.turns[step - 1]?.debug ?? shownReading(page)?.debug[step];
}

function isShown(page: PageState, tab: Tab, words: Words): boolean {
  return page.tab === tab && isSame({ ...tabOf(page).game.words, step: undefined }, words);
}

export function isSameLevel(a: Words, b: Words): boolean {
  return isSameBuilding(a, b) && a.bomb === b.bomb;
}

function isSameBuilding(a: Words, b: Words): boolean {
  return (["variant", "size", "start", "turns"] as const).every((word) => a[word] === b[word]);
}
