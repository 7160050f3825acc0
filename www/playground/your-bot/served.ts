// How the bot of `knight serve` is shown, in Your bot and in Compare.

import { html, nothing, type TemplateResult } from "lit";
import { say, t } from "../../site/i18n";
import "../bots/served/messages";
import type { ServedBot } from "../bots/served/status";
import "./served.css";

/** Replaces the editor. */
export function servedCard(bot: ServedBot): TemplateResult {
  const build = bot.isCompiling ? "compiling" : bot.error ? "error" : "ready";
  const state = bot.outage ? "outage" : build;
  const about = bot.watched ? t("served-about-watched", { file: bot.watched }) : t("served-about");
  return html`<div class="served ${state}">
      <code>${bot.name || "knight serve"}</code>
      <span class="small" role="status">${t("served-state", { state })}</span>
      <p class="soft small">${about}</p>
    </div>
    ${servedError(bot)}`;
}

/** Why the bot cannot play. `staleNote` is added if an earlier version may have left results. */
export function servedError(bot: ServedBot, staleNote?: string): TemplateResult | typeof nothing {
  const problem = bot.outage ?? bot.error;
  if (!problem) return nothing;
  return html`<div class="notice warning stack trouble" role="alert">
    <p>${say(problem)}</p>
    ${bot.outage ? nothing : compilerOutput(bot)}
    ${staleNote && bot.version > 0 ? html`<p>${staleNote}</p>` : nothing}
  </div>`;
}

function compilerOutput({ output, omittedBytes }: ServedBot): TemplateResult | typeof nothing {
  if (!output) return nothing;
  return html`<pre tabindex="0" role="group" aria-label=${t("served-output")}>${output}</pre>
    ${omittedBytes ? html`<p>${t("served-output-truncated", { bytes: omittedBytes })}</p>` : nothing}`;
}
