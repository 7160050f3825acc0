// Has a JavaScript bot hand its variables to `$watch`, with no change to its lines.

import type { AnyNode, BlockStatement, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type MagicString from "magic-string";

/** A block without any of these is not where a search keeps its state, and may run a million times. */
const SIGNS = /\b(readline|console|print|process|while)\b/;

export function watchScopes(program: Program, code: string, edited: MagicString): void {
  const scopes = new Map<Program | BlockStatement, Set<string>>();
  const scopeOf = (node: AnyNode): Program | BlockStatement | undefined => {
    const block = "params" in node ? node.body : node;
    const isWatched =
      block.type === "BlockStatement" && SIGNS.test(code.slice(block.start, block.end));
    return isWatched || block.type === "Program" ? block : undefined;
  };
  fullAncestor(program, (node, _, ancestors, type) => {
    const name =
      node.type === "ThisExpression"
        ? "this"
        : type === "VariablePattern" && "name" in node && node.name;
    // A variable that an inner block only assigns to belongs to one further out.
    for (const scope of name ? (ancestors as AnyNode[]).map(scopeOf) : []) {
      if (scope) scopes.set(scope, (scopes.get(scope) ?? new Set()).add(String(name)));
    }
  });
  for (const [scope, names] of scopes) {
    const getters = [...names].map((name) => `"${name}": () => ${name}`);
    const first = scope.body.find((statement) => !("directive" in statement));
    if (first) edited.appendLeft(first.start, `;$watch(${scope.end}, {${getters}});`);
  }
}
