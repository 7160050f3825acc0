// The one-line result of a run.

import { html, nothing, type TemplateResult } from "lit";
import { type Message, message, say, t } from "../../site/i18n";
import type { Run } from "../bots/run-state";
import type { ServedBot } from "../bots/served/status";

/** `isOutdated` says that the bot has changed since the run. */
export function verdict(run: Run, isOutdated: boolean, served?: ServedBot): TemplateResult {
  const { foundVariant, progress, error } = run;
  const episode = foundVariant
    ? html`<p class="notice">${t("bot-found-episode", { variant: foundVariant })}</p>`
    : nothing;
  if (progress) return html`${episode}`;
  if (isOutdated) {
    const text = [whyOutdated(served), ...(error ? summary(run) : [])];
    return html`<p class="notice warning">${say(text)}</p>`;
  }
  return html`${episode}<p class="summary ${tone(run)}">${say(summary(run))}</p>`;
}

function summary({ report, earlier = report, error, isStopped }: Run): Message[] {
  const errors = error ? [error] : [];
  // A hunt's own summary says how far it got.
  if (earlier?.hunts.length) return [...earlier.summary, ...errors];
  if (error) return errors;
  return isStopped ? [message("bot-stopped")] : (report?.summary ?? []);
}

function tone({ report, earlier = report, error, isStopped }: Run): string {
  if (!earlier || error || isStopped) return "";
  return earlier.lost === 0 ? "won" : "lost";
}

function whyOutdated(served?: ServedBot): Message {
  if (served?.outage) return message("bot-old-disconnected");
  return served?.error ? message("bot-old-not-compiled") : message("bot-old-code");
}
