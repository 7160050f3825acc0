// How a bot's games and hunts are shown.

import { html, nothing, type TemplateResult } from "lit";
import type { HuntReport, Verdict } from "../analysis/engine";
import type { Row, Run } from "../bots/run-state";
import { button } from "../controls";
import { diagnosis } from "../diagnosis";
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

export function results({ rows, hunt, version }: Run, props: ResultProps): TemplateResult {
  const isSlow = rows.some(({ verdict }) => verdict?.slowest?.isSlow);
  const warnings = rows.find(({ verdict }) => verdict?.warnings.length)?.verdict?.warnings ?? [];
  const table = html`<table aria-label=${wording.results}>
    <thead><tr>${wording.columns.map((name, index) => html`<th class=${index > 1 ? "number" : ""}>${name}</th>`)}</tr></thead>
    ${rows.map((row) => tableRow(row, props))}
  </table>`;
  return html`${hunt && html`<p>${hunt.figures}</p>${huntReport(hunt, props)}`} ${rows.length > 0 ? table : nothing}
    ${[...warnings, ...(isSlow ? [wording.slowTurn(version !== undefined)] : [])].map((text) => html`<p class="notice warning">${text}</p>`)}`;
}

function tableRow(
  { name = wording.ownLevel, level, verdict }: Row,
  props: ResultProps,
): TemplateResult {
  const { size: building, turns } = level.params("level");
  const dimensions = html`<span class="soft small">${size(building)}</span>`;
  if (!verdict) {
    return html`<tbody><tr class="soft"><th scope="row">${name} ${dimensions}</th><td colspan="3">${wording.notPlayed}</td></tr></tbody>`;
  }
  const { isWon, jumps, slowest } = verdict;
  const clickRow = ({ target }: MouseEvent): void => {
    const isPlain =
      !(target as Element).closest("a, button") && getSelection()?.isCollapsed !== false;
    if (isPlain) props.show(verdict);
  };
  return html`<tbody class="played ${verdict === props.shown ? "shown" : ""}" @click=${clickRow}>
    <tr>
      <th scope="row">${replayLink(name, verdict, props)} ${dimensions}</th>
      <td><span class="badge ${isWon ? "won" : "lost"}">${isWon ? wording.pass : wording.fail}</span></td>
      <td class="number">${jumps} <span class="soft">${wording.outOf(turns)}</span></td>
      <td class="number">${slowest?.isSlow ? html`<strong class="slow">${wording.slow(slowest)}</strong>` : slowest && duration(slowest)}</td>
    </tr>
    ${isWon ? nothing : html`<tr><td colspan="4" class="why">${whyLost(verdict, props)}</td></tr>`}
  </tbody>`;
}

function huntReport(
  { lostBombs, simplestLoss }: HuntReport,
  props: ResultProps,
): TemplateResult | null {
  const more = lostBombs.length - LISTED_BOMBS;
  return (
    simplestLoss &&
    html`
    <div class="notice stack">${replayLink(wording.simplestLoss(simplestLoss.bomb), simplestLoss, props)} ${whyLost(simplestLoss, props)}</div>
    <div class="bar bombs" role="group" aria-label=${wording.lostBombs}>
      <span class="soft small">${wording.playAgainst}</span>
      ${lostBombs.slice(0, LISTED_BOMBS).map((bomb) => button(bomb, () => props.playAgainst(bomb)))}
      ${more > 0 ? html`<span class="soft small">${wording.andMore(more)}</span>` : nothing}
    </div>`
  );
}

/** The cause comes first. */
function whyLost(verdict: Verdict, { goToLine }: ResultProps): TemplateResult {
  const { message, excuse, line, diagnosis: blamed } = verdict;
  return html`${blamed && !excuse ? diagnosis(blamed, verdict.turns[blamed.step - 1]?.debug) : nothing}
    <p>${message} ${excuse} ${line === null ? nothing : button(wording.goToLine(line), () => goToLine(line), { kind: "plain" })}</p>`;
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
