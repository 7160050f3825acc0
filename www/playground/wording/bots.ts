import { counted } from "../../element/wording/engine";
import { say } from "../../site/i18n";
import type { EarlierCode } from "../bots/code";
import type { Run } from "../bots/run-state";
import type { ServedBot } from "../bots/served/status";

export const name = "Your bot";
export const sources = { code: "Code", log: "Paste a log" };
export const advice =
  "Paste your CodinGame code as it is. Submit plays the hidden tests, and a hunt tries every other bomb.";
export const otherLanguages = {
  question: "C++, Java, C# or another language?",
  use: "“knight serve bot.cpp” opens this page with your bot in it, and runs it at each save.",
  download: "Download knight, which is one file.",
  guide: "How to download knight, which is one file.",
};

export const language = "Language";
export const starter = "Starter";
export const open = "Open";
export const download = "Download";
export const editor = "Your bot's code";
export const isSaved = "Saved in this browser as you type.";
export const editorKeys = "Ctrl+Enter runs it. Esc, then Tab, leaves the editor.";
export const cameAlong = "Your code came along. Any code that it replaced is under Earlier code.";
export const earlier = "Earlier code";
export const earlierCode = ({ key, code }: EarlierCode): string =>
  `${code.trim().split("\n")[0]?.slice(0, 30)}… (${counted(code.trim().split("\n").length, "line")}, ${key.replace(".", ", ")})`;
const NOT_SAVED = "so your code is not being saved. Download it before you leave.";
export const storageErrors = {
  full: `This browser's storage is full, ${NOT_SAVED}`,
  denied: `This browser denies the page storage, ${NOT_SAVED}`,
};
export const otherLanguage = (file: string): string =>
  `${file} was not opened: only JavaScript and Python run here. For any other language, use knight serve.`;
export const largeFile = (file: string, most: number): string =>
  `${file} was not opened: it is over ${most / 1000} kB.`;
export const unreadableFile = (file: string): string => `${file} could not be read.`;

export const served = {
  unnamed: "knight serve",
  states: { ready: "Ready", compiling: "Compiling…", error: "Error", outage: "Not connected" },
  about: ({ name, watched }: ServedBot): string => {
    const saves = watched
      ? `, and again whenever you save ${watched === name ? "it" : watched}`
      : "";
    return `It runs on your machine${saves}. Any code that you wrote in this page is kept.`;
  },
  output: "The compiler's output",
};
export const serverIsGone =
  "The server has stopped. Start “knight serve” again, and open the address that it prints.";

export const runs = {
  level: "Run this level",
  all: "Run all levels",
  submit: "Submit",
  hunt: "Hunt for a loss",
  huntAll: "Hunt on all levels",
};
export const stop = "Stop";
export const starting = "Starting";
const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;
export const downloadingPython = (bytes: number): string =>
  `Downloading Python, ${megabytes(bytes)} unpacked`;
export const pythonSize = (bytes: number): string =>
  `Python is a download of up to ${megabytes(bytes)}.`;
export const startingPython = "Starting Python";
export const sandboxFailed = (cause = "it gave no sign of life"): string =>
  `The sandbox did not start: ${cause}`;
export const bomb = (window: string): string => `Bomb ${window}`;

export const foundVariants = {
  directional: "This bot is for Episode 1, so Hints is now Directions.",
  "warmer-colder": "This bot is for Episode 2, so Hints is now Warmer or colder.",
};
export function whyOld(bot?: ServedBot): string {
  if (bot?.outage) return "These results may be old.";
  if (bot?.error) return "These results are old: they are of an earlier version, which compiled.";
  return "The code has changed since this run, so its results are old.";
}
export function summary({ report, earlier = report, error, isStopped }: Run): string {
  // A hunt's own summary says how far it got.
  if (earlier?.hunts.length) return `${say(earlier.summary)} ${error ?? ""}`;
  return error ?? (isStopped ? "Stopped." : say(report?.summary ?? []));
}
