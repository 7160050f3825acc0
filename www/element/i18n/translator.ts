// Formats messages from Fluent text. The sentences are in locales/.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

/** The same shapes as Rust's `Argument`. A boolean is the selector `true` or `false`. */
export type Argument =
  | string
  | number
  | boolean
  | { x: number; y: number }
  | Message
  | { series: Argument[] }
  | { or: Argument[] }
  | { and: Argument[] };

export type Arguments = Readonly<Record<string, Argument>>;

/** What to say, in no language yet. State holds these, so that the language can change. */
export interface Message {
  readonly id: string;
  readonly args?: Arguments;
}

/** One message, or several sentences that make a paragraph. */
export type Text = Message | readonly Message[];

/** The value of `$game`, which every message can select on. */
export type GameKind = "building" | "numbers";

/** The id is always a literal, so that a test can check every use against the Fluent files. */
export function message(id: string, args?: Arguments): Message {
  return { id, args };
}

/** The built-in messages that have been loaded, by language. */
const builtIn = new Map<string, FluentBundle>();

export function addMessages(sources: Readonly<Record<string, string>>): void {
  for (const [language, source] of Object.entries(sources)) {
    const bundle = builtIn.get(language) ?? newBundle(language);
    bundle.addResource(new FluentResource(source), { allowOverrides: true });
    builtIn.set(language, bundle);
  }
}

export function newBundle(locale: string): FluentBundle {
  // British lists have no comma before `and`, as in the command. The isolating marks would end
  // up in copied text.
  return new FluentBundle(locale === "en" ? "en-GB" : locale, { useIsolating: false });
}

export class Translator {
  constructor(
    /** A language, such as `fr`. */
    readonly language: string,
    readonly game: GameKind = "building",
    /** An author's own messages, which come before the built-in ones. */
    readonly custom?: FluentBundle,
  ) {}

  /** The same language, with the words for this game: windows, or numbers. */
  for({ hasNumbers }: { hasNumbers: boolean }): Translator {
    return new Translator(this.language, hasNumbers ? "numbers" : "building", this.custom);
  }

  /** A number on its own, as this language writes it. */
  number(value: number, options?: Intl.NumberFormatOptions): string {
    return value.toLocaleString(builtIn.has(this.language) ? this.language : "en", options);
  }

  readonly t = (id: string, args?: Arguments): string => this.say({ id, args });

  /** A message that is missing or broken falls back to English. */
  readonly say = (text: Text): string => {
    if (!("id" in text)) return text.map(this.say).join(" ");
    for (const bundle of [this.custom, builtIn.get(this.language), builtIn.get("en")]) {
      const pattern = bundle?.getMessage(text.id)?.value;
      if (!bundle || !pattern) continue;
      const entries = Object.entries(text.args ?? {});
      const values = entries.map(([name, value]) => [name, this.#variable(value, bundle)]);
      const errors: Error[] = [];
      const variables = { ...Object.fromEntries(values), game: this.game };
      const formatted = bundle.formatPattern(pattern, variables, errors);
      if (errors.length === 0) return formatted;
    }
    return text.id;
  };

  #variable(value: Argument, bundle: FluentBundle): FluentVariable {
    return typeof value === "number" ? value : this.#text(value, bundle);
  }

  #text(value: Argument, bundle: FluentBundle): string {
    if (typeof value === "number") return value.toLocaleString(bundle.locales);
    if (typeof value !== "object") return String(value);
    if ("id" in value) return this.say(value);
    // On a line, one coordinate is 0 and the other is the number.
    if ("x" in value)
      return this.game === "numbers" ? `${value.x + value.y}` : `${value.x},${value.y}`;
    if ("series" in value) return value.series.map((item) => this.#text(item, bundle)).join(" · ");
    const [items, type] =
      "or" in value ? ([value.or, "disjunction"] as const) : ([value.and, "conjunction"] as const);
    const texts = items.map((item) => this.#text(item, bundle));
    return new Intl.ListFormat(bundle.locales, { type }).format(texts);
  }
}
