// Rewrites the syntax that Espruino cannot parse, or runs differently, in syntax that it can.
import {
  template,
  transformSync,
  type BabelFile,
  type NodePath,
  type PluginObj,
} from '@babel/core';
import blockScopedFunctions from '@babel/plugin-transform-block-scoped-functions';
import blockScoping from '@babel/plugin-transform-block-scoping';
import computedProperties from '@babel/plugin-transform-computed-properties';
import destructuring from '@babel/plugin-transform-destructuring';
import exponentiation from '@babel/plugin-transform-exponentiation-operator';
import logicalAssignment from '@babel/plugin-transform-logical-assignment-operators';
import objectRestSpread from '@babel/plugin-transform-object-rest-spread';
import optionalChaining from '@babel/plugin-transform-optional-chaining';
import parameters from '@babel/plugin-transform-parameters';
import spread from '@babel/plugin-transform-spread';
import templateLiterals from '@babel/plugin-transform-template-literals';
import * as t from '@babel/types';
import { UserError } from '../../../errors/user-error.ts';
import { isGlobal, rewrite } from '../babel.ts';

const ASSUMPTIONS = {
  ignoreFunctionLength: true,
  ignoreToPrimitiveHint: true,
  noDocumentAll: true,
  objectRestNoSymbols: true,
  setComputedProperties: true,
  setSpreadProperties: true,
};

// Babel's helpers need Symbol and take hundreds of bytes. On Espruino whatever can be iterated can
// be indexed, so these do; the minifier then removes the ones that only return their argument.
const SAME = '(value) => value';
const COPY = '(items) => [].slice.call(items)';
const HELPERS: Record<string, string | undefined> = {
  slicedToArray: SAME,
  toPropertyKey: SAME,
  objectDestructuringEmpty: SAME,
  arrayLikeToArray: COPY,
  toArray: COPY,
  toConsumableArray: COPY,
  objectWithoutPropertiesLoose: `(object, keys) => {
    var rest = Object.assign({}, object);
    for (var key of keys) delete rest[key];
    return rest;
  }`,
};
const BEYOND_HELP: Record<string, string | undefined> = {
  construct: 'spread arguments after `new`. List the arguments one by one',
  readOnlyError: 'an assignment to a constant. Declare it with `let`',
  taggedTemplateLiteral: 'a tagged template. Call the function with a string',
};

const smallHelpers = (): PluginObj => ({
  visitor: {},
  pre(file: BabelFile & { set?: (key: string, value: unknown) => void }) {
    const names = new Map<string, string>();
    file.set!('helperGenerator', (helper: string) => {
      if (!names.has(helper)) {
        const source = HELPERS[helper];
        if (!source) {
          const construct = BEYOND_HELP[helper] ?? `syntax that needs "${helper}". Simplify it`;
          throw new UserError(`The Pico build cannot lower ${construct}.`);
        }
        const name = file.scope.generateUid(helper);
        file.path.unshiftContainer('body', template.statement.ast(`var ${name} = ${source};`));
        names.set(helper, name);
      }
      return t.identifier(names.get(helper)!);
    });
  },
});

/** Espruino rounds −2.5 away from zero, where JavaScript rounds every half upwards. */
function roundHalvesUp(call: NodePath<t.CallExpression>): void {
  const callee = call.get('callee');
  const [value] = call.node.arguments;
  if (!callee.matchesPattern('Math.round') || !t.isExpression(value)) return;
  if (!isGlobal(callee.get('object') as NodePath)) return;
  call.replaceWith(template.expression.ast`Math.floor(+${value} + 0.5)`);
}

const avoidQuirks = (code: string): string =>
  rewrite(code, {
    CallExpression: roundHalvesUp,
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
  ];
  // A user's own Babel configuration has no say in this build.
  const options = { babelrc: false, configFile: false, compact: false, assumptions: ASSUMPTIONS };
  try {
    return transformSync(avoidQuirks(code), { ...options, plugins })!.code!;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // Babel puts a file's name before each message, and a bundle has none.
    throw new UserError(error.message.replace(/^unknown file: /, ''));
  }
}
