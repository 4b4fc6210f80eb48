// Dates, in a program that makes any.
import { template, type NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { globalCalledBy, globalName, isCall, nodesIn, partOf, propertyName } from '../babel.ts';
import { mayBe } from '../infer.ts';
import { pathsIn } from '../tree.ts';
import type { Edit } from './edit.ts';
import { callLibrary, fromLibrary, isLibrary, type Part } from './link.ts';
import { js } from '../../build.ts';

const PARTS = ['FullYear', 'Month', 'Date', 'Hours', 'Minutes', 'Seconds', 'Milliseconds', 'Day'];

const callWith = (part: Part, ...values: (string | number | boolean)[]): t.CallExpression =>
  callLibrary(part, t.valueToNode(values).elements as t.Expression[]);

const FORMS: Record<string, string> = {
  toString: '0 1 2 3 4 GMT5',
  toDateString: '0 1 2 3',
  toTimeString: '4 GMT5',
  toUTCString: '0, 2 1 3 4 GMT',
};

const METHODS: Record<string, Part> = {
  setTime: 'setDateTime',
  getTimezoneOffset: 'dateOffset',
  toISOString: 'dateAsIso',
  toJSON: 'dateAsJson',
};

/** What replaces the method, if it is one of a date's. */
function dateMethod(name: string): t.Expression | undefined {
  if (Object.hasOwn(METHODS, name)) return fromLibrary(METHODS[name]);
  if (Object.hasOwn(FORMS, name))
    return callWith('dateWriter', FORMS[name], name === 'toUTCString');
  const [, verb, utc, part] = /^([gs]et)(UTC)?(\w+)$/.exec(name) ?? [];
  if (!PARTS.includes(part) || (verb === 'set' && part === 'Day')) return undefined;
  const method = callWith(verb === 'get' ? 'dateGetter' : 'dateSetter', PARTS.indexOf(part), !!utc);
  if (verb === 'get') method.arguments.push(template.expression.ast(`new Date(0).get${part}`));
  return method;
}

export const isDateMethod = (name: string): boolean =>
  !!dateMethod(name) || name === 'getTime' || name === 'valueOf';

/** `new Date(...parts)`, once it is lowered. */
const isSpread = (node: t.Node): boolean => isCall(node) && isLibrary(node.callee, 'construct');

const makesDate = (path: NodePath): boolean =>
  (isSpread(path.node) ? globalName(partOf(path, 'arguments.0')) : globalCalledBy(path)) === 'Date';

/** Has the library work out a new date's time, which is a whole number or NaN. */
export function polyfillDate(path: NodePath): Edit | undefined {
  if (!makesDate(path)) return undefined;
  const node = path.node as t.NewExpression | t.CallExpression;
  const now = (): t.Expression => js`new Date(${fromLibrary('now')}())`;
  const date = (part: Part, args = node.arguments): t.Expression =>
    callLibrary('dateAt', [callLibrary(part, args)]);
  if (isSpread(path.node)) return () => date('timeOfSpread', node.arguments.slice(1));
  if (t.isCallExpression(node)) return () => js`(${node.arguments}, ${now()}).toString()`;
  if (!node.arguments.length) return now;
  if (node.arguments.length > 1) return () => date('timeOfParts');
  const mayBeText = mayBe(partOf(path, 'arguments.0'), K.STRING | K.ARRAY);
  return () => date(mayBeText ? 'timeOfValue' : 'timeOfNumber');
}

/** The statements that replace those of a date's methods that the program may call. */
export function dateMethodsFor(program: NodePath<t.Program>): t.Statement[] {
  const dates = pathsIn(program, isCall).filter(makesDate);
  if (!dates.length) return [];
  const names = new Set([
    ...nodesIn(program.node, t.isMemberExpression).flatMap((it) => propertyName(it) ?? []),
    ...nodesIn(program.node, t.isStringLiteral).map(({ value }) => value),
  ]);
  // A date that is kept can be turned into text with no call in sight.
  const isKept = ({ key, parent, node }: NodePath): boolean =>
    key !== 'object' && (!t.isUnaryExpression(parent) || t.isCallExpression(node));
  if (dates.some(isKept)) names.add('toString');
  if (dates.some(isKept) && names.has('stringify')) names.add('toJSON');
  return [...names].sort().flatMap((name) => {
    const method = dateMethod(name);
    return method ? template.statement.ast`Date.prototype.${t.identifier(name)} = ${method};` : [];
  });
}
