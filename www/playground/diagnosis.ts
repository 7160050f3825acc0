import { html, nothing, type TemplateResult } from "lit";
import type { DiagnosisView } from "./analysis/engine";
import * as wording from "./wording/playground";

/** Why a game was lost, where to read more, and what the bot wrote for the jump that is blamed. */
export function diagnosis(
  { sentence, section, turn, note }: Omit<DiagnosisView, "cause" | "step" | "better">,
  debug?: string,
): TemplateResult {
  const link = html`<a href="tutorial.html#${section}" target="_blank">${wording.review.readMore}</a>`;
  return html`<p class="remark bad"><span>${withCode(sentence)} ${section ? link : nothing}</span></p>
    ${debug ? html`<pre class="note" title=${wording.debugOf(turn)}>${debug}</pre>` : nothing}
    ${note && html`<p class="soft small">${note}</p>`}`;
}

/** The core puts the name of a bot's variable between backticks. */
export function withCode(text: string): unknown[] {
  return text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}
