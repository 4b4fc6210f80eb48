// Rewrites the syntax that Espruino cannot parse, or runs differently, in syntax that it can.
import { transformFromAstSync, type PluginItem, type PluginObj } from '@babel/core';
import blockScopedFunctions from '@babel/plugin-transform-block-scoped-functions';
import blockScoping from '@babel/plugin-transform-block-scoping';
import computedProperties from '@babel/plugin-transform-computed-properties';
import destructuring from '@babel/plugin-transform-destructuring';
import exponentiationOperator from '@babel/plugin-transform-exponentiation-operator';
import logicalAssignmentOperators from '@babel/plugin-transform-logical-assignment-operators';
import objectRestSpread from '@babel/plugin-transform-object-rest-spread';
import optionalChaining from '@babel/plugin-transform-optional-chaining';
import parameters from '@babel/plugin-transform-parameters';
import regenerator from '@babel/plugin-transform-regenerator';
import spread from '@babel/plugin-transform-spread';
import templateLiterals from '@babel/plugin-transform-template-literals';
import * as t from '@babel/types';
import { executedNodes, isGlobal, nodesIn, ownProperties, propertyName } from '../babel.ts';
import { contains, type Step, type Tree } from '../tree.ts';
import { fromLibrary, type Part } from '../polyfills/link.ts';
import { countArguments } from './arguments.ts';
import { lowerClasses } from './classes.ts';
import { mayPause, withCursor } from '../polyfills/iteration.ts';
import { watchVisits, type Faults } from '../faults.ts';
import { js } from '../../build.ts';

const ASSUMPTIONS = {
  ignoreFunctionLength: true,
  ignoreToPrimitiveHint: true,
  noDocumentAll: true,
  objectRestNoSymbols: true,
  setComputedProperties: true,
  setSpreadProperties: true,
};

/** Stands in for each of Babel's helpers. Whatever Espruino can iterate, it can index. */
const HELPERS: Record<string, Part | undefined> = {
  slicedToArray: 'indexable',
  toPropertyKey: 'same',
  objectDestructuringEmpty: 'same',
  awaitAsyncGenerator: 'same',
  arrayLikeToArray: 'copy',
  toArray: 'copy',
  toConsumableArray: 'copy',
  objectWithoutPropertiesLoose: 'without',
  construct: 'construct',
  // Is only asked for, to learn the helpers' version.
  regenerator: 'same',
  regeneratorAsync: 'regeneratorAsync',
  regeneratorKeys: 'regeneratorKeys',
};
const BEYOND_HELP: Record<string, string | undefined> = {
  readOnlyError: 'an assignment to a constant. Declare it with `let`',
  taggedTemplateLiteral: 'a tagged template. Call the function with a string',
};

function helperFor(helper: string, faults: Faults): t.Identifier {
  const part = HELPERS[helper];
  if (part) return fromLibrary(part);
  const construct = BEYOND_HELP[helper] ?? `syntax that needs "${helper}". Simplify it`;
  const [problem, fix] = construct.split('. ');
  faults.add(`The build cannot lower ${problem}`, `${fix}.`);
  return fromLibrary('same');
}

/** Runs Babel's plugins, with our helpers. */
function transform({ path, faults }: Tree, plugins: PluginItem[]): void {
  const pre: PluginObj['pre'] = (file) => {
    // Babel takes over the paths, and its plugins ask a path's hub for their helpers.
    Object.assign(path.hub, file.hub);
    // Without this one, a call with spread arguments becomes a plain `apply`.
    Object.assign(file, { availableHelper: (helper: string) => helper !== 'callSpread' });
    const settings = file as unknown as Map<string, unknown>;
    settings.set('helperGenerator', (helper: string) => helperFor(helper, faults!));
  };
  transformFromAstSync(path.parent, undefined, {
    assumptions: ASSUMPTIONS,
    // Neither a user's own Babel configuration nor a map that a file names has a say in this build.
    babelrc: false,
    configFile: false,
    browserslistConfigFile: false,
    inputSourceMap: false as never,
    cloneInputAst: false,
    code: false,
    wrapPluginVisitorMethod: watchVisits,
    plugins: [{ visitor: {}, pre }, ...plugins],
  });
}

const SAMPLES: Record<string, string | undefined> = { Array: '[]', Object: '({})', String: '""' };

/** Espruino finds a built-in method on a value, but not always on its class's prototype. */
const borrowFromSamples = (): PluginObj => ({
  visitor: {
    MemberExpression(path) {
      const { node, parent } = path;
      const owner = path.get('object');
      if (propertyName(node) !== 'prototype' || !isGlobal(owner)) return;
      const sample = SAMPLES[owner.node.name];
      const isBorrowed = /^(call|apply|bind)$/.test(propertyName(path.parentPath.parent) ?? '');
      if (sample && t.isMemberExpression(parent) && isBorrowed)
        path.replaceWithSourceString(sample);
    },
  },
});

