import { generate } from '@babel/generator';
import { parseExpression } from '@babel/parser';
import {
  id,
  js,
  json,
  keyOf,
  property,
  statements,
  substitute,
} from '../../../tools/compiler/build.ts';

const print = (node) => generate(node, { compact: true }).code;

test('what fills a hole stays one operand, and a string stays text', () => {
  expect(print(js`${js`a, b`} * ${-2} + ${'"); x("'}`)).toBe('(a,b)*-2+"\\"); x(\\""');
});

test('a list is spread among arguments, properties and statements', () => {
  const body = statements`f(${[1, 2]}, ${[]}, { ${[property('a', id('b'))]} }); return;`;
  expect(print(js`() => { ${[]}; ${body}; }`)).toBe('()=>{f(1,2,{a:b});return;}');
});

test('data keeps its odd numbers and keys', () => {
  const data = { list: [-0, NaN, -Infinity, null], ['__proto__']: 1 };
  expect(Object.entries(eval(`(${print(json(data))})`))).toEqual(Object.entries(data));
});

test("code put into a copy of the user's takes the line and the type of what it replaces", () => {
  const own = parseExpression('({\n count })', { sourceFilename: 'lamp.ts' });
  const { value } = own.properties[0];
  value.extra = { kinds: 4 };
  const made = substitute(own, [[value, js`$c.count`]]);
  expect(print(made)).toBe('{count:$c.count}');
  expect(made.properties[0]).toMatchObject({
    shorthand: false,
    value: { extra: { kinds: 4 }, object: { loc: { filename: 'lamp.ts', start: { line: 2 } } } },
  });
  expect(print(own)).toBe('{count}');
});

test('code is the same on any line, but not with other types', () => {
  const [one, moved, typed] = ['a + b', '\n(a) /* sum */ + b', 'a + b'].map((text) =>
    parseExpression(text),
  );
  typed.left.extra = { kinds: 4 };
  expect(keyOf(moved)).toBe(keyOf(one));
  expect(keyOf(typed)).not.toBe(keyOf(one));
});
