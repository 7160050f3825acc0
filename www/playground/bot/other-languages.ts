import { html, type TemplateResult } from "lit";
import { otherLanguages as wording } from "../../wording/bots";

/** How to get `knight`, for a bot that the editor cannot run. */
export function otherLanguages(): TemplateResult {
  const releases = releasesOf(location);
  const source = releases ? html`<a href=${releases}>${wording.download}</a>` : wording.build;
  return html`<p class="soft small"><b>${wording.question}</b> ${wording.use} ${source}</p>`;
}

/** An address on GitHub Pages names its repository. Any other has no releases to point to. */
export function releasesOf({ hostname, pathname }: Location | URL): string | undefined {
  const owner = /^([\w-]+)\.github\.io$/.exec(hostname)?.[1];
  const repository = /^\/([^/]+)\//.exec(pathname)?.[1] ?? hostname;
  return owner && `https://github.com/${owner}/${repository}/releases/latest`;
}
