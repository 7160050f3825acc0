// How the bot of `knight serve` is shown, in Your bot and in Compare.

import { html, nothing, type TemplateResult } from "lit";
import type { ServedBot } from "../bots/served/status";
import { served as wording } from "../wording/bots";
import "./served.css";

/** It stands where the editor would. */
export function servedCard(bot: ServedBot): TemplateResult {
  const build = bot.isCompiling ? "compiling" : bot.error ? "error" : "ready";
  const state = bot.outage ? "outage" : build;
  return html`<div class="served ${state}">
      <code>${bot.name || wording.unnamed}</code>
      <span class="small" role="status">${wording.states[state]}</span>
      <p class="soft small">${wording.about(bot)}</p>
    </div>
    ${servedTrouble(bot)}`;
}

/** An error's first line is a sentence, and the rest is the compiler's. `old` is said of any results. */
export function servedTrouble(bot: ServedBot, old?: string): TemplateResult | typeof nothing {
  const [sentence, ...output] = (bot.outage ?? bot.error ?? "").split("\n");
  if (!sentence) return nothing;
  return html`<div class="notice warning stack trouble" role="alert">
    <p>${sentence}</p>
    ${output.length > 0 ? html`<pre tabindex="0" role="group" aria-label=${wording.output}>${output.join("\n")}</pre>` : nothing}
    ${old && bot.version > 0 ? html`<p>${old}</p>` : nothing}
  </div>`;
}
