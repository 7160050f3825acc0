// The actions of Your bot: its code and its runs.

import {
  awaitingBot,
  edited,
  Game,
  gameAt,
  hasSameBuilding,
  hasSameLevel,
  officialLevels,
  type Variant,
  viewOf,
} from "../../element/engine/core";
import { isSame } from "../../element/store/store";
import { message } from "../../site/i18n";
import type { GameReport } from "../analysis/engine";
import { type Bot, botOf, type CodeState, carryCode, openCode, switchBot } from "../bots/code";
import type { Run } from "../bots/run-state";
import { isReady } from "../bots/served/status";
import { chooseLevel, editLevel, firstBotLevel } from "./level";
import { type PageState, showGame, tabOf, updateTab } from "./page";

const MAX_BOT_GAMES = 50;

/** Each variant has its own bot, so the level on the board says which is in the editor. */
export function botVariant(page: PageState): Variant {
  return viewOf(tabOf(page, "bot").game).variant;
}

export function updateCode(page: PageState, change: (code: CodeState) => CodeState): PageState {
  const code = change(page.code);
  return isSame(code, page.code) ? page : { ...page, code };
}

export function chooseVariant(page: PageState, variant: Variant, seed: number): PageState {
  const next = viewOf(tabOf(page).game).hasNumbers
    ? chooseLevel(page, firstBotLevel(variant), seed)
    : editLevel(page, "variant", variant, seed);
  if (page.tab !== "bot") return next;
  return updateCode(next, (code) => switchBot(code, botVariant(page), variant, code.language));
}

/** Puts an example bot in the editor. The code that it replaces goes under Earlier code. */
export function openExample({ example = "", ...page }: PageState, code?: string): PageState {
  if (code === undefined)
    return updateTab(page, "bot", { notice: message("error-no-example", { name: example }) });
  const variant = "warmer-colder";
  const shown =
    botVariant(page) === variant
      ? page
      : showGame(page, "bot", awaitingBot(firstBotLevel(variant)));
  return updateCode(shown, (state) => {
    const opened = openCode(state, variant, "python", code);
    return opened.earlier === state.earlier ? opened : { ...opened, origin: "example" };
  });
}

/** A run that has yet to play anything, and that records what it is a run of. */
export function newRun(page: PageState, kind: Run["kind"]): Run {
  const level = awaitingBot(tabOf(page, "bot").game);
  const all = officialLevels(botVariant(page)).map(({ name, params }) => ({
    name,
    level: new Game({ ...params, jumps: "" }),
  }));
  const own = all.find((row) => hasSameLevel(row.level, level));
  const rows = kind === "level" ? [{ name: own?.name, level }] : kind === "check" ? all : [];
  const id = (page.run?.id ?? 0) + 1;
  return { id, kind, level, rows, progress: {}, ...botOf(page.code, botVariant(page)) };
}

export function startRun(page: PageState, kind: Run["kind"], change?: Partial<Run>): PageState {
  return page.run?.progress ? page : { ...page, run: { ...newRun(page, kind), ...change } };
}

/** After a save of the served bot: the level in view, and then whatever else the last run played. */
export function rerun(page: PageState): PageState {
  const run = newRun(page, page.run?.kind ?? "check");
  const others = run.rows.filter(({ level }) => !hasSameLevel(level, run.level));
  const rows = [...newRun(page, "level").rows, ...others];
  return { ...page, run: { ...run, rows, isAfterSave: true } };
}

/** Whether the served bot's latest version has had no run yet. */
export function needsRerun({ tab, code: { served }, run }: PageState): boolean {
  if (tab !== "bot" || !served?.version || served.isCompiling || served.outage) return false;
  return run?.version !== served.version;
}

export function stopRun(page: PageState): PageState {
  return page.run?.progress ? { ...page, run: { ...page.run, isStopped: true } } : page;
}

/** After a save, the game on the level in view goes on the board without waiting for the others. */
export function advanceRun(page: PageState, run: Run): PageState {
  if (run.id !== page.run?.id) return page;
  const next = { ...page, run: { ...run, isStopped: page.run.isStopped } };
  const verdict = run.rows[0]?.verdict;
  const isNew = run.isAfterSave && verdict && verdict !== page.run.rows[0]?.verdict;
  return isNew && isAwaited(next) ? showVerdict(next, verdict) : next;
}

