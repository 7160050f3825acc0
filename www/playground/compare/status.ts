import { html, nothing, type TemplateResult } from "lit";
import { message, say, type Text, t } from "../../site/i18n";
import { button, progressBar } from "../controls";
import type { PageState, PageStore } from "../state/page";
import { type Job, resultOf, updateResult } from "../state/results";

/** A sweep's progress, and `summary` once it has stopped. The button stays while it has the focus. */
export function sweepStatus(
  { state, dispatch }: PageStore,
  job: Job<PageState, "heatMap" | "ranking">,
  isSampled: boolean,
  summary: Text = [],
): TemplateResult {
  const { value, error, isStopped } = resultOf(state, job);
  const { progress = 0, isFinished = false } = value ?? {};
  const label = t("sweep-playing", { isSampled });
  const stopped = isStopped ? [message("sweep-cancelled"), summary].flat() : undefined;
  const status = error ?? (isFinished ? summary : stopped);
  const action = isFinished ? "done" : error ? "retry" : isStopped ? "resume" : "cancel";
  const change = { error: undefined, isStopped: action === "cancel" };
  const press = (): void => dispatch((page) => updateResult(page, job, change));
  return html`<div class="progress">
    <p class=${error ? "lost" : "soft"} role="status">${status ? say(status) : label}</p>
    ${isFinished || error ? nothing : progressBar({ label, fraction: progress })}
    ${button(t("sweep-action", { action }), press, { kind: `button ${action}`, isIdle: isFinished })}
  </div>`;
}
