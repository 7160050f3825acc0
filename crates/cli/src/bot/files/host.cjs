// Plays each game of a JavaScript bot in a new context. host.rs describes the protocol.

const { readSync, writeSync } = require("node:fs");
const { format } = require("node:util");
const vm = require("node:vm");

/** Output is sent when the bot reads or ends, or once this many bytes are waiting. */
const MAX_BUFFERED = 4096;

/** Thrown to unwind a bot whose game is over. */
const HALT = Symbol("halt");

const BUILT_INS = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");

/** A context's globals are slow to look up, so the bot gets these as parameters. */
const FAST_GLOBALS = BUILT_INS.filter((name) => /^([A-Z]|parse|is)/.test(name));

let outgoing = [];
let buffered = 0;

function send(tag, text = "", flush = true) {
  const frame = Buffer.from(`${tag}\0\0\0\0${text}`);
  frame.writeUInt32BE(frame.length - 5, 1);
  outgoing.push(frame);
  buffered += frame.length;
  if (!flush && buffered <= MAX_BUFFERED) return;
  const bytes = Buffer.concat(outgoing);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
  outgoing = [];
  buffered = 0;
}

function readExactly(length) {
  const bytes = Buffer.allocUnsafe(length);
  for (let read = 0; read < length; ) {
    read += readSync(0, bytes, read, length - read) || process.exit();
  }
  return bytes;
}

function receive() {
  const header = readExactly(5);
  return [String.fromCharCode(header[0]), readExactly(header.readUInt32BE(1)).toString()];
}

/** Modules, timers and streams keep state outside the context, so those need a real process. */
function unsupported() {
  send("U");
  process.exit();
}

/** Any other property of the real object is unsupported. */
function partial(object) {
  return new Proxy(object, { get: (_, name) => (name in object ? object[name] : unsupported()) });
}

const nodeGlobals = {};
for (const name of Object.getOwnPropertyNames(globalThis)) {
  if (!BUILT_INS.includes(name)) {
    Object.defineProperty(nodeGlobals, name, { get: unsupported, set: unsupported });
  }
}

/** Returns a script whose value is the bot as a function, or else the syntax error. */
function load(source) {
  const code = source.replace(/^#!/, "//");
  try {
    // Unbalanced braces could otherwise pair up with those of the wrapper.
    vm.compileFunction(code, ["exports", "require", "module"]);
    const wrapper = `((${FAST_GLOBALS}) => function (exports, require, module) {${code}\n})(${FAST_GLOBALS})`;
    return new vm.Script(wrapper, { filename: "bot.js" });
  } catch (error) {
    return error;
  }
}

/** The exit status of the current game, once the bot has ended. */
let status;

function fail(error) {
  if (status !== undefined) return;
  send("E", `${format(error)}\n`, false);
  status = 1;
}

function globalsFor(opening) {
  const unread = opening.split("\n").slice(0, -1);
  const exit = (code = 0) => {
    status ??= Number(code);
    throw HALT;
  };
  const write = (tag, text) => {
    if (status !== undefined) throw HALT;
    send(tag, text, false);
    return true;
  };
  const print = (...values) => void write("O", `${format(...values)}\n`);
  const printErr = (...values) => void write("E", `${format(...values)}\n`);
  const stream = (tag) =>
    partial({
      write: (text, ...rest) =>
        typeof text === "string" && !rest.length ? write(tag, text) : unsupported(),
    });
  return {
    readline() {
      if (unread.length === 0 && status === undefined) {
        send("R");
        unread.push(...receive()[1].split("\n").slice(0, -1));
      }
      return unread.shift() ?? exit();
    },
    print,
    printErr,
    console: partial({ log: print, info: print, debug: print, error: printErr, warn: printErr }),
    performance: partial({ now: () => performance.now() }),
    process: partial({ exit, stdout: stream("O"), stderr: stream("E") }),
  };
}

function play(script, opening) {
  status = undefined;
  if (!(script instanceof vm.Script)) return fail(script);
  const globals = Object.getOwnPropertyDescriptors(globalsFor(opening));
  const context = vm.createContext(Object.create(nodeGlobals, globals));
  const module = { exports: {} };
  const require = Object.assign(() => unsupported(), { main: module });
  try {
    script.runInContext(context).call(module.exports, module.exports, require, module);
  } catch (error) {
    fail(error);
  }
}

async function serve() {
  let script;
  for (;;) {
    const [tag, text] = receive();
    if (tag === "C") {
      script = load(text);
      send("R");
    } else {
      play(script, text);
      // An async bot finishes in microtasks, and its failure is reported after those.
      await new Promise(setImmediate);
      send("X", String(status ?? 0));
    }
  }
}

process.on("unhandledRejection", fail);
serve();
