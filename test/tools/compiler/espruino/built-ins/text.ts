import * as is from './arguments.ts';
import { each, under, type Uses } from './uses.ts';

export const TEXT: Uses = {
  ...under('string', {
    ...each('at charAt charCodeAt codePointAt', (name) => [
      [`[a.${name}(b), a.${name}(+b)]`, is.accented, is.index],
    ]),
    ...each('startsWith endsWith', (name) => [
      [`[a.${name}(b), a.${name}(b, c)]`, is.text, is.piece, is.index],
    ]),
    ...each('indexOf lastIndexOf includes', (name) => [
      [
        `[a.${name}(b), a.${name}(b, c), (a + '').${name}(b + ''), (a + '').${name}('a', c)]`,
        is.text,
        is.piece,
        is.index,
      ],
    ]),
    ...each('slice substring substr', (name) => [
      [`[a.${name}(b, c), a.${name}(+b, +c)]`, is.text, is.index, is.index],
    ]),
    ...each('trim trimStart trimEnd', (name) => [
      [`[a.${name}(), b.${name}()]`, is.text, is.accented],
    ]),
    ...each('toUpperCase toLowerCase', (name) => [
      [`[a.${name}(), b.${name}()]`, is.accented, is.text],
    ]),
    ...each('padStart padEnd', (name) => [
      [`[a.${name}(b), a.${name}(b, c)]`, is.text, is.size, is.piece],
    ]),
    concat: [['a.concat(b, c)', is.text, is.item, is.list]],
    repeat: [['a.repeat(b)', is.piece, is.index.filter((it) => it !== '4294967297')]],
  }),
  String: [['[String(a), String(b)]', is.item, is.list]],
  'String.fromCharCode': [['String.fromCharCode(a, b)', is.between(0, 255), is.between(0, 255)]],
  ...each('encodeURIComponent btoa', (name) => [
    [`[${name}(a), ${name}(b)]`, is.text, is.accented],
  ]),
  decodeURIComponent: [
    ['decodeURIComponent(encodeURIComponent(a))', is.accented],
    ['decodeURIComponent(a)', is.oneOf('"%"', '"%e9"', '"%c3x"', '"é%41"')],
  ],
  atob: [['atob(btoa(a))', is.accented]],
};

export const SEARCHES: Uses = {
  ...under('string', {
    split: [
      [
        '[a.split(b), a.split(b, c), a.split(), a.split(""), a.split(", ")]',
        is.text,
        is.piece,
        is.index,
      ],
      ['[a.split(/\\s+/), a.split(/(,)|b/), a.split(/ */)]', is.text],
    ],
    ...each('replace replaceAll', (name) => [
      [
        `[a.${name}(b, c), a.${name}('a', 'ba'), a.${name}(b, (it, at) => it + at)]`,
        is.text,
        is.piece,
        is.oneOf('"x"', '"[$&$$]"', '"$`|$\'"', '"$1$"'),
      ],
      [
        `[a.${name}(/\\d+/g, '#'), a.${name}(/(a)(b)?/gi, '$2$1'), a.${name}(/b*/g, '-'), a.${name}(/(\\w) /g, (it, x, at) => x + at)]`,
        is.text,
      ],
    ]),
    match: [
      ['[a.match(/b/g), a.match(/(\\w)(b*)/), a.match(/\\d/)?.index, a.match("a[b1]")]', is.text],
    ],
    matchAll: [['[...a.matchAll(/(\\d)\\d?/g)].map((it) => [it[0], it[1], it.index])', is.text]],
    search: [['[a.search(/b/i), a.search(/\\s$/)]', is.text]],
  }),
  RegExp: [['[new RegExp("a?b", "i").test(a), RegExp(/B/, "i").test(a)]', is.text]],
};
