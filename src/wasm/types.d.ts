/** A window, or a place outside the building. */
export interface Point {
  x: number;
  y: number;
}

/** From the top left window to the bottom right one, both included. */
export interface Rectangle {
  first: Point;
  last: Point;
}

export type Word =
  | "variant"
  | "level"
  | "size"
  | "start"
  | "bomb"
  | "turns"
  | "strategy"
  | "mode"
  | "jumps"
  | "hints"
  | "helped"
  | "step";

/** The text that names a game. */
export type Words = Partial<Record<Word, string>>;

export type Mode = "watch" | "play" | "hide";

/** What a link or a snippet is for. */
export type Purpose = "resume" | "level" | "challenge" | "replay";

export interface Problem {
  word: Word;
  message: string;
}

/** What the strategy had in mind for its next jump. */
export interface Belief {
  limits: Rectangle | null;
  range: Rectangle | null;
  target: Point | null;
  marked: number | null;
}

/** The game after some jumps, and the hint that followed the last of them. */
export interface StepView {
  knight: Point;
  /** `null` on the bomb, outside the building, and while a hint is awaited. */
  hint: string | null;
  hintInWords: string | null;
  windows: number;
  /** Whether the visitor can jump from here, or in hide mode answer. */
  takesMove: boolean;
}

export interface GameView {
  variant: "directional" | "warmer-colder";
  width: number;
  height: number;
  turns: number;
  /** `null` where it is unknown, and while the visitor is looking for it. */
  bomb: Point | null;
  bombKind: "fixed" | "evasive" | "unknown";
  strategy: string | null;
  mode: Mode;
  isRecorded: boolean;
  isHelped: boolean;
  canUndo: boolean;
  firstStep: number;
  /** The start, then one for each jump. */
  steps: [StepView, ...StepView[]];
  outcome: "won" | "outside" | "out-of-turns" | "silent" | null;
  ending: string | null;
  problems: Problem[];
}

/** How a jump would split the windows left. */
export interface Preview {
  to: Point;
  parts: { hint: string; windows: number; centre: Point }[];
  sentence: string;
}

export interface OfficialLevel {
  slug: string;
  name: string;
  words: Words;
}

export interface StrategyInfo {
  name: string;
  method: string;
}
