// A chart's functions are closures, which are quick to run but are made again for each actor. One
// that has many actors gets methods instead, which all of them share.
import * as t from '@babel/types';
import { isMember, propertyName } from '../espruino/babel.ts';
import { pathsIn } from '../espruino/tree.ts';
import type { Loaded } from '../read/load.ts';
import { readInvocations, type Node } from '../read/model.ts';
import { canCoexist } from '../read/regions.ts';
import { copy, id, js, statements } from '../build.ts';

const isSpawn = (node: t.Node): node is t.CallExpression =>
  t.isCallExpression(node) &&
  /^spawn(Child)?$/.test(propertyName(node.callee) ?? (node.callee as t.Identifier).name);

/** The ids, or the logic, that two children of a chart can have at once. */
export function invokedTwice(nodes: Node[], field: 'id' | 'logic'): unknown[] {
  const all = nodes.flatMap((node) =>
    readInvocations(node).map((it) => [it[field], node] as const),
  );
  return all.flatMap(([value, node], at) =>
    all.slice(0, at).some((it) => it[0] === value && canCoexist(it[1], node)) ? [value] : [],
  );
}

/** The logic that is plainly spawned, or is invoked twice at once. Missing one costs only RAM. */
export function withManyActors(loaded: Loaded, machines: Node[][]): Set<unknown> {
  const spawned = pathsIn(loaded.program, isSpawn).flatMap(({ node, scope }) => {
    const [src] = node.arguments;
    if (t.isIdentifier(src)) return loaded.values.get(scope.getBinding(src.name)!);
    if (!t.isStringLiteral(src)) return [];
    return machines.map(([{ machine }]): unknown => machine.implementations.actors[src.value]);
  });
  return new Set([...spawned, ...machines.flatMap((nodes) => invokedTwice(nodes, 'logic'))]);
}

/** Declares `logic` as `name`, with `functions` made once, outside it, and `variables` kept in the actor. */
export function withMethods(
  name: t.Identifier,
  logic: t.Expression,
  functions: t.VariableDeclaration[],
  variables: string[],
): t.Statement[] {
  const names = functions.map(({ declarations }) => (declarations[0].id as t.Identifier).name);
  const isMethod = (node: t.Node): boolean =>
    isMember(node) ? isMethod(node.object) : t.isIdentifier(node) && names.includes(node.name);

  const inActor = <T extends t.Node>(root: T, moved: string[]): T =>
    copy(root, (node) => {
      if (t.isIdentifier(node) && moved.includes(node.name)) {
        const field = t.memberExpression(js`$a`, id(`$own_${node.name.slice(1)}`));
        return { ...field, loc: node.loc, extra: node.extra };
      }
      if (t.isIdentifier(node) && names.includes(node.name))
        return { ...id(name.name + node.name), extra: { isMethod: true } };
      if (node !== root && t.isFunction(node)) {
        const own = node.params.map((one) => (one as t.Identifier).name);
        const unhidden = moved.filter((variable) => !own.includes(variable));
        return inActor(node, unhidden);
      }
      if (!t.isCallExpression(node) && !t.isOptionalCallExpression(node)) return undefined;
      const { callee } = node;
      if (isMethod(callee)) return js`${inActor(callee, moved)}.call($a, ${node.arguments})`;
      // The user's function must not be given the actor as `this`.
      if (!t.isIdentifier(callee) || !moved.includes(callee.name)) return undefined;
      return inActor({ ...node, callee: js`(0, ${callee})` }, moved);
    });

  const methods = functions.map((declaration) =>
    copy(inActor(declaration, variables), (node) => {
      if (!t.isArrowFunctionExpression(node)) return undefined;
      return js`function (${node.params}) { const $a = this; ${(node.body as t.BlockStatement).body}; }`;
    }),
  );
  return statements`${methods}; const ${name} = ${inActor(logic, variables)};`;
}
