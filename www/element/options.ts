// The attributes that say how a game is shown. Those that say which game it is are read in Rust.

import { THEMES, type Theme } from "./board/preferences";
import { LAYERS, type Layer } from "./board/scene";
import { core, type Param, readLayers } from "./engine/core";
import { type Message, message } from "./i18n/translator";
import type { Pace } from "./store/game";

export const PARAMS: readonly Param[] = [
  "variant",
  "level",
  "size",
  "start",
  "bomb",
  "seed",
  "turns",
  "numbers",
  "strategy",
  "mode",
  "jumps",
  "hints",
  "answers",
  "beat",
  "helped",
  "step",
];

export const OPTIONS = [
  "autoplay",
  "loop",
  "range",
  "speed",
  "layers",
  "controls",
  "theme",
  "editable",
  "whole",
  "no-aids",
  "ask",
  "marks",
  "playground",
  "messages",
] as const;

const CONTROLS = ["caption", "transport", "speed", "zoom", "moves"] as const;

type Control = (typeof CONTROLS)[number];

export interface Options extends Pace {
  autoplay: boolean;
  layers: ReadonlySet<Layer>;
  controls: ReadonlySet<Control>;
  theme: Theme;
  editable: boolean;
  whole: boolean;
  isUnaided: boolean;
  ask: boolean;
  marks: string | undefined;
  /** The playground's address, without a fragment. */
  playground: string | undefined;
  /** The author's own Fluent text. */
  messages: string | undefined;
  problems: AttributeProblem[];
}

export interface AttributeProblem {
  attribute: string;
  message: Message;
}

/** In characters. A longer quotation would hide the rest of its sentence. */
const MAX_EXCERPT_LENGTH = 60;

export function attributeProblem(attribute: string, problem: Message): AttributeProblem {
  return { attribute, message: message("error-in", { name: attribute, problem }) };
}

/** An attribute with a problem gives way to its default. */
export function readOptions(element: Element): Options {
  const problems: AttributeProblem[] = [];
  const read = <T>(
    attribute: string,
    describe: (text: string) => Message,
    parse: (text: string) => T | undefined,
  ): T | undefined => {
    const text = stripZeroWidth(element.getAttribute(attribute) ?? "").trim();
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) {
      problems.push(attributeProblem(attribute, describe(text.slice(0, MAX_EXCERPT_LENGTH))));
    }
    return value;
  };

  const source = element.getAttribute("messages") ?? undefined;
  return {
    autoplay: element.hasAttribute("autoplay"),
    loop: element.hasAttribute("loop"),
    range: read("range", (text) => message("error-range", { text }), readRange) ?? [0, Infinity],
    speed: read("speed", (text) => message("error-speed", { text }), readSpeed) ?? 1,
    layers: new Set(read("layers", notAList(LAYERS), layersIn) ?? LAYERS),
    controls: read("controls", notAList(CONTROLS), readControls) ?? new Set(CONTROLS),
    theme: read("theme", (text) => message("error-theme", { text }), readTheme) ?? "auto",
    editable: element.hasAttribute("editable"),
    whole: element.hasAttribute("whole"),
    isUnaided: element.hasAttribute("no-aids"),
    ask: element.hasAttribute("ask"),
    marks: element.getAttribute("marks") ?? undefined,
    playground: read("playground", (text) => message("error-address", { text }), readAddress),
    messages:
      source?.startsWith("#") && !/\s/.test(source)
        ? read(
            "messages",
            (text) => message("error-no-messages", { text: text.slice(1) }),
            (text) => textById(element, text.slice(1)),
          )
        : source,
    problems,
  };
}

function notAList(names: readonly string[]): (text: string) => Message {
  return (text) => message("error-list", { text, names: names.join(" ") });
}

function textById(element: Element, id: string): string | undefined {
  return element.ownerDocument.getElementById(id)?.textContent ?? undefined;
}

/** Editors insert zero-width spaces, soft hyphens and direction marks that an author cannot see. */
export function stripZeroWidth(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
}

/** The options are read again once the wasm has loaded, before anything is drawn. */
function layersIn(text: string): readonly Layer[] | undefined {
  try {
    return core.isLoaded ? readLayers(text) : LAYERS;
  } catch {
    return undefined;
  }
}

/** `a b` is those alone, `-a -b` is all but those, and `none` is none. */
function readControls(text: string): Set<Control> | undefined {
  const chosen = new Set(text.startsWith("-") ? CONTROLS : []);
  for (const item of text.toLowerCase().match(/[^\s,]+/g) ?? []) {
    const name = CONTROLS.find((known) => known === item.replace(/^-/, ""));
    if (!name && item !== "none") return undefined;
    if (name) chosen[name === item ? "add" : "delete"](name);
  }
  return chosen;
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
