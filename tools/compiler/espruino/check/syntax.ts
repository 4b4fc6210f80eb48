// What Espruino cannot parse. The build lowers much of it; these rules see that none is left.
import * as t from '@babel/types';
import { isJit, propertyName } from '../babel.ts';
import { obstaclesIn } from '../jit/limits.ts';
import { nativePattern } from '../regex/native.ts';
import { gapIn } from '../regex/parse.ts';
import { TOKEN_CODES } from '../token-codes.ts';
import type { Fault, Rule } from './rule.ts';

const IN_ES5 = 'Write it in plain ES5.';
const BUNDLE = 'Bundle the code into one file, and build it as a module if it exports.';

const MISSING_NODES: Partial<Record<t.Node['type'], Fault>> = {
  ArrayPattern: ['destructuring', IN_ES5],
  ObjectPattern: ['destructuring', IN_ES5],
  AssignmentPattern: ['a default value', IN_ES5],
  RestElement: ['a rest element', IN_ES5],
  SpreadElement: ['spread', IN_ES5],
  OptionalMemberExpression: ['optional chaining', IN_ES5],
  OptionalCallExpression: ['optional chaining', IN_ES5],
  TemplateLiteral: ['a template literal', 'Join the parts with +.'],
  LabeledStatement: ['a label', 'Move the loop into a function and return from it.'],
  AwaitExpression: ['await outside a function', 'Move it into an async function.'],
  Super: ['super outside a class', 'Call the method on its object by name.'],
  BigIntLiteral: ['a BigInt', 'Use a number.'],
  MetaProperty: ['new.target or import.meta', 'Pass the value in.'],
  Import: ['import', BUNDLE],
  ImportDeclaration: ['import', BUNDLE],
  ExportAllDeclaration: ['export', BUNDLE],
  ExportDefaultDeclaration: ['export', BUNDLE],
  ExportNamedDeclaration: ['export', BUNDLE],
};
const MISSING_OPERATORS = new Set(['**', '**=', '||=', '&&=', '??=']);

/** Those that hold for code that the build has not lowered, too. */
export const GRAMMAR_RULES = {
  missingOperator: ({ node }) =>
    'operator' in node &&
    MISSING_OPERATORS.has(node.operator) && [`the ${node.operator} operator`, IN_ES5],

  generator: ({ node }) =>
    t.isFunction(node) &&
    !!node.generator && ['a generator', 'Return an array, or take a callback.'],

  computedKey: ({ node }) =>
    'key' in node &&
    'computed' in node &&
    !!node.computed && ['a computed key', 'Assign the property afterwards.'],

  nameOf: (path) =>
    path.scope.path === path &&
    path.scope.hasOwnBinding('of') && ['"of" as a name', 'It is a keyword there: rename it.'],

  caseAfterDefault: ({ node }) =>
    t.isSwitchStatement(node) &&
    node.cases.slice(0, -1).some(({ test }) => !test) && [
      'a case after default',
      'Put default last.',
    ],

  inAtLoopStart: (path) =>
    t.isBinaryExpression(path.node, { operator: 'in' }) &&
    !!path.find((it) => it.key === 'init' && t.isForStatement(it.parent)) && [
      '"in" in the first clause of a for loop',
      'Work it out before the loop.',
    ],
} satisfies Record<string, Rule>;

export const SYNTAX_RULES = {
  missingNode: ({ node }) => MISSING_NODES[node.type],

  methodName: ({ node }) => {
    if (!t.isMethod(node) || node.computed) return false;
    const isPlain = t.isObjectMethod(node, { kind: 'method' });
    const isReadable = isPlain
      ? !t.isNumericLiteral(node.key)
      : t.isIdentifier(node.key) && !TOKEN_CODES.has(propertyName(node)!);
    return !isReadable && ['a method named by a keyword or a literal', 'Give it an ordinary name.'];
  },

  /** Every other class has been lowered. */
  builtInParent: ({ node }) =>
    t.isClass(node) && [
      t.isIdentifier(node.superClass) ? `a class that extends ${node.superClass.name}` : 'a class',
      'Keep the built-in value in a field.',
    ],

  beyondJit: (path) => {
    const [obstacle] = path.isFunction() && isJit(path) ? obstaclesIn(path) : [];
    return (
      obstacle && [
        `${obstacle.construct} inside a "jit" function`,
        'Move it out, or drop the directive.',
      ]
    );
  },

  regex: ({ node }) =>
    t.isRegExpLiteral(node) &&
    nativePattern(node.pattern, node.flags) === undefined && [
      `${gapIn(node.pattern, node.flags) ?? 'more than Espruino can match'} in a regular expression`,
      'Use a simpler pattern, or string methods.',
    ],
} satisfies Record<string, Rule>;
