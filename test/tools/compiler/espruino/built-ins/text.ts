import * as is from './arguments.ts';
import { each, under, type Uses } from './uses.ts';

export const TEXT: Uses = {
  ...under('string', {
    ...each('at charAt charCodeAt codePointAt', (name) => [
      [`a.${name}(b)`, is.accented, is.small],
    ]),
    ...each('startsWith endsWith', (name) => [
      [`[a.${name}(b), a.${name}(b, c % (a.length + 1))]`, is.text, is.piece, is.place],
    ]),
    ...each('indexOf lastIndexOf includes', (name) => [
      [`[a.${name}(b), a.${name}(b, b ? c : 0), (a + '').${name}(b)]`, is.text, is.piece, is.place],
    ]),
    ...each('slice substring substr', (name) => [
      [`a.${name}(b, c)`, is.text, is.maybeIndex, is.maybeIndex],
    ]),
    ...each('trim trimStart trimEnd', (name) => [[`a.${name}()`, is.text]]),
    ...each('toUpperCase toLowerCase', (name) => [[`[(a + 'é').${name}()]`, is.accented]]),
    ...each('padStart padEnd', (name) => [
      [`[a.${name}(b), a.${name}(b, c)]`, is.text, is.small, is.piece],
    ]),
    concat: [['a.concat(b, c)', is.text, is.text, is.small]],
    repeat: [['a.repeat(b)', is.piece, is.small]],
  }),
  String: [['[String(a), String(b)]', is.item, is.list]],
  'String.fromCharCode': [['String.fromCharCode(a, b)', is.between(0, 255), is.between(0, 255)]],
  ...each('encodeURIComponent btoa', (name) => [[`${name}(a)`, is.text]]),
  decodeURIComponent: [['decodeURIComponent(encodeURIComponent(a))', is.text]],
  atob: [['atob(btoa(a))', is.accented]],
};

export const SEARCHES: Uses = {
  ...under('string', {
    split: [
      [
        '[a.split(b), a.split(b, c), a.split(), a.split(""), a.split(", ")]',
        is.text,
        is.piece,
        is.place,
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
  RegExp: [
    [
      '[new RegExp("a?b", "i").test(a), new RegExp(b).test(a)]',
      is.text,
      is.oneOf('"a"', '"^b"', '"[0-9]"'),
    ],
  ],
};
