// The actions of Your bot: its code, its runs and a pasted log.

import { type CodeState, codeOf, switchBot } from "../../bots/code";
import type { Run } from "../../bots/run";
import type { Verdict } from "../../engine/analysis";
import type { Variant } from "../../engine/core";
import { officialLevels, viewOf, type Words } from "../../engine/core";
import { isSame } from "../../store/store";
import { changeLevel, levelOf } from "./level";
import { type Log, type PageState, showGame, tabOf, updateTab } from "./page";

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

export function showLog(page: PageState, isShown: boolean): PageState {
  return updateTab(page, "bot", { part: isShown ? "log" : undefined });
}

/** A run that has yet to play anything, and that records what it is a run of. */
export function newRun(page: PageState, kind: Run["kind"]): Run {
  const level = botLevel(page);
  const all = officialLevels(botVariant(page)).map(({ name, words }) => ({ name, level: words }));
  const own = all.find((row) => isSameBuilding(row.level, level));
  const rows = { level: [{ name: own?.name, level }], all, hunt: [] }[kind];
  return {
    kind,
    level,
    rows,
    language: page.code.language,
    code: codeOf(page.code, botVariant(page)),
  };
}

export function setRun(page: PageState, run: Run): PageState {
  return { ...page, run };
}

/** Shows the first loss, or else the last win, unless the visitor has moved on to something else. */
export function finishRun(page: PageState, run: Run): PageState {
  const next = setRun(page, run);
  const verdicts = run.rows.flatMap(({ verdict }) => verdict ?? []);
  const shown = verdicts.find(({ isWon }) => !isWon) ?? verdicts.at(-1) ?? run.hunt?.simplestLoss;
  const isAwaited = isSame(botLevel(page), run.level) && !tabOf(page, "bot").part;
  return shown && isAwaited && !run.isStopped && !whatChanged(next)
    ? showVerdict(next, shown)
    : next;
}

/** What has changed since the last run began, so that its result is no longer current. */
export function whatChanged(page: PageState): "level" | "code" | undefined {
  if (!page.run) return undefined;
  const { kind, rows, language, code } = page.run;
  const level = botLevel(page);
  const played = [page.run.level, ...rows.map((row) => row.level)];
  const isPlayed = played.some(
    (each) => isSameBuilding(each, level) && (kind !== "level" || each.bomb === level.bomb),
  );
  if (!isPlayed) return "level";
  return language === page.code.language && code === codeOf(page.code, botVariant(page))
    ? undefined
    : "code";
}

/** A loss opens on its last step, where the mistake is. A win plays from the start. */
export function showVerdict(page: PageState, verdict: Verdict): PageState {
  const verdicts = [...new Set([verdict, ...page.verdicts])].slice(0, MOST_VERDICTS);
  const step = verdict.isWon ? undefined : String(verdict.jumps);
  return showGame({ ...page, verdicts }, "bot", { ...verdict.words, step });
}

/** The bot's own account of the game on the board, if it played that one. */
export function shownVerdict(page: PageState): Verdict | undefined {
  const words = { ...tabOf(page).game.words, step: undefined };
  return page.tab === "bot"
    ? page.verdicts.find((verdict) => isSame(verdict.words, words))
    : undefined;
}

/** What was said of the last log's level is not said of another. */
export function pasteLog(page: PageState, text: string): PageState {
  return text === page.log.text ? page : { ...page, log: { text, given: {}, isNew: true } };
}

export function editLog(page: PageState, change: Partial<Log>): PageState {
  return { ...page, log: { ...page.log, ...change, isNew: true } };
}

/** Puts the replay of a log on the board, if that log is still the one on show. */
export function replayLog(page: PageState, log: Log, words: Words): PageState {
  if (log !== page.log || tabOf(page, "bot").part !== "log") return page;
  const next = log.isNew ? { ...page, log: { ...log, isNew: false } } : page;
  const isShown = isSame({ ...tabOf(page, "bot").game.words, step: undefined }, words);
  return isShown ? next : showGame(next, "bot", words);
}

function isSameBuilding(a: Words, b: Words): boolean {
  return (["variant", "size", "start", "turns"] as const).every((word) => a[word] === b[word]);
}
