import { html, type TemplateResult } from "lit";
import { otherLanguages as wording } from "../wording/bots";

/** `owner/name`. GitHub Actions sets it, so other builds link to the guide instead of a release. */
const REPOSITORY: string | undefined = import.meta.env.GITHUB_REPOSITORY;

/** How to get `knight`, for a bot that the editor cannot run. */
export function otherLanguages(): TemplateResult {
  const link = REPOSITORY
    ? html`<a href="https://github.com/${REPOSITORY}/releases/latest">${wording.download}</a>`
    : html`<a href="docs/players.html#use-any-other-language" target="_blank">${wording.guide}</a>`;
  return html`<p class="soft small"><strong>${wording.question}</strong> ${wording.use} ${link}</p>`;
}
