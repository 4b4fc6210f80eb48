import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { parse } from '@babel/parser';
import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { treeToEspruino } from '../../../../tools/compiler/espruino/pipeline.ts';
import { parseModule, Tree } from '../../../../tools/compiler/espruino/tree.ts';

afterEach(() => {
  delete process.env.STATECADE_DEBUG;
  jest.restoreAllMocks();
});

test('scopes are resolved again after a change to the tree, and only then', () => {
  const tree = new Tree(parseModule('{ let a; } b.c;'));
  const [block, use] = tree.node.body;
  const first = tree.path;
  use.expression.property.name = 'd';
  expect(tree.path === first).toBe(true);

  // The nodes stay in the same order.
  tree.node.body.splice(1, 0, block.body.pop());
  expect(Object.keys(tree.path.scope.bindings)).toEqual(['a']);
  use.expression.object.name = 'a';
  expect(tree.path.scope.bindings.a.references).toBe(1);
});

test('the map gives a built-in its own name, though the code has an alias for it', () => {
  const { code, map } = treeToEspruino(
    parse('global.f = () => getTime() - getTime();', { sourceFilename: 'a.js' }),
    {},
  );
  const [, short] = /(\w+)\(\)-/.exec(code);
  const { names, x_statecade } = map();
  expect(names.filter((_, at) => x_statecade.shortNames[at] === short)).toContain('getTime');
});

test('STATECADE_DEBUG leaves the code after each pass, and changes nothing', () => {
  const source = 'global.first = ([item]) => item?.name;';
  const plain = toEspruino(source);
  const say = jest.spyOn(console, 'error').mockImplementation(() => {});
  process.env.STATECADE_DEBUG = '1';
  expect(toEspruino(source)).toBe(plain);

  const folder = say.mock.calls[0][0].split(' are in ')[1];
  const after = (pass) => {
    const name = readdirSync(folder).find((it) => it.endsWith(`-${pass}.js`));
    return readFileSync(`${folder}/${name}`, 'utf8');
  };
  expect(after('prepare')).toContain('item?.name');
  expect(after('lower')).not.toContain('?.');
  rmSync(folder, { recursive: true });
});
