// Node runs this before a bot whose variables are recorded. Each jump adds a line to a file.

const { appendFileSync } = require("node:fs");
const Module = require("node:module");
const { inspect } = require("node:util");
const { PARSE_OPTIONS, insert, instrument } = require("./instrument.cjs");
const { Recorder } = require("./recorder.cjs");

const recorder = new Recorder();
Object.defineProperty(globalThis, "$knight", { value: recorder });

/** The original text of each instrumented file. */
const sources = new Map();

/** Node bundles Acorn for its REPL. Using that copy spares `knight` a JavaScript parser. */
function parse(code) {
  const acorn = { exports: {} };
  const source = process.binding("natives")["internal/deps/acorn/acorn/dist/acorn"];
  new Function("exports", "module", source)(acorn.exports, acorn);
  return acorn.exports.parse(code, PARSE_OPTIONS);
}

const compile = Module.prototype._compile;
Module.prototype._compile = function (code, file, ...rest) {
  return compile.call(this, this.id === "." ? instrumented(code, file) : code, file, ...rest);
};

/** Code that cannot be parsed runs as it is, so that Node reports the error. */
function instrumented(code, file) {
  try {
    const insertions = instrument(parse(code), code, "KNIGHT_TRACE" in process.env);
    sources.set(file, code);
    return insert(code, insertions);
  } catch {
    return code;
  }
}

// Node's own report would quote the instrumented line.
process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") > 1) return;
  const [, file, line] = /^ +at (?:.*\()?(?!node:)(.+):(\d+):\d+\)?$/m.exec(error?.stack) ?? [];
  const quoted = sources.get(file)?.split("\n")[line - 1];
  const heading = quoted === undefined ? "" : `${file}:${line}\n${quoted}\n\n`;
  const report = inspect(error).replace(/\n.*record\.cjs.*/g, "");
  process.stderr.write(`${heading}${report}\n\nNode.js ${process.version}\n`);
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
