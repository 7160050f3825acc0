// What the buttons and fields of the element and the playground share.

import { html, type TemplateResult } from "lit";

const PATHS = {
  start: "M6 6v12M18 6l-8 6 8 6z",
  back: "M15 6l-6 6 6 6",
  play: "M8 5.5v13L18.5 12z",
  pause: "M8.5 6v12M15.5 6v12",
  forward: "M9 6l6 6-6 6",
  end: "M18 6v12M6 6l8 6-8 6z",
  closer: "M12 6v12M6 12h12",
  further: "M6 12h12",
  whole: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  follow: "M12 3v4M12 17v4M3 12h4M17 12h4M12 7a5 5 0 1 0 .01 0",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  restart: "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5",
  open: "M14 5h5v5M19 5l-8 8M17 14v5H5V7h5",
};

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

export function namedIcon(name: keyof typeof PATHS): TemplateResult {
  return icon(PATHS[name]);
}

/** A button that has nothing to do stays focusable, so that the keyboard does not lose its place. */
export function iconButton(
  name: keyof typeof PATHS,
  label: string,
  act: () => void,
  isIdle = false,
): TemplateResult {
  return html`<button type="button" part="button" class="icon ${name}" aria-label=${label} title=${label}
    aria-disabled=${isIdle} @click=${() => isIdle || act()}>${namedIcon(name)}</button>`;
}

/** A listener that ignores the second click of a double click. */
export function singleClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => detail > 1 || act();
}

export function inputValue({ target }: Event): string {
  return (target as HTMLInputElement).value;
}
