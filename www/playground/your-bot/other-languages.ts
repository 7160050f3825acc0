import { html, type TemplateResult } from "lit";
import { otherLanguages as wording } from "../wording/bots";

/** `owner/name`, in a site that a workflow on GitHub has built. Any other has no releases to point to. */
const REPOSITORY: string | undefined = import.meta.env.GITHUB_REPOSITORY;

/** How to get `knight`, for a bot that the editor cannot run. */
export function otherLanguages(): TemplateResult {
  const source = REPOSITORY
    ? html`<a href="https://github.com/${REPOSITORY}/releases/latest">${wording.download}</a>`
    : html`<a href="docs/players.html#use-any-other-language" target="_blank">${wording.guide}</a>`;
  return html`<p class="soft small"><strong>${wording.question}</strong> ${wording.use} ${source}</p>`;
}
