import { globalsFor } from '../../../tools/compiler/types/globals.ts';
import { machineTypesIn } from '../../../tools/compiler/types/index.ts';
import { folderWith } from '../../support/project.ts';

const literal = (value) => [{ kind: 'literal', value }];

test('a machine has the global types that its tsconfig.json includes, and no others', async () => {
  const at = folderWith({
    'tsconfig.json': { files: [], references: [{ path: './tsconfig.app.json' }] },
    'tsconfig.app.json': {
      compilerOptions: { types: ['shop'], typeRoots: ['./typings'] },
      include: ['src/**/*'],
      exclude: ['src/old'],
      files: ['listed.d.ts'],
    },
    'listed.d.ts': `type Listed = 'listed';`,
    'typings/shop/index.d.ts': `type Packaged = 'packaged';`,
    'src/types/ambient.d.ts': `type Ambient = 'ambient';`,
    'src/types/module.ts': `export {};\ndeclare global { type Augmented = 'augmented' }`,
    'src/types/script.ts': `type Script = 'script';`,
    'src/old/gone.d.ts': `type Excluded = 'excluded';`,
    'src/machines/till.ts': `import { fromPromise, setup } from 'xstate';
      type Input = { a: Listed; b: Packaged; c: Ambient; d: Augmented; e: Script; f: Excluded };
      export default setup({
        types: { input: {} as Input },
        actors: { pay: fromPromise(async (): Promise<Ambient> => 'ambient') },
      }).createMachine({});`,
  });
  const file = at('src/machines/till.ts');
  const { input, outputs } = await machineTypesIn(file, 'default', [file]);
  expect(input[0].fields).toEqual({
    a: literal('listed'),
    b: literal('packaged'),
    c: literal('ambient'),
    d: literal('augmented'),
    e: literal('script'),
    f: [{ kind: 'unknown' }],
  });
  expect(outputs).toEqual([['pay', literal('ambient')]]);
});

test('a tsconfig.json that extends a missing package gives none', () => {
  const at = folderWith({ 'tsconfig.json': { extends: 'absent/base' }, 'till.ts': '' });
  expect(globalsFor(at('till.ts')).files).toEqual([]);
});
