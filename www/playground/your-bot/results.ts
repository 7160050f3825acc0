// How a bot's games and hunts are shown.

import { html, nothing, type TemplateResult } from "lit";
import { message, say, t, translator } from "../../site/i18n";
import type { BombReport, GameReport, HuntReport, Report } from "../analysis/engine";
import type { Row, Run } from "../bots/run-state";
import { button, inPlace } from "../controls";
import { diagnosis, withCode } from "../diagnosis";

export interface ResultProps {
  /** The game that is on the board. */
  shown: GameReport | undefined;
  show(game: GameReport): void;
  /** What goes under the diagnosis. */
  fix: TemplateResult;
  goToLine(line: number): void;
  playAgainst(bomb: string): void;
}

/** What a row of either table shows. */
interface TableRow {
  name: Row["name"] | null;
  small: string;
  game: GameReport | null | undefined;
  cells: TemplateResult;
  why?: string | false | null;
}

const MAX_LISTED_BOMBS = 18;

/** The diagnosis comes first. */
export function results(run: Run, props: ResultProps): TemplateResult {
  const { kind, rows, report, earlier = report } = run;
  const { hunts = [], detail = [] } = earlier ?? {};
  // An error that ends every game is given once.
  const blamed = report?.diagnosed;
  const said = new Set(blamed?.diagnosis.isMistake ? [say(blamed.game.message)] : []);
  const gameRows = rows.map((each) => row(gameRow(each, said), props));
  const huntRows = hunts.map((hunt) => row(huntRow(hunt, kind === "hunt"), props));
  const gameColumns = [t("results-result"), t("results-jumps"), t("results-slowest")];
  const huntColumns = [t("results-won"), t("results-spare"), t("results-worst-bomb")];
  const [gameHeading, huntHeading] =
    kind === "check"
      ? [t("results-visible-tests"), t("results-hidden-tests")]
      : [t("results-level"), t("results-level")];
  return html`${report && findings(report, props)} ${props.fix}
    ${table(gameHeading, gameColumns, gameRows)} ${table(huntHeading, huntColumns, huntRows)}
    ${detail.length > 0 ? html`<p class="soft small">${say(detail)}</p>` : nothing} ${kind === "hunt" ? lostBombs(hunts[0]?.lostBombs ?? [], props) : nothing}
    ${report?.warnings.map((text) => html`<p class="notice warning">${say(text)}</p>`)}`;
}

function findings({ diagnosed, limits }: Report, props: ResultProps): TemplateResult {
  const note = limits && html`<p class="soft small">${withCode(say(limits))}</p>`;
  if (!diagnosed) return html`${note}`;
  const { line } = diagnosed.diagnosis;
  return html`<section class="notice stack findings" aria-label=${t("results-diagnosis")}>
    ${diagnosis(diagnosed.diagnosis, translator())}
    <p class="small">${replayLink(say(diagnosed.seenIn), diagnosed.game, props)}
      ${line === null ? nothing : button(t("results-go-to-line", { line: `${line}` }), () => props.goToLine(line), { kind: "plain" })}</p>
    ${note}
  </section>`;
}

function table(
  heading: string,
  columns: string[],
  rows: TemplateResult[],
): TemplateResult | typeof nothing {
  if (rows.length === 0) return nothing;
  return html`<table aria-label=${t("results-name")}>
    <thead><tr><th>${heading}</th>${columns.map((name, index) => html`<th class=${index > 0 ? "number" : ""}>${name}</th>`)}</tr></thead>
    ${rows}
  </table>`;
}

function gameRow({ name, level, verdict: game }: Row, said: Set<string>): TableRow {
  const heading = { name, small: level.params("level").size?.replace("x", "×") ?? "", game };
  if (!game) return { ...heading, cells: html`<td colspan="3">${t("results-not-played")}</td>` };
  const { isWon, jumps, message: ending, excuse } = game;
  const why = !isWon && !said.has(say(ending)) && say(excuse ? [...ending, excuse] : ending);
  said.add(say(ending));
  const cells = html`<td>${badge(isWon, isWon ? t("results-pass") : t("results-fail"))}</td>
    <td class="number">${jumps.length} <span class="soft">${t("results-out-of", { turns: game.level.turns })}</span></td>
    <td class="number">${slowestTurn(game)}</td>`;
  return { ...heading, cells, why };
}

function slowestTurn({ slowestMilliseconds, turns }: GameReport): TemplateResult | string {
  if (slowestMilliseconds === null) return "";
  const milliseconds = slowestMilliseconds < 1 ? 0 : Math.round(slowestMilliseconds);
  const isSlow = turns.some(({ exceededLimit }) => exceededLimit);
  return isSlow
    ? html`<strong class="slow">${t("results-slow", { milliseconds })}</strong>`
    : t("results-time", { milliseconds });
}

/** A hunt on the board's level also gives its start and turns, which the visitor may have changed. */
function huntRow(hunt: HuntReport, isOnBoardLevel: boolean): TableRow {
  const { name, level, basis, turnsToSpare, worstGame: game, worstBomb } = hunt;
  const shareWon = say(hunt.shareWon);
  const cells = html`<td>${game ? badge(game.isWon, shareWon) : shareWon}</td>
    <td class="number">${turnsToSpare ?? "–"}</td><td class="number wraps">${worstBomb && say(worstBomb)}</td>`;
  const size = isOnBoardLevel ? hunt.place : `${level.width}×${level.height}`;
  const small = t("results-basis", { size, basis });
  return { name, small, game, cells, why: game?.excuse && say(game.excuse) };
}

/** A click anywhere on the row opens its game. */
function row(content: TableRow, props: ResultProps): TemplateResult {
  const { small, game, cells, why } = content;
  const name =
    typeof content.name === "string"
      ? content.name
      : say(content.name ?? message("results-own-level"));
  const click = ({ target }: MouseEvent): void => {
    const isPlain =
      !(target as Element).closest("a, button") && getSelection()?.isCollapsed !== false;
    if (isPlain && game) props.show(game);
  };
  return html`<tbody class="${game ? "played" : "soft"} ${game && game.link === props.shown?.link ? "shown" : ""}" @click=${click}>
    <tr><th scope="row">${game ? replayLink(name, game, props) : name} <span class="soft small">${small}</span></th>${cells}</tr>
    ${why ? html`<tr><td colspan="4" class="why">${why}</td></tr>` : nothing}
  </tbody>`;
}

function badge(isWon: boolean, text: string): TemplateResult {
  return html`<span class="badge ${isWon ? "won" : "lost"}">${text}</span>`;
}

function lostBombs(bombs: BombReport[], props: ResultProps): TemplateResult | typeof nothing {
  if (bombs.length === 0) return nothing;
  const listed = bombs
    .slice(0, MAX_LISTED_BOMBS)
    .map((bomb) => (typeof bomb === "string" ? bomb : `${bomb.x},${bomb.y}`));
  const count = bombs.length - listed.length;
  return html`<div class="bar bombs" role="group" aria-label=${t("results-lost-bombs")}>
    <span class="soft small">${t("results-play-against")}</span>
    ${listed.map((bomb) => button(bomb, () => props.playAgainst(bomb)))}
    ${count > 0 ? html`<span class="soft small">${t("results-more", { count })}</span>` : nothing}
  </div>`;
}

/** A link that can be copied. A plain click also brings the debug output, which no link carries. */
function replayLink(text: string, game: GameReport, { show }: ResultProps): TemplateResult {
  return html`<a href="#${game.link}" @click=${inPlace(() => show(game))}>${text}</a>`;
}
