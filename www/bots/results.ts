// How a bot's games and hunts are shown.

import { html, nothing, type TemplateResult } from "lit";
import type { BotTurn, HuntReport, Verdict, Words } from "#wasm/analysis";

/** A level of a run. It has no verdict until it has been played. */
export interface Row {
  name: string;
  level: Words;
  verdict?: Verdict;
}

export interface Actions {
  watch(verdict: Verdict): void;
  goToLine(line: number): void;
}

const LISTED_BOMBS = 18;

/** For the playground's list of turns: the time and the debug output of each jump. */
export function notes({ turns, jumps }: Verdict): string[] {
  const describe = (turn: BotTurn): string => {
    const warning = turn.isSlow ? `, over CodinGame's ${turn.allowed} ms` : "";
    return [`${time(turn)}${warning}`, turn.debug]
      .filter(Boolean)
      .join(turn.debug.includes("\n") ? "\n" : " · ");
  };
  const byStep = ["", ...turns.slice(0, jumps).map(describe)];
  const unanswered = turns[jumps];
  if (unanswered) {
    byStep[jumps] =
      `${byStep[jumps]}\nTurn ${jumps + 1} made no jump. ${describe(unanswered)}`.trim();
  }
  return byStep;
}

export function resultsTable(
  rows: Row[],
  watched: Verdict | undefined,
  actions: Actions,
): TemplateResult {
  return html`
    <table aria-label="Results">
      <thead><tr><th>Level</th><th>Result</th><th class="number">Jumps</th><th class="number">Slowest turn</th></tr></thead>
      ${rows.map((row) => tableRow(row, watched, actions))}
    </table>
    ${
      rows.some(({ verdict }) => verdict?.slowest?.isSlow)
        ? html`<p class="notice warning">A turn took longer than CodinGame allows. Code can run slower here,
            Python above all, so time it with <code>knight judge</code> before you rewrite it.</p>`
        : nothing
    }
  `;
}

function tableRow(
  { name, level, verdict }: Row,
  watched: Verdict | undefined,
  actions: Actions,
): TemplateResult {
  const size = html`<span class="soft small">${level.size?.replace("x", "×")}</span>`;
  if (!verdict) {
    return html`<tbody><tr class="soft"><th scope="row">${name} ${size}</th><td colspan="3">Not played</td></tr></tbody>`;
  }
  const { isWon, jumps, slowest } = verdict;
  const clickRow = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest("a, button") && getSelection()?.isCollapsed !== false)
      actions.watch(verdict);
  };
  return html`<tbody class="played ${verdict === watched ? "watched" : ""}" @click=${clickRow}>
    <tr>
      <th scope="row">${replayLink(name, verdict, actions)} ${size}</th>
      <td><span class="badge ${isWon ? "won" : "lost"}">${isWon ? "Pass" : "Fail"}</span></td>
      <td class="number">${jumps} <span class="soft">of ${level.turns}</span></td>
      <td class="number">${slowest?.isSlow ? html`<strong class="slow">${time(slowest)}, slow</strong>` : slowest && time(slowest)}</td>
    </tr>
    ${isWon ? nothing : html`<tr><td colspan="4" class="why">${whyLost(verdict, actions)}</td></tr>`}
  </tbody>`;
}

export function huntReport(
  { lostBombs, simplestLoss: loss }: HuntReport,
  playAgainst: (bomb: string) => void,
  actions: Actions,
): TemplateResult | typeof nothing {
  if (!loss) return nothing;
  const more = lostBombs.length - LISTED_BOMBS;
  const which =
    loss.words.bomb === "evasive" ? "the evasive bomb" : `the bomb at ${loss.words.bomb}`;
  return html`
    <p class="notice">${replayLink(`The simplest loss is to ${which}`, loss, actions)}. ${whyLost(loss, actions)}</p>
    <div class="bombs" role="group" aria-label="Bombs that beat the bot">
      <span class="soft small">Play again against</span>
      ${lostBombs.slice(0, LISTED_BOMBS).map((bomb) => html`<button type="button" class="button" @click=${() => playAgainst(bomb)}>${bomb}</button>`)}
      ${more > 0 ? html`<span class="soft small">and ${more.toLocaleString("en")} more</span>` : nothing}
    </div>
  `;
}

function whyLost({ message, excuse, line }: Verdict, { goToLine }: Actions): TemplateResult {
  return html`${message} ${excuse}
    ${line === null ? nothing : html`<button type="button" class="plain" @click=${() => goToLine(line)}>Go to line ${line}</button>`}`;
}

/** A link that can be copied. A plain click also brings the debug output, which no link carries. */
function replayLink(text: string, verdict: Verdict, { watch }: Actions): TemplateResult {
  const click = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    watch(verdict);
  };
  return html`<a href="#${verdict.link}" @click=${click}>${text}</a>`;
}

function time({ milliseconds }: BotTurn): string {
  return milliseconds < 1 ? "<1 ms" : `${Math.round(milliseconds).toLocaleString("en")} ms`;
}
