// Instruments a bot's file inside Node.

const { PARSE_OPTIONS, insert, instrument } = require("./instrument.cjs");

/** Node bundles Acorn for its REPL. Using that copy spares `knight` a JavaScript parser. */
function parse(code, sourceType) {
  const acorn = { exports: {} };
  const source = process.binding("natives")["internal/deps/acorn/acorn/dist/acorn"];
  new Function("exports", "module", source)(acorn.exports, acorn);
  return acorn.exports.parse(code, { ...PARSE_OPTIONS, sourceType });
}

/** Code that cannot be parsed runs as it is, so that Node reports the error. */
exports.instrumented = (code, sourceType) => {
  try {
    return insert(code, instrument(parse(code, sourceType), code, "KNIGHT_TRACE" in process.env));
  } catch {
    return code;
  }
};

let isFirstModule = true;

/** The loader hook for a bot that is an ES module. Its main file loads first. */
exports.load = async (url, context, nextLoad) => {
  const isMain = isFirstModule;
  isFirstModule = false;
  const loaded = await nextLoad(url, context);
  if (!isMain || loaded.format !== "module") return loaded;
  return { ...loaded, source: exports.instrumented(String(loaded.source), "module") };
};
