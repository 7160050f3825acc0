// How a bot's games and hunts are shown.

import { html, nothing, type TemplateResult } from "lit";
import type { HuntReport, RunReport, Verdict } from "../analysis/engine";
import type { Row, Run } from "../bots/run-state";
import { button, inPlace } from "../controls";
import { diagnosis, withCode } from "../diagnosis";
import * as wording from "../wording/bots";
import { size } from "../wording/playground";

export interface ResultProps {
  /** The game that is on the board. */
  shown: Verdict | undefined;
  show(verdict: Verdict): void;
  goToLine(line: number): void;
  playAgainst(bomb: string): void;
}

/** What a row of either table shows. */
interface Line {
  name: string | null | undefined;
  small: string;
  game: Verdict | null | undefined;
  cells: TemplateResult;
  why?: string | false | null;
}

const LISTED_BOMBS = 18;

/** The diagnosis comes first. */
export function results(run: Run, props: ResultProps): TemplateResult {
  const { kind, rows, report, earlier = report } = run;
  const { hunts = [], detail } = earlier ?? {};
  // An error that ends every game is given once.
  const said = new Set([report?.diagnosis]);
  const gameRows = rows.map((each) => row(gameRow(each, said), props));
  const huntRows = hunts.map((hunt) => row(huntRow(hunt), props));
  return html`${report && findings(report, props)}
    ${table(wording.columns, gameRows)} ${table(wording.huntColumns, huntRows)}
    ${detail && html`<p class="soft small">${detail}</p>`} ${kind === "hunt" ? lostBombs(hunts[0]?.lostBombs ?? [], props) : nothing}
    ${report?.warnings.map((text) => html`<p class="notice warning">${text}</p>`)}`;
}

function findings(report: RunReport, props: ResultProps): TemplateResult {
  const { diagnosed: game, diagnosis: sentence, diagnosedIn, limits } = report;
  const note = limits && html`<p class="soft small">${withCode(limits)}</p>`;
  if (!game || !sentence) return html`${note}`;
  const { line, diagnosis: blamed } = game;
  return html`<section class="notice stack findings" aria-label=${wording.diagnosis}>
    ${diagnosis({ sentence, section: blamed?.section ?? null, turn: 0, note: null })}
    <p class="small">${replayLink(diagnosedIn ?? "", game, props)}
      ${line === null ? nothing : button(wording.goToLine(line), () => props.goToLine(line), { kind: "plain" })}</p>
    ${note}
  </section>`;
}

function table(columns: string[], rows: TemplateResult[]): TemplateResult | typeof nothing {
  if (rows.length === 0) return nothing;
  return html`<table aria-label=${wording.results}>
    <thead><tr>${columns.map((name, index) => html`<th class=${index > 1 ? "number" : ""}>${name}</th>`)}</tr></thead>
    ${rows}
  </table>`;
}

function gameRow({ name, level, verdict: game }: Row, said: Set<unknown>): Line {
  const { size: building, turns } = level.params("level");
  const heading = { name, small: size(building), game };
  if (!game) return { ...heading, cells: html`<td colspan="3">${wording.notPlayed}</td>` };
  const { isWon, jumps, slowest, isSlow, message, excuse } = game;
  const why = !isWon && !said.has(message) && `${message} ${excuse ?? ""}`;
  said.add(message);
  const cells = html`<td>${badge(isWon, isWon ? wording.pass : wording.fail)}</td>
    <td class="number">${jumps} <span class="soft">${wording.outOf(turns)}</span></td>
    <td class="number">${isSlow ? html`<strong class="slow">${wording.slow(slowest)}</strong>` : slowest}</td>`;
  return { ...heading, cells, why };
}

function huntRow(hunt: HuntReport): Line {
  const { name, basis, shareWon, turnsToSpare, worstGame: game, worstBomb } = hunt;
  const cells = html`<td>${game ? badge(game.isWon, shareWon) : shareWon}</td>
    <td class="number">${turnsToSpare ?? "–"}</td><td class="number wraps">${worstBomb}</td>`;
  return { name, small: `${size(hunt.size)}, ${basis}`, game, cells, why: game?.excuse };
}

/** A click anywhere on it opens its game. */
function row({ name: given, small, game, cells, why }: Line, props: ResultProps): TemplateResult {
  const name = given ?? wording.ownLevel;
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

function lostBombs(bombs: string[], props: ResultProps): TemplateResult | typeof nothing {
  if (bombs.length === 0) return nothing;
  const more = bombs.length - LISTED_BOMBS;
  return html`<div class="bar bombs" role="group" aria-label=${wording.lostBombs}>
    <span class="soft small">${wording.playAgainst}</span>
    ${bombs.slice(0, LISTED_BOMBS).map((bomb) => button(bomb, () => props.playAgainst(bomb)))}
    ${more > 0 ? html`<span class="soft small">${wording.andMore(more)}</span>` : nothing}
  </div>`;
}

/** A link that can be copied. A plain click also brings the debug output, which no link carries. */
function replayLink(text: string, verdict: Verdict, { show }: ResultProps): TemplateResult {
  return html`<a href="#${verdict.link}" @click=${inPlace(() => show(verdict))}>${text}</a>`;
}