/** Shows the run's diagnosed game, or else that on this level, unless the visitor has moved on. */
export function finishRun(page: PageState, run: Run): PageState {
  if (run.id !== page.run?.id) return page;
  // Drop the games of earlier versions, whose diagnoses no longer apply.
  const botGames = page.botGames.filter(({ bot }) => isSameBot(bot, run));
  const next = advanceRun({ ...page, botGames }, { ...run, progress: undefined });
  if (!isAwaited(next)) return next;
  if (run.foundVariant && run.foundVariant !== botVariant(page))
    return runAsVariant(next, run, run.foundVariant);
  const own = run.rows.find(
    ({ level }) => run.rows.length === 1 || hasSameBuilding(level, run.level),
  )?.verdict;
  // After a save the board stays on its game, which now has the bot's limits.
  if (run.isAfterSave) return own ? keepVerdict(next, own) : next;
  const shown = gameToShow(run, own);
  return shown ? showVerdict(next, shown) : next;
}

/** The diagnosed game, unless it was an extra one. Otherwise `own`, or any game that was played. */
function gameToShow({ report }: Run, own: GameReport | undefined): GameReport | undefined {
  if (report?.diagnosed && !report.diagnosed.isFromStudy) return report.diagnosed.game;
  const played = [...(report?.games ?? []), ...(report?.hunts ?? []).map((hunt) => hunt.worstGame)];
  return own ?? played.find((game) => game && !game.isWon) ?? played.find(Boolean) ?? undefined;
}

/** Whether the results beside the board already give the diagnosis of the board's game. */
export function isDiagnosisInResults(page: PageState): boolean {
  const link = page.run?.report?.diagnosed?.game.link;
  return !!link && link === shownVerdict(page)?.link && whatChanged(page) !== "level";
}

/** What has changed since the last run began, so that its result is no longer current. */
export function whatChanged(page: PageState): "level" | "code" | undefined {
  if (!page.run) return undefined;
  const { kind, rows } = page.run;
  const { game } = tabOf(page, "bot");
  const { diagnosed, hunts = [] } = page.run.report ?? {};
  const reported = [diagnosed?.game, ...hunts.map(({ worstGame }) => worstGame)];
  const isPlayed = (level: Game): boolean =>
    kind === "level" ? hasSameLevel(game, level) : hasSameBuilding(game, level);
  const isReported = reported.some((each) => each && each.link === shownVerdict(page)?.link);
  if (!isReported && ![page.run.level, ...rows.map((row) => row.level)].some(isPlayed))
    return "level";
  const { served } = page.code;
  const isCurrent = isSameBot(page.run, botOf(page.code, botVariant(page)));
  return isCurrent && (!served || isReady(served)) ? undefined : "code";
}

/** The source line that the last run blames, for as long as the code is the one that it ran. */
export function blamedLine(page: PageState): number | undefined {
  return whatChanged(page) ? undefined : (page.run?.report?.diagnosed?.diagnosis.line ?? undefined);
}

/** A loss opens on the turn that is blamed, or else at its end. A win plays from the start. */
export function showVerdict(page: PageState, verdict: GameReport): PageState {
  const step = verdict.isWon ? undefined : (verdict.diagnosis?.step ?? verdict.jumps.length);
  return showGame(keepVerdict(page, verdict), "bot", gameAt(verdict.link), step);
}

function keepVerdict(page: PageState, verdict: GameReport): PageState {
  const { language, code, version } = page.run ?? botOf(page.code, botVariant(page));
  const bot = { language, code, version };
  const botGames = [{ game: gameAt(verdict.link), verdict, bot }, ...page.botGames];
  return { ...page, botGames: botGames.slice(0, MAX_BOT_GAMES) };
}

/** The bot's own account of the game on the board, if it played that one. */
export function shownVerdict(page: PageState): GameReport | undefined {
  if (page.tab !== "bot") return undefined;
  return page.botGames.find(({ game }) => game.equals(tabOf(page).game))?.verdict;
}

function isSameBot(one: Bot, other: Bot): boolean {
  return (
    one.language === other.language && one.code === other.code && one.version === other.version
  );
}

/** Whether the page's run is still of the bot and the level that the page shows. */
function isAwaited(page: PageState): boolean {
  if (!page.run || page.run.isStopped) return false;
  return hasSameLevel(tabOf(page, "bot").game, page.run.level) && !whatChanged(page);
}

/** Puts the code and the level under the variant that the bot was found to play, and runs it again. */
function runAsVariant(page: PageState, first: Run, variant: Variant): PageState {
  const { kind, level, isAfterSave } = first;
  const isDefaultLevel = hasSameLevel(level, firstBotLevel(botVariant(page)));
  const other = isDefaultLevel ? firstBotLevel(variant) : edited(level, "variant", variant, 0);
  const shown = showGame(page, "bot", awaitingBot(other ?? level));
  const next = updateCode(shown, (code) =>
    carryCode(code, botVariant(page), variant, code.language),
  );
  const { run = newRun(next, kind) } = isAfterSave ? rerun(next) : {};
  return { ...next, run: { ...run, foundVariant: variant } };
}
