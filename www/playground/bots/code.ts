// The visitor's code: one bot for each variant in each language, and the code that was replaced.

import {
  guessLanguage,
  guessVariant,
  type LanguageGuess,
  type Variant,
} from "../../element/engine/core";
import { isSame, type Store } from "../../element/store/store";
import { LANGUAGES, type Language } from "./languages";
import type { ServedBot } from "./served/status";

export type BotKey = `${Variant}.${Language}`;

export interface CodeState {
  readonly language: Language;
  /** A bot with no entry uses the starter code. */
  readonly bots: Partial<Record<BotKey, string>>;
  /** Code that was replaced, newest first. */
  readonly earlier: readonly EarlierCode[];
  /** How the code in the editor last came to be there, unless it was opened as it was saved. */
  readonly origin?: "pasted" | "carried" | "example";
  /** Whether the last change to `bots` came from the storage, and so was not made in this tab. */
  readonly isFromStorage?: boolean;
  /** Why the code is not being saved. */
  readonly storageError?: "full" | "denied";
  /** The bot of `knight serve`. If set, it plays instead of the editor's code. */
  readonly served?: ServedBot;
}

/** The fields that identify a bot. */
export interface Bot {
  readonly language: Language;
  /** `undefined` means the starter code. */
  readonly code: string | undefined;
  /** The served bot's version. If set, `code` is not used. */
  readonly version?: number;
}

export type CodeStore = Store<CodeState>;

export interface EarlierCode {
  readonly key: BotKey;
  readonly code: string;
}

export const NO_CODE: CodeState = { language: "javascript", bots: {}, earlier: [] };

const MAX_EARLIER = 20;

export function codeOf({ bots, language }: CodeState, variant: Variant): string | undefined {
  return bots[`${variant}.${language}`];
}

export function botOf(state: CodeState, variant: Variant): Bot {
  const { language, served } = state;
  return { language, code: served ? undefined : codeOf(state, variant), version: served?.version };
}

/** The language that the code in the editor looks like, if that is not the chosen one. */
export function otherLanguageOf(state: CodeState, variant: Variant): LanguageGuess | undefined {
  const guess = state.served ? undefined : guessLanguage(codeOf(state, variant) ?? "");
  return guess?.name === LANGUAGES[state.language].label ? undefined : guess;
}

export function setServed(state: CodeState, served: ServedBot | undefined): CodeState {
  return isSame(served ?? {}, state.served ?? {}) ? state : { ...state, served };
}

export function editCode(state: CodeState, variant: Variant, code?: string): CodeState {
  if (code === codeOf(state, variant)) return state;
  const bots = { ...state.bots, [`${variant}.${state.language}`]: code };
  return { ...state, bots, isFromStorage: false };
}

/** Replaces the bot's code, by default with the starter. The old code moves to `earlier`. */
export function replaceCode(state: CodeState, variant: Variant, code?: string): CodeState {
  const replaced = codeOf(state, variant);
  if (code === replaced) return state;
  const key: BotKey = `${variant}.${state.language}`;
  const others = state.earlier.filter((each) => each.code !== replaced);
  const earlier = replaced?.trim()
    ? [{ key, code: replaced }, ...others].slice(0, MAX_EARLIER)
    : state.earlier;
  return { ...editCode(state, variant, code), earlier, origin: "pasted" };
}

/** Opens a file's code, or earlier code, as the bot of a language. */
export function openCode(
  state: CodeState,
  variant: Variant,
  language: Language,
  code?: string,
): CodeState {
  return { ...replaceCode({ ...state, language }, variant, code), origin: undefined };
}

/** Switches variant or language. Code that was entered under the wrong one moves along. */
export function switchBot(
  state: CodeState,
  from: Variant,
  variant: Variant,
  language: Language,
): CodeState {
  if (variant === from && language === state.language) return state;
  const code = codeOf(state, from);
  if (!code?.trim()) return { ...state, language, origin: undefined };
  const guess = variant === from ? guessLanguage(code)?.name : guessVariant(code);
  const isMisplaced = guess
    ? guess === (variant === from ? LANGUAGES[language].label : variant)
    : !!state.origin;
  if (!isMisplaced) return { ...state, language, origin: undefined };
  return carryCode(state, from, variant, language);
}

/** Moves the editor's code to another bot, and restores the code that it had replaced. */
export function carryCode(
  state: CodeState,
  from: Variant,
  variant: Variant,
  language: Language,
): CodeState {
  if (state.served) return state;
  const code = codeOf(state, from);
  const key: BotKey = `${from}.${state.language}`;
  const restored = state.earlier.find((each) => each.key === key && each.code !== code);
  const bots = { ...state.bots, [key]: restored?.code };
  const earlier = state.earlier.filter((each) => each !== restored);
  const carried = replaceCode({ ...state, language, bots, earlier }, variant, code);
  return { ...carried, origin: "carried" };
}

/** Merges in the stored code, which another browser tab may have changed. */
export function loadCode(state: CodeState, saved: Partial<CodeState>): CodeState {
  const bots = { ...state.bots, ...saved.bots };
  if (isSame(bots, state.bots)) return { ...state, ...saved, bots: state.bots };
  return { ...state, ...saved, bots, isFromStorage: true };
}
