// Inserts calls to the global `$knight`, a `Recorder`, into a JavaScript bot. No line moves, so
// stack traces stay right. The caller parses the code, since the page and Node each have an Acorn.

/** @import { AnyNode, BlockStatement, ClassBody, ObjectExpression, Program } from "acorn" */
/** @typedef {{ at: number, text: string }} Insertion */

/** A block with none of these holds no state of the search, and may run a million times. */
const STATEFUL_BLOCK = /\b(readline|console|print|process|while)\b/;

/** @type {import("acorn").Options} */
const PARSE_OPTIONS = { ecmaVersion: "latest", allowReturnOutsideFunction: true, locations: true };

/**
 * Calls `enter` on each node, and after its children whatever function that returned.
 * @param {AnyNode} node
 * @param {(node: AnyNode, ancestors: AnyNode[]) => (() => void) | void} enter
 * @param {AnyNode[]} ancestors
 */
function walk(node, enter, ancestors = []) {
  const leave = enter(node, ancestors);
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === "string") walk(child, enter, [...ancestors, node]);
  }
  leave?.();
}

/**
 * Insertions at one position keep their order.
 * @type {(code: string, insertions: Insertion[]) => string}
 */
function insert(code, insertions) {
  const sorted = [...insertions].sort((one, other) => one.at - other.at);
  const pieces = sorted.map(({ at, text }, index) => code.slice(sorted[index - 1]?.at, at) + text);
  return pieces.join("") + code.slice(sorted.at(-1)?.at);
}

/** @type {(program: Program, code: string, tracesLines: boolean) => Insertion[]} */
function instrument(program, code, tracesLines) {
  return [...exposeVariables(program, code), ...(tracesLines ? traceChanges(program) : [])];
}

/** @type {(program: Program, code: string) => Insertion[]} */
function exposeVariables(program, code) {
  /** @type {Map<Program | BlockStatement, Set<string>>} */
  const scopes = new Map();
  /** @type {Insertion[]} */
  const insertions = [];
  walk(program, (node, ancestors) => {
    if (node.type === "ClassBody") insertions.push(...exposePrivateFields(node));
    // A name that an inner block only assigns to belongs to a scope further out.
    for (const name of namesBoundBy(node)) {
      for (const ancestor of [...ancestors, node]) {
        const block = "params" in ancestor ? ancestor.body : ancestor;
        if (
          block.type === "Program" ||
          (block.type === "BlockStatement" && isStateful(block, code))
        )
          scopes.set(block, (scopes.get(block) ?? new Set()).add(name));
      }
    }
  });
  for (const [scope, names] of scopes) {
    const getters = [...names].map((name) => `"${name}": () => ${name}`);
    const first = scope.body.find((statement) => !("directive" in statement));
    const text = `;$knight.watch(${scope.type === "Program" ? -1 : scope.start}, {${getters}});`;
    if (first) insertions.push({ at: first.start, text });
  }
  return insertions;
}

/** @type {(block: BlockStatement, code: string) => boolean} */
function isStateful({ start, end }, code) {
  return STATEFUL_BLOCK.test(code.slice(start, end));
}

/** @type {(node: AnyNode) => string[]} */
function namesBoundBy(node) {
  if (node.type === "ThisExpression") return ["this"];
  if (node.type === "VariableDeclarator") return namesIn(node.id);
  if (node.type === "AssignmentExpression") return namesIn(node.left);
  if (node.type === "ClassDeclaration") return namesIn(node.id);
  return "params" in node ? node.params.flatMap(namesIn) : [];
}

/** @type {(pattern: AnyNode | null) => string[]} */
function namesIn(pattern) {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap(namesIn);
    case "Property":
      return namesIn(pattern.value);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/**
 * Only code inside the class can read these fields.
 * @type {(body: ClassBody) => Insertion[]}
 */
function exposePrivateFields(body) {
  const reads = body.body.flatMap((member) => {
    if (member.type !== "PropertyDefinition" || member.key.type !== "PrivateIdentifier") return [];
    const name = `#${member.key.name}`;
    return [`${name} in o && ["${name}", o.${name}]`];
  });
  const text = `static { $knight.watchPrivate(${body.start}, (o) => [${reads}]) }`;
  return reads.length > 0 ? [{ at: body.start + 1, text }] : [];
}

/** @type {(program: Program) => Insertion[]} */
function traceChanges(program) {
  /** @type {Insertion[]} */
  const insertions = [];
  /** @type {(node: AnyNode, before: string, after: string) => () => void} */
  const surround = (node, before, after) => {
    insertions.push({ at: node.start, text: before });
    return () => insertions.push({ at: node.end, text: after });
  };
  walk(program, (node, ancestors) => {
    const [grandparent, parent] = [ancestors.at(-2), ancestors.at(-1)];
    const begin = `$knight.begin(${node.loc?.start.line})`;
    // A call that stands alone may change a list, as `rows.shift()` does.
    const isCallStatement =
      node.type === "CallExpression" && parent?.type === "ExpressionStatement";
    if (
      node.type === "AssignmentExpression" ||
      node.type === "UpdateExpression" ||
      isCallStatement
    ) {
      return surround(node, ` $knight.end(${begin}, `, writesToThis(node) ? ", this)" : ")");
    }
    if (node.type === "VariableDeclarator" && node.init && !("right" in (grandparent ?? {}))) {
      // An empty pattern runs an expression in the middle of a declaration, and binds nothing.
      return surround(node, ` {} = ${begin}, `, `, {} = $knight.end(${node.loc?.start.line}, 0)`);
    }
    if (node.type === "PropertyDefinition" && node.value && !node.static) {
      return surround(node, "", `;#$${node.start} = $knight.end(${begin}, 0, this);`);
    }
    if (node.type === "ObjectExpression") {
      return surround(node, " $knight.literal(", `, ${JSON.stringify(propertyLines(node))})`);
    }
    // The inserted brackets must not join a statement without a semicolon to the next one.
    const mayLackSemicolon = /^(Expression|Return)Statement$|^VariableDeclaration$/.test(node.type);
    return mayLackSemicolon && lacksSemicolon(node, parent) ? surround(node, "", ";") : undefined;
  });
  return insertions;
}

/** @type {(node: AnyNode, parent: AnyNode | undefined) => boolean} */
function lacksSemicolon(node, parent) {
  const isLoopHead = parent?.type.startsWith("For") && "body" in parent && parent.body !== node;
  const last = "declarations" in node ? node.declarations.at(-1) : Object.values(node).at(-1);
  return !isLoopHead && last?.end === node.end;
}

/** @type {(node: AnyNode) => boolean} */
function writesToThis(node) {
  if (node.type === "AssignmentExpression") return writesToThis(node.left);
  if (node.type === "UpdateExpression") return writesToThis(node.argument);
  if (node.type === "MemberExpression") return writesToThis(node.object);
  if (node.type === "ArrayPattern") return node.elements.some((item) => item && writesToThis(item));
  return node.type === "ThisExpression";
}

/** @type {(literal: ObjectExpression) => [string, number | undefined][]} */
function propertyLines({ properties }) {
  return properties.flatMap((property) =>
    property.type === "Property" && !property.computed && property.key.type === "Identifier"
      ? [[`.${property.key.name}`, property.loc?.start.line]]
      : [],
  );
}

module.exports = { PARSE_OPTIONS, insert, instrument, walk };
