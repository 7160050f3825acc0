// What is in the element's shadow tree.

import { html, nothing, type TemplateResult } from "lit";
import type { Point, Preview } from "../engine/game";
import { iconButton, namedIcon } from "./icons";
import type { Subject } from "./input";
import { hideControls, playControls } from "./moves";
import type { Session } from "./session";
import { transport } from "./transport";

export interface Showing {
  problems: readonly string[];
  preview: Preview | undefined;
  pointed: Point | undefined;
  link: string;
  /** Whether a screen reader should say each turn. */
  isLive: boolean;
}

const KEYS = {
  watch: "Space plays, and the left and right arrows step.",
  play: "The arrows aim, and Enter jumps.",
  hide: "Answer with the buttons that follow.",
};

const PROMPTS = {
  watch: "",
  play: "Pick a window to jump to.",
  hide: "Think of a lit window, and answer for it.",
};

export function layout(host: HTMLElement, subject: Subject, showing: Showing): TemplateResult {
  const { board, player } = subject;
  const [session, { controls, playground, aids }] = [subject.session(), subject.options()];
  const { problems, pointed, link } = showing;
  const mode = session?.view.mode ?? host.getAttribute("mode");
  const camera = (move: () => void) => (): void => {
    move();
    subject.point(undefined);
  };
  const moves = (): TemplateResult => {
    if (!session) return html`<div class="moves"></div>`;
    if (mode === "hide") return hideControls(session);
    return playControls(session, player, board, {
      areOn: aids,
      toggle: () => host.toggleAttribute("no-aids"),
    });
  };

  return html`
    <div part="board" class="board">
      ${board.canvas}
      ${pointed ? html`<span class="pointed" aria-hidden="true">${pointed.x},${pointed.y}</span>` : nothing}
      <div class="tools">
        ${
          controls.has("zoom")
            ? [
                iconButton(
                  "closer",
                  "Zoom in",
                  camera(() => board.move(2)),
                ),
                iconButton(
                  "further",
                  "Zoom out",
                  camera(() => board.move(0.5)),
                ),
                iconButton(
                  board.isFollowing ? "whole" : "follow",
                  board.isFollowing ? "Show the whole building" : "Follow the search area",
                  camera(() => board.toggleFollowing()),
                ),
              ]
            : nothing
        }
        ${
          playground && session
            ? html`<a part="link" class="icon" href=${link} target="_blank" rel="noopener"
                aria-label="Open in the playground" title="Open in the playground">${namedIcon("open")}</a>`
            : nothing
        }
      </div>
      ${problems.length ? html`<div part="error" class="problems" role="alert">${problems.map((text) => html`<p>${text}</p>`)}</div>` : nothing}
    </div>
    <p part="caption" class=${controls.has("caption") ? `caption ${mode === "play" ? "roomy" : ""}` : "unseen"} aria-live=${showing.isLive ? "polite" : "off"}>
      ${session && caption(session, showing.preview)}
    </p>
    ${controls.has("moves") && (mode === "play" || mode === "hide") ? moves() : nothing}
    ${controls.has("transport") ? transport(player, controls.has("speed") ? (speed) => host.setAttribute("speed", speed) : undefined) : nothing}
  `;
}

/** The board's name for a screen reader. The caption tells the rest. */
export function describeBoard(session: Session | undefined): string {
  if (!session) return "A building at night";
  const { width, height, mode } = session.view;
  return `A building of ${width} by ${height} windows. ${KEYS[mode]}`;
}

function caption(session: Session, preview: Preview | undefined): TemplateResult {
  const { view, step, lastStep, remark, cursor } = session;
  const aside = (): [string, string] => {
    if (remark) return ["lost", remark];
    if (cursor) return ["", preview?.sentence ?? `Aiming at ${cursor.x},${cursor.y}.`];
    if (step === lastStep && view.ending)
      return [view.outcome === "won" ? "won" : view.outcome ? "lost" : "", view.ending];
    if (step === 0 && view.bombKind === "evasive") {
      return ["", `${PROMPTS[view.mode]} This bomb is evasive: it dodges if it can.`];
    }
    if (view.mode === "hide" && step === lastStep) {
      return ["", step > 1 ? `You said ${session.sentence(step - 1)}` : PROMPTS.hide];
    }
    return ["", view.mode === "play" && step === lastStep ? PROMPTS.play : ""];
  };
  const [tone, text] = aside();
  return html`<span>${session.sentence()}</span> <span class="aside ${tone}">${text}</span>`;
}
