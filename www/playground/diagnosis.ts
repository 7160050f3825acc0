import { html, type TemplateResult } from "lit";
import type { Translator } from "../element/i18n/translator";
import type { DiagnosisReport } from "./analysis/engine";

/** Why a game was lost, where to read more, and the traceback of any crash. */
export function diagnosis(
  { text, lesson, traceback }: DiagnosisReport,
  { t, say }: Translator,
): TemplateResult {
  const [first, ...rest] = text.map((sentence) => withCode(say(sentence)));
  const link =
    lesson &&
    html`<a href="${t("article-address", { page: lesson.page })}#${lesson.section}" target="_blank">${t("review-read-more")}</a>`;
  return html`<p class="remark bad diagnosis"><span><strong>${first}</strong>${rest.map((sentence) => [" ", sentence])} ${link}</span></p>
    ${traceback && html`<pre class="note traceback" tabindex="0" role="group" aria-label=${t("review-traceback")}>${traceback}</pre>`}`;
}

/** A message puts the name of a bot's variable between backticks. */
export function withCode(text: string): unknown[] {
  return text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}