const avoidQuirks: Step = (tree) => {
  // `of` is a keyword to Espruino.
  for (const { scope } of tree.find((it) => t.isIdentifier(it, { name: 'of' }))) scope.rename('of');
  // Espruino's Object.assign skips null, but throws on the `false` of `...(wanted && extras)`.
  for (const part of nodesIn(tree.node, t.isObjectExpression).flatMap((it) => it.properties)) {
    if (t.isSpreadElement(part) && t.isLogicalExpression(part.argument, { operator: '&&' }))
      part.argument = js`${part.argument.left} ? ${part.argument.right} : null`;
  }
};

/** A template becomes `+`, which would ask an object for its value and not for its text. */
const askForText: Step = (tree) => {
  if (!ownProperties(tree.node).has('valueOf')) return;
  for (const node of nodesIn(tree.node, t.isTemplateLiteral))
    node.expressions = node.expressions.map((it) => js`${fromLibrary('textIfObject')}(${it})`);
};

const stepThroughPausing: Step = (tree) => {
  for (const loop of tree.find(t.isForOfStatement).filter(mayPause).reverse())
    loop.replaceWith(withCursor(loop));
};

/** The regenerator cannot pause within `??`. */
const expandWaitingDefaults: Step = (tree) => {
  const waits = (node: t.Node): node is t.LogicalExpression =>
    t.isLogicalExpression(node, { operator: '??' }) &&
    executedNodes(node).some((it) => t.isAwaitExpression(it));
  for (const path of tree.find(waits).reverse()) {
    const { left, right } = path.node;
    const held = path.scope.generateDeclaredUidIdentifier('value');
    path.replaceWith(js`(${held} = ${left}) == null ? ${right} : ${{ ...held }}`);
  }
};

/** Espruino runs `[1, , 3]`, but takes it for a syntax error in a branch that it skips. */
const avoidEmptySlots: Step = (tree) => {
  const isSparse = (node: t.Node): node is t.ArrayExpression =>
    t.isArrayExpression(node) && node.elements.includes(null);
  for (const path of tree.find(isSparse).reverse()) {
    const { elements } = path.node;
    const items = elements.flatMap((item, at) =>
      item ? t.objectProperty(t.numericLiteral(at), item as t.Expression) : [],
    );
    path.replaceWith(js`${fromLibrary('sparse')}(${elements.length}, { ${items} })`);
  }
};

const isAsync = (node: t.Node): boolean => t.isFunction(node) && !!node.async;

/** The regenerator understands only what the other plugins leave. */
const lowerAsync: Step = (tree) => {
  // It leaves out what Babel has hoisted, but a parameter that throws must reject.
  t.traverseFast(tree.node, (node) => void ('_blockHoist' in node && delete node._blockHoist));
  expandWaitingDefaults(tree);
  transform(tree, [[regenerator, { generators: false, asyncGenerators: false }]]);
};

/** What Babel makes has no place, and in a chart's own code there is none around it to take. */
function rememberPlaces(root: t.Node): () => void {
  const places: [holder: Record<string, t.Node>, key: string | number, loc: t.Node['loc']][] = [];
  t.traverse(root, (node, ancestors) => {
    if (!t.isExpression(node) || !node.loc || ancestors.at(-1)!.node.loc) return;
    const { node: parent, key, index } = ancestors.at(-1)!;
    const holder = index === undefined ? (parent as never) : parent[key as never];
    places.push([holder, index ?? key, node.loc]);
  });
  return () => places.forEach(([holder, key, loc]) => holder[key] && (holder[key].loc ??= loc));
}

export const lower: Step = (tree) => {
  const restorePlaces = rememberPlaces(tree.node);
  for (const step of [lowerClasses, countArguments, askForText, stepThroughPausing, avoidQuirks])
    step(tree);
  transform(tree, [
    logicalAssignmentOperators,
    optionalChaining,
    exponentiationOperator,
    // Espruino copies and parses a template's expressions each time that it runs.
    templateLiterals,
    [objectRestSpread, { useBuiltIns: true }],
    parameters,
    [destructuring, { useBuiltIns: true }],
    spread,
    computedProperties,
    // `var` is quicker too: a block with a `let` costs a scope, which every lookup must search.
    blockScopedFunctions,
    blockScoping,
    borrowFromSamples,
  ]);
  if (contains(tree.node, isAsync)) lowerAsync(tree);
  avoidEmptySlots(tree);
  restorePlaces();
};
