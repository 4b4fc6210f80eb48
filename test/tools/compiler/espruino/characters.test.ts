import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { printedOnNode } from './run.ts';
import { testPrograms } from './same-as-node.ts';

const GIVEN = `const veil = (it) => JSON.parse(JSON.stringify(it));
  const text = veil('Åsa é'), codes = (it) => it.split('').map((c) => c.charCodeAt(0)).join('.');`;

testPrograms('accented characters', {
  'are added on, by an index or charAt': [
    `${GIVEN} let a = 'x' + text.length, b = 'y' + text.length;
     a += text[0]; b += text.charAt(4);
     print(codes(a), codes(b));`,
    '120.53.197 121.53.233',
  ],
  'are put in by the library': [
    `${GIVEN} print(codes('N-N'.replace(/-/, text)), codes([...text].reverse().join('')), codes(text.at(-1).padStart(2, text[0])));`,
    '78.197.115.97.32.233.78 233.32.97.115.197 197.233',
  ],
  'are keys, and can be searched for': [
    `${GIVEN} const counts = { é: 0 };
     for (const letter of text) counts[letter] = (counts[letter] ?? 0) + 1;
     print(counts.é, Object.keys(counts).length, text.split(text[4]).length, btoa(text[0]));`,
    '1 5 2 xQ==',
  ],
});

test('an index that is written, deleted or called stays so, and its key is worked out once', async () => {
  const source = `const String = 'mine';
    globalThis.use = (it, at) => {
      it[0] = 1; it[0]++; delete it[1];
      print(it[2](), it[at++], at, 1 in it, String);
    };
    globalThis.use([0, 0, function () { return this.length; }], 0); print('END');`;
  expect(await printedOnNode(toEspruino(source, { unicode: true }))).toEqual(['3 2 1 false mine']);
});
