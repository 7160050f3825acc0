import { html, type TemplateResult } from "lit";
import { t } from "../../site/i18n";

/** `owner/name`. GitHub Actions sets it, so other builds link to the guide instead of a release. */
const REPOSITORY: string | undefined = import.meta.env.GITHUB_REPOSITORY;

/** Where to get the `knight` command. */
export function downloadLink(): TemplateResult {
  return REPOSITORY
    ? html`<a href="https://github.com/${REPOSITORY}/releases/latest">${t("bot-download-knight")}</a>`
    : html`<a href="docs/players.html#use-any-other-language" target="_blank">${t("bot-how-to-get-knight")}</a>`;
}
