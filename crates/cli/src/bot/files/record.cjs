// Node runs this before a bot whose variables are recorded. Each jump adds a line to a file.

const { appendFileSync, readFileSync } = require("node:fs");
const Module = require("node:module");
const { fileURLToPath, pathToFileURL } = require("node:url");
const { inspect } = require("node:util");
const { isMainThread } = require("node:worker_threads");
const { instrumented } = require("./instrument-file.cjs");
const { Recorder } = require("./recorder.cjs");

const recorder = new Recorder();
Object.defineProperty(globalThis, "$knight", { value: recorder });

const compile = Module.prototype._compile;
Module.prototype._compile = function (code, ...rest) {
  return compile.call(this, this.id === "." ? instrumented(code, "script") : code, ...rest);
};

// Loader hooks start a thread, so only a bot that is plainly an ES module gets them.
if (isMainThread && process.argv[1]?.endsWith(".mjs")) {
  Module.register(pathToFileURL(require.resolve("./instrument-file.cjs")));
}

/** The place of the error's innermost frame that is in a file, and that line of the file. */
function quoteSource(error) {
  const frame = /^ +at (?:.*\()?((?:file:|\/|\w:\\).+):(\d+):\d+\)?$/m.exec(error?.stack);
  if (!frame) return "";
  const [, place, line] = frame;
  const source = readFileSync(place.startsWith("file:") ? fileURLToPath(place) : place, "utf8");
  return `${place}:${line}\n${source.split("\n")[line - 1]}\n\n`;
}

// Node's own report would quote the instrumented line.
process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") > 1) return;
  const report = inspect(error).replace(/\n.*record\.cjs.*/g, "");
  process.stderr.write(`${quoteSource(error)}${report}\n\nNode.js ${process.version}\n`);
  process.exit(1);
});

let linesRead = 0;
const { readline } = globalThis;
globalThis.readline = () => {
  const line = readline();
  linesRead += 1;
  return line;
};

const { write } = process.stdout;
process.stdout.write = function (text, ...rest) {
  for (const _ of String(text).matchAll(/\n/g)) {
    const event = { kind: "values", values: recorder.variables(), linesRead };
    appendFileSync(process.env.KNIGHT_RECORD, `${JSON.stringify(event)}\n`);
  }
  return write.call(this, text, ...rest);
};
