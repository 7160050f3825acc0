// Seeds slips in a bot's source. It works on text, and shares nothing with the search's own edits.

/** Lines that read the input, import or declare a function have no slip in the search itself. */
const SKIPPED =
  /^\s*(#|\/\/|import|using|class|struct|def |function|public)|stderr|split\(|cin >>|next(Int)?\(|= (input|readline)\(\)/;

const WORDS = new Set(
  `if elif else for while in of or and def return const let int char self math Math std string npos
   true True switch case break console log print cout endl System out println printf flush sys stdin
   Number String input readline static f d n`.split(/\s+/),
);

/** A kind of slip, the pattern that finds its places, and what may be written there. */
const KINDS = {
  number: [/(?<![\w.%])\d+\b/g, (n) => [`${Number(n) + 1}`, ...(n > 0 ? [`${n - 1}`] : [])]],
  "missing one": [/ [-+] 1\b/g, () => [""]],
  "extra one": [/(?<== .*[a-zA-Z\]])(?=;?$)/gm, () => [" + 1", " - 1"]],
  operator: [
    / (\+|-|\+=|-=|\/\/|\/|or|\|\|) /g,
    (text) =>
      ({
        "+": [" - "],
        "-": [" + "],
        "+=": [" -= ", " = "],
        "-=": [" += ", " = "],
        "//": [" / ", " * "],
        "/": [" * ", " % "],
        or: [" and "],
        "||": [" && "],
      })[text.trim()],
  ],
  comparison: [
    / (<|>|===?|!==?) /g,
    (text) =>
      ({
        "<": [" <= ", " > "],
        ">": [" >= ", " < "],
        "==": [" != "],
        "===": [" !== "],
        "!=": [" == "],
        "!==": [" === "],
      })[text.trim()],
  ],
  function: [
    /\b(floor|ceil|trunc|round|min|max)(?=\()/g,
    (name) => [{ min: "max", max: "min", ceil: "floor" }[name] ?? "ceil"],
  ],
  brackets: [/(?<=[-+=] )\([^()]+\)(?= \/)/g, (text) => [text.slice(1, -1)]],
  branch: [/(?<=^\s+)if\b/gm, (_, source) => [source.includes(";") ? "else if" : "elif"]],
  variable: [
    /(?<!["'])\b[A-Za-z_]\w*\b(?![("'])/g,
    (name, source) => (WORDS.has(name) ? [] : variables(source).filter((other) => other !== name)),
  ],
};

function variables(source) {
  const lines = source.split("\n").filter((line) => !SKIPPED.test(line));
  const names = lines.join("\n").match(KINDS.variable[0]);
  return [...new Set(names)].filter((name) => !WORDS.has(name));
}

/** A small seeded generator, which returns a function that picks from a list. */
export function picker(seed) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

/** Picks a kind evenly among those that the source has a place for, and then one of its places. */
export function addSlip(source, pick) {
  const lineAt = (index) => source.split("\n")[source.slice(0, index).split("\n").length - 1];
  const places = Object.entries(KINDS).map(([kind, [pattern, options]]) =>
    [...source.matchAll(pattern)]
      .filter(({ index }) => !SKIPPED.test(lineAt(index)))
      .map(({ 0: text, index }) => ({ kind, text, index, options: options(text, source) }))
      .filter((place) => place.options.length > 0),
  );
  const { kind, text, index, options } = pick(pick(places.filter((list) => list.length > 0)));
  const slipped = source.slice(0, index) + pick(options) + source.slice(index + text.length);
  return { kind, index, text, source: slipped };
}
