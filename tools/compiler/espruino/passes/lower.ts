// Rewrites the syntax that Espruino cannot parse, or runs differently, in syntax that it can.
import { template, type BabelFile, type PluginObj } from '@babel/core';
import blockScopedFunctions from '@babel/plugin-transform-block-scoped-functions';
import blockScoping from '@babel/plugin-transform-block-scoping';
import computedProperties from '@babel/plugin-transform-computed-properties';
import destructuring from '@babel/plugin-transform-destructuring';
import exponentiation from '@babel/plugin-transform-exponentiation-operator';
import logicalAssignment from '@babel/plugin-transform-logical-assignment-operators';
import objectRestSpread from '@babel/plugin-transform-object-rest-spread';
import optionalChaining from '@babel/plugin-transform-optional-chaining';
import parameters from '@babel/plugin-transform-parameters';
import regenerator from '@babel/plugin-transform-regenerator';
import spread from '@babel/plugin-transform-spread';
import templateLiterals from '@babel/plugin-transform-template-literals';
import * as t from '@babel/types';
import { executedNodes, isGlobal, propertyName, rewrite, transform } from '../babel.ts';
import { refuse } from '../faults.ts';
import { fromLibrary, type Part } from '../supply/link.ts';
import { lowerClasses } from './classes.ts';
import { mayPause, stepThrough } from './loops.ts';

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

interface Hooks {
  set(key: string, value: unknown): void;
  availableHelper(helper: string): boolean;
}

const smallHelpers = (): PluginObj => ({
  visitor: {},
  pre(file: BabelFile & Partial<Hooks>) {
    // Without this one, a call with spread arguments becomes a plain `apply`.
    file.availableHelper = (helper) => helper !== 'callSpread';
    file.set!('helperGenerator', (helper: string) => {
      const part = HELPERS[helper];
      if (part) return fromLibrary(part);
      const construct = BEYOND_HELP[helper] ?? `syntax that needs "${helper}". Simplify it`;
      const [problem, fix] = construct.split('. ');
      refuse(`The build cannot lower ${problem}`, `${fix}.`);
      return fromLibrary('same');
    });
  },
});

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

const avoidQuirks = (code: string): string =>
  rewrite(code, {
    ForOfStatement: (loop) => void (mayPause(loop) && stepThrough(loop)),
    // `of` is a keyword to Espruino.
    Scopable({ scope }) {
      if (scope.hasOwnBinding('of')) scope.rename('of');
    },
    // Espruino's Object.assign skips null, but throws on the `false` of `...(wanted && extras)`.
    SpreadElement({ node, parent }) {
      if (!t.isObjectExpression(parent)) return;
      if (!t.isLogicalExpression(node.argument, { operator: '&&' })) return;
      const { left, right } = node.argument;
      node.argument = t.conditionalExpression(left, right, t.nullLiteral());
    },
  });

/** The regenerator cannot pause within `??`. */
const expandWaitingDefaults = (code: string): string =>
  rewrite(code, {
    LogicalExpression(path) {
      const { operator, left, right } = path.node;
      if (operator !== '??' || !executedNodes(path.node).some((it) => t.isAwaitExpression(it)))
        return;
      const { name } = path.scope.generateDeclaredUidIdentifier('value');
      path.replaceWith(template.expression.ast`(${name} = ${left}) == null ? ${right} : ${name}`);
    },
  });

export function lower(code: string): string {
  const plugins = [
    smallHelpers,
    logicalAssignment,
    optionalChaining,
    exponentiation,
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
  ];
  const options = { assumptions: ASSUMPTIONS };
  const lowered = transform(avoidQuirks(lowerClasses(code)), { ...options, plugins });
  if (!/\basync\b/.test(lowered)) return lowered;
  // The regenerator understands only what the others leave.
  const last = [smallHelpers, [regenerator, { generators: false, asyncGenerators: false }]];
  return transform(expandWaitingDefaults(lowered), { ...options, plugins: last });
}
