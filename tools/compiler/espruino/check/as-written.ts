// Checks code that goes to the board as it is written, such as Espruino's modules. Nothing is lowered
// or polyfilled there, and it is seldom the user's own, so only what is sure to go wrong is refused.
import type { NodePath } from '@babel/core';
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import { visitRegExpAST } from '@eslint-community/regexpp';
import { printable } from '../../../errors/printable.ts';
import type { Refusal } from '../../locations/refusals.ts';
import { ARRAY } from '../../types/kinds.ts';
import { globalName, isGlobal, ownProperties, propertyName, writeTarget } from '../babel.ts';
import { isBuiltIn, KINDS } from '../built-ins.ts';
import { excerptOf, refusalFor } from '../faults.ts';
import { isOnly } from '../infer.ts';
import { gapIn, isSet, parsePattern } from '../regex/parse.ts';
import { withScopes } from '../scopes.ts';
import { anyNode, pathsIn } from '../tree.ts';
import { BEHAVIOUR_RULES } from './behaviour.ts';
import { isGuarded } from './guarded.ts';
import { builtInCall, differentMethod, unknownStatic } from './library.ts';
import type { Program, Rule } from './rule.ts';
import { GRAMMAR_RULES, SYNTAX_RULES } from './syntax.ts';

const DO_WITHOUT =
  'A module gets no polyfills. Do without it, or import the file, so that it is compiled.';
/** Espruino has these. The build replaces them only for their faults in rare cases. */
const NATIVE = ['eval', 'Math.round', 'module', 'exports'];
/** Other boards add to these. */
const OPEN_ENDED = /^(E|Graphics|Modules|SPI|process)\./;
/** Methods of strings and arrays that any other object might well have, as OneWire has `search`. */
const EVERYDAY =
  /^(search|keys|values|entries|with|normalize|link|anchor|blink|bold|fixed|big|small|sub)$/;

const syntax: Rule = (path) => {
  if (path.isTemplateLiteral() || (path.isSuper() && path.findParent((it) => it.isClass())))
    return false;
  if (t.isFunction(path.node) && path.node.async) return ['async', 'Use promises, with then.'];
  if (t.isPrivateName(path.node)) return ['a private member', 'Give it an ordinary name.'];
  if (t.isStaticBlock(path.node)) return ['a static block', 'Move it below the class.'];
  return SYNTAX_RULES.missingNode(path) || (path.isClassMethod() && SYNTAX_RULES.methodName(path));
};

const regex: Rule = ({ node }) => {
  if (!t.isRegExpLiteral(node)) return false;
  let gap = gapIn(node.pattern, node.flags);
  if (!gap)
    visitRegExpAST(parsePattern(node.pattern), {
      onQuantifierEnter({ raw, element }) {
        if (!/^[*+]$/.test(raw.slice(element.raw.length)) || !isSet(element)) gap ??= raw;
      },
      onAssertionEnter: ({ raw }) => void (/^[$^]$/.test(raw) || (gap ??= raw)),
      onGroupEnter: ({ raw }) => void (gap ??= raw),
      onBackreferenceEnter: ({ raw }) => void (gap ??= raw),
    });
  return !!gap && [`${gap} in a regular expression`, 'Use a simpler pattern, or string methods.'];
};

/** A use in another function, or in a loop, may well come later. */
const earlyUse: Rule = (path) => {
  if (!path.isIdentifier() || !t.isReferenced(path.node, path.parent, path.parentPath.parent))
    return false;
  const binding = path.scope.getBinding(path.node.name);
  if (binding?.kind !== 'hoisted' && binding?.kind !== 'var') return false;
  const isEarly =
    [binding.path, ...binding.constantViolations].every((it) => path.node.end! <= it.node.start!) &&
    path.getFunctionParent()?.node === binding.path.getFunctionParent()?.node &&
    !t.isUnaryExpression(path.parent, { operator: 'typeof' }) &&
    !path.findParent((it) => it.isLoop() && it.isAncestor(binding.path));
  return isEarly && ['a use before the declaration', 'Nothing is hoisted there: declare it first.'];
};

const newLength: Rule = (path) =>
  path.isMemberExpression() &&
  propertyName(path.node) === 'length' &&
  writeTarget(path.parent) === path.node &&
  (isOnly(path.get('object'), ARRAY) || isEmptied(path)) && [
    "setting an array's length",
    'Use splice.',
  ];

/** Any object can have a field of that name, but then the code gives it other values too. */
function isEmptied(path: NodePath<t.MemberExpression>): boolean {
  const values = ownProperties(path.scope.getProgramParent().block).get('length') ?? [];
  return (
    !t.isThisExpression(path.node.object) &&
    t.isAssignmentExpression(path.parent, { operator: '=' }) &&
    values.every((it) => t.isNumericLiteral(it, { value: 0 }))
  );
}

/** A global that Node lacks too is an error in the simulator, if it is ever reached. */
const missingGlobal: Rule = (path, program) => {
  const name = globalName(path);
  if (!name || NATIVE.includes(name) || program.globals.includes(name)) return false;
  if (!isGlobal(path)) {
    const isMissing = !OPEN_ENDED.test(name) && !(propertyName(path.node)! in Object.prototype);
    return isMissing && !!unknownStatic(path, program) && [name, DO_WITHOUT];
  }
  const isMissing = name in globalThis && !isBuiltIn(name);
  return isMissing && !isGuarded(path, []) && [`the global ${name}`, DO_WITHOUT];
};

const missingMethod: Rule = (path, program) => {
  const { name, kinds } = builtInCall(path, program) ?? {};
  if (!name || !kinds?.length || name === 'sort' || program.properties.has(name)) return false;
  if (kinds.some((kind) => KINDS[kind].methods.has(name))) return differentMethod(path, program);
  return !EVERYDAY.test(name) && [`the method ${name}`, DO_WITHOUT];
};

const RULES = [
  ...[syntax, ...Object.values(GRAMMAR_RULES), regex, earlyUse],
  ...[BEHAVIOUR_RULES.closureOverLoopVariable, newLength, missingGlobal, missingMethod],
];

/** Code that looks for a built-in, or supplies it, is ready for a board without it. */
const isProvidedFor = ({ key, node, parent }: NodePath): boolean =>
  key === 'test' ||
  writeTarget(parent) === node ||
  (key === 'left' && t.isLogicalExpression(parent)) ||
  (t.isUnaryExpression(parent) && /^(!|typeof)$/.test(parent.operator));

/** `code` is a script that is known to parse, and `file` is its name for messages. */
export function refusalsAsWritten(code: string, file: string): Refusal[] {
  const tree = parse(code, { sourceType: 'script' });
  const paths = pathsIn(withScopes(tree), anyNode);
  const program: Program = {
    properties: ownProperties(tree),
    globals: paths.filter(isProvidedFor).flatMap((path) => globalName(path) ?? []),
  };
  return paths.flatMap((path) =>
    RULES.flatMap((rule) => {
      const fault = rule(path, program);
      if (!fault) return [];
      const problem = printable(`Espruino lacks or mistreats ${fault[0]}`);
      const { loc } = t.isMemberExpression(path.node) ? path.node.property : path.node;
      const refusal = refusalFor(problem, fault[1], printable(excerptOf(path)));
      return { ...refusal, location: `${file}:${loc!.start.line}` };
    }),
  );
}
