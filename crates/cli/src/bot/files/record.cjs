// Node runs this before a bot whose values are wanted. They go to a file, a line for each jump.
// Node's own debugger shows the bot's scopes, so its code stays as it is.

const { appendFileSync, readFileSync } = require("node:fs");
const { Session } = require("node:inspector");

// Not every Node can require a module, and an import would come too late.
const source = readFileSync(`${__dirname}/values.js`, "utf8").replace("export ", "");
const valuesIn = new Function(`${source}; return valuesIn`)();

const session = new Session();
const botScripts = new Set();
const builtIn = new Set(Object.keys(globalThis));
let scopes = [];

globalThis[Symbol.for("knight")] = (scope) => scopes.unshift(scope);
session.connect();
session.on("Debugger.scriptParsed", ({ params: { scriptId, url } }) => {
  if (/^file:/.test(url) && !/(record|codingame)\.cjs$/.test(url)) botScripts.add(scriptId);
});
session.on("Debugger.paused", ({ params: { callFrames } }) => {
  const take = ({ objectId }, scope) => {
    const functionDeclaration = `function () { globalThis[Symbol.for("knight")](${scope}) }`;
    if (objectId) session.post("Runtime.callFunctionOn", { objectId, functionDeclaration });
  };
  for (const frame of callFrames.filter(({ location }) => botScripts.has(location.scriptId))) {
    take(frame.this, "{ this: this }");
    for (const { type, object } of frame.scopeChain) if (type !== "global") take(object, "this");
  }
  session.post("Debugger.resume");
});
session.post("Debugger.enable");

const write = process.stdout.write;
process.stdout.write = function (text, ...rest) {
  for (const _ of String(text).matchAll(/\n/g)) {
    const globals = Object.keys(globalThis).filter((name) => !builtIn.has(name));
    scopes = [Object.fromEntries(globals.map((name) => [name, globalThis[name]]))];
    // biome-ignore lint/suspicious/noDebugger: the pause is what shows the scopes
    debugger;
    const own = scopes.map(({ module, require, exports, ...scope }) => scope);
    appendFileSync(process.env.KNIGHT_VALUES, `${JSON.stringify(valuesIn(own))}\n`);
  }
  return write.call(this, text, ...rest);
};
