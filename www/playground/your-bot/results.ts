// How a bot's games and hunts are shown.

import { html, nothing, type TemplateResult } from "lit";
import type { HuntReport, RunReport, Verdict } from "../analysis/engine";
import type { Row, Run } from "../bots/run-state";
import { button } from "../controls";
import { diagnosis, withCode } from "../diagnosis";
import * as wording from "../wording/bots";
import { duration, size } from "../wording/playground";

export interface ResultProps {
  /** The game that is on the board. */
  shown: Verdict | undefined;
  show(verdict: Verdict): void;
  goToLine(line: number): void;
  playAgainst(bomb: string): void;
}

const LISTED_BOMBS = 18;

/** The diagnosis comes first. */
export function results(
  { kind, rows, report, earlier = report, version }: Run,
  props: ResultProps,
): TemplateResult {
  const isSlow = rows.some(({ verdict }) => verdict?.slowest?.isSlow);
  const warnings = [
    ...(report?.warnings ?? []),
    ...(isSlow ? [wording.slowTurn(version !== undefined)] : []),
  ];
  const { hunts = [], detail } = earlier ?? {};
  // An error that ends every game is given once.
  const said = new Set([report?.diagnosis]);
  const gameRows = rows.map((row) => gameRow(row, said, props));
  return html`${report && findings(report, props)}
    ${table(wording.columns, gameRows)} ${table(
      wording.huntColumns,
      hunts.map((hunt) => huntRow(hunt, props)),
    )}
    ${detail && html`<p class="soft small">${detail}</p>`} ${kind === "hunt" ? lostBombs(hunts[0]?.lostBombs ?? [], props) : nothing}
    ${warnings.map((text) => html`<p class="notice warning">${text}</p>`)}`;
}

function findings(
  { diagnosed: game, diagnosis: sentence, diagnosedIn, limits }: RunReport,
  props: ResultProps,
): TemplateResult {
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

function gameRow(
  { name = wording.ownLevel, level, verdict }: Row,
  said: Set<unknown>,
  props: ResultProps,
): TemplateResult {
  const { size: building, turns } = level.params("level");
  if (!verdict)
    return row(
      name,
      size(building),
      undefined,
      html`<td colspan="3">${wording.notPlayed}</td>`,
      props,
    );
  const { isWon, jumps, slowest, message, excuse } = verdict;
  const why = !isWon && !said.has(message) && `${message} ${excuse ?? ""}`;
  said.add(message);
  const cells = html`<td>${badge(isWon, isWon ? wording.pass : wording.fail)}</td>
    <td class="number">${jumps} <span class="soft">${wording.outOf(turns)}</span></td>
    <td class="number">${slowest?.isSlow ? html`<strong class="slow">${wording.slow(slowest)}</strong>` : slowest && duration(slowest)}</td>`;
  return row(name, size(building), verdict, cells, props, why);
}

function huntRow(hunt: HuntReport, props: ResultProps): TemplateResult {
  const { name, basis, shareWon, turnsToSpare, worstGame, worstBomb } = hunt;
  const cells = html`<td>${worstGame ? badge(worstGame.isWon, shareWon) : shareWon}</td>
    <td class="number">${turnsToSpare ?? "–"}</td><td class="number wraps">${worstBomb}</td>`;
  return row(
    name ?? wording.ownLevel,
    `${size(hunt.size)}, ${basis}`,
    worstGame,
    cells,
    props,
    worstGame?.excuse,
  );
}

/** A click anywhere on it opens its game. */
function row(
  name: string,
  small: string,
  game: Verdict | null | undefined,
  cells: TemplateResult,
  props: ResultProps,
  why?: string | false | null,
): TemplateResult {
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
  const click = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    show(verdict);
  };
  return html`<a href="#${verdict.link}" @click=${click}>${text}</a>`;
}
