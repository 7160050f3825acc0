// The attributes that say how a game is shown. Those that say which game it is are read in Rust.

import { THEMES, type Theme } from "../board/preferences";
import { LAYERS, type Layer } from "../board/scene";
import { readList } from "../controls/list";
import type { Word } from "../engine/core";
import type { Pace } from "../store/game";
import * as wording from "../wording/element";
import type { KnightErrorDetail } from "./events";

export const WORDS = [
  "variant",
  "level",
  "size",
  "start",
  "bomb",
  "turns",
  "numbers",
  "strategy",
  "mode",
  "jumps",
  "hints",
  "beat",
  "helped",
  "step",
] as const;

// The attributes are needed before the wasm has loaded. This fails to compile if one is missing.
"step" as Word satisfies (typeof WORDS)[number];

export const OPTIONS = [
  "autoplay",
  "loop",
  "range",
  "speed",
  "layers",
  "controls",
  "theme",
  "editable",
  "no-aids",
  "ask",
  "marks",
  "playground",
] as const;

const CONTROLS = ["caption", "transport", "speed", "zoom", "moves"] as const;

type Control = (typeof CONTROLS)[number];

export interface Options extends Pace {
  autoplay: boolean;
  layers: ReadonlySet<Layer>;
  controls: ReadonlySet<Control>;
  theme: Theme;
  editable: boolean;
  aids: boolean;
  /** The playground's address, without a fragment. */
  playground: string | undefined;
  problems: KnightErrorDetail[];
}

/** An attribute with a problem gives way to its default. */
export function readOptions(element: Element): Options {
  const problems: KnightErrorDetail[] = [];
  const read = <T>(
    attribute: string,
    expected: string,
    parse: (text: string) => T | undefined,
  ): T | undefined => {
    const text = element.getAttribute(attribute)?.trim();
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) {
      problems.push({ attribute, message: wording.badAttribute(attribute, text, expected) });
    }
    return value;
  };
  const list = <T extends string>(attribute: string, all: readonly T[]): Set<T> =>
    read(attribute, wording.expected.list(all), (text) => readList(text, all)) ?? new Set(all);

  return {
    autoplay: element.hasAttribute("autoplay"),
    loop: element.hasAttribute("loop"),
    range: read("range", wording.expected.range, readRange) ?? [0, Infinity],
    speed: read("speed", wording.expected.speed, readSpeed) ?? 1,
    layers: list("layers", LAYERS),
    controls: list("controls", CONTROLS),
    theme: read("theme", wording.expected.theme, readTheme) ?? "auto",
    editable: element.hasAttribute("editable"),
    aids: !element.hasAttribute("no-aids"),
    playground: read("playground", wording.expected.playground, readAddress),
    problems,
  };
}

function readSpeed(text: string): number | undefined {
  return Number(text) >= 0.1 && Number(text) <= 16 ? Number(text) : undefined;
}

function readTheme(text: string): Theme | undefined {
  return THEMES.find((name) => name === text.toLowerCase());
}

function readRange(text: string): [number, number] | undefined {
  const [, first, last] = /^(\d*)\s*[-–]\s*(\d*)$/.exec(text) ?? [];
  const range: [number, number] = [Number(first), last ? Number(last) : Infinity];
  return range[0] <= range[1] ? range : undefined;
}

/** Only an address that opens a page will do: a `javascript:` one would run in the host's. */
function readAddress(text: string): string | undefined {
  try {
    const { protocol, href } = new URL(text, document.baseURI);
    return /^(https?|file):$/.test(protocol) ? href.split("#")[0] : undefined;
  } catch {
    return undefined;
  }
}
