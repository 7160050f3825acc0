// Holds the Fluent files against every use of a message in the source.

import { readdirSync, readFileSync } from "node:fs";
import { parse, Visitor } from "@fluent/syntax";
import { expect, test } from "@playwright/test";
import { parseAst } from "vite";

/** The command speaks only English. */
const UNTRANSLATED = ["command.ftl"];

/** The formatter supplies it to every message. */
const AMBIENT = "game";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name}`.replaceAll("\\", "/"))
    .filter((path) => pattern.test(path));

class References extends Visitor {
  variables = new Set();
  messages = new Set();
  selectors = new Map();

  visitVariableReference({ id }) {
    if (id.name !== AMBIENT) this.variables.add(id.name);
  }

  visitMessageReference({ id }) {
    this.messages.add(id.name);
  }

  visitSelectExpression(node) {
    const name = node.selector.id?.name;
    const keys = node.variants
      .map(({ key }) => key.name)
      .filter((key) => key && !PLURALS.test(key));
    if (name !== AMBIENT && keys.length > 0)
      this.selectors.set(name, new Set([...(this.selectors.get(name) ?? []), ...keys]));
    this.genericVisit(node);
  }
}

const PLURALS = /^(zero|one|two|few|many|other)$/;

/** Each message of a language by its id, and whatever in its files is broken. */
function catalogue(language) {
  const [messages, broken] = [new Map(), []];
  for (const file of readdirSync(`locales/${language}`)) {
    for (const entry of parse(read(`locales/${language}/${file}`), {}).body) {
      if (entry.type === "Junk") broken.push(`${file}: ${entry.content}`);
      if (entry.type !== "Message") continue;
      if (messages.has(entry.id.name)) broken.push(`${file}: ${entry.id.name} is defined twice`);
      const references = new References();
      references.visit(entry.value);
      messages.set(entry.id.name, Object.assign(references, { file }));
    }
  }
  return { messages, broken };
}

/** A message's variables, including those of the messages that it refers to. */
function variablesOf(messages, id) {
  const { variables = [], messages: others = [] } = messages.get(id) ?? {};
  return [
    ...new Set([...variables, ...[...others].flatMap((other) => variablesOf(messages, other))]),
  ].sort();
}

function* nodesOf(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node ?? {})) if (child instanceof Object) yield* nodesOf(child);
}

/** Calls of `t(id, { … })` and `message(id, { … })`. */
function typeScriptUses(path) {
  const isUse = ({ type, callee }) =>
    type === "CallExpression" && /^(t|message)$/.test(callee.name ?? callee.property?.name);
  return [...nodesOf(parseAst(read(path), { lang: "ts" }))]
    .filter(isUse)
    .map(({ arguments: [id, args] }) => ({
      path,
      id: id.value,
      args: (args ? (args.properties ?? [{}]) : []).map(({ key }) => key?.name).sort(),
    }));
}

/** Calls of `message!(id, name = …)`. An argument's name is at the call's own depth of brackets. */
function rustUses(path) {
  const source = read(path).replace(/^\s*\/\/.*/gm, "");
  return [...source.matchAll(/\bmessage!\(\s*"([^"]+)"/g)].map((use) => {
    const tokens = /"(?:[^"\\]|\\.)*"|'.'|,\s*(\w+) =(?![=>])|[([{]|[)\]}]/gs;
    tokens.lastIndex = use.index + use[0].length;
    const args = [];
    for (let depth = 0; depth >= 0; ) {
      const [token, name] = tokens.exec(source);
      if (name && depth === 0) args.push(name);
      if (/^[([{]$/.test(token)) depth += 1;
      if (/^[)\]}]$/.test(token)) depth -= 1;
    }
    return { path, id: use[1], args: args.sort() };
  });
}

const uses = [
  ...filesIn("www", /(?<!\.d|\/i18n)\.ts$/).flatMap(typeScriptUses),
  ...filesIn("crates", /\/src\/.*\.rs$/).flatMap(rustUses),
];
const english = catalogue("en");
const translations = readdirSync("locales").filter((language) => language !== "en");

test("every use names an English message, and gives it just the arguments that it has", () => {
  expect(uses.length).toBeGreaterThan(400);
  const isWrong = ({ id, args }) =>
    !english.messages.has(id) || `${args}` !== `${variablesOf(english.messages, id)}`;
  expect(uses.filter(isWrong)).toEqual([]);
});

test("every English message is used", () => {
  const referenced = [...english.messages.values()].flatMap(({ messages }) => [...messages]);
  const used = new Set([...uses.map(({ id }) => id), ...referenced]);
  expect([...english.messages.keys()].filter((id) => !used.has(id))).toEqual([]);
});

test("the element uses only its own file, since the single script has no other", () => {
  const isElsewhere = ({ path, id }) =>
    /^(www\/element|crates\/element-wasm)/.test(path) &&
    english.messages.get(id)?.file !== "element.ftl";
  expect(uses.filter(isElsewhere)).toEqual([]);
});

for (const language of ["en", ...translations]) {
  test(`the files of "${language}" parse, and refer only to messages that they have`, () => {
    const { messages, broken } = catalogue(language);
    const referenced = [...messages.values()].flatMap((each) => [...each.messages]);
    expect([...broken, ...referenced.filter((id) => !messages.has(id))]).toEqual([]);
  });
}

for (const language of translations) {
  test(`"${language}" has the English messages, with their arguments and their cases`, () => {
    const describe = ({ messages }) =>
      [...messages]
        .filter(([, { file }]) => !UNTRANSLATED.includes(file))
        .map(([id, { file, selectors }]) => {
          const cases = [...selectors].map(([name, keys]) => `${name}: ${[...keys].sort()}`).sort();
          return `${file} ${id}(${variablesOf(messages, id)}) ${cases.join("; ")}`;
        })
        .sort();
    expect(describe(catalogue(language))).toEqual(describe(english));
  });
}
