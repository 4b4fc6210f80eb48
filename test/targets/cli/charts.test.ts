import { readdirSync, readFileSync } from 'node:fs';
import { charts } from '../../../targets/cli/commands/charts.ts';
import { folderWith } from '../../support/project.ts';

beforeEach(() => jest.spyOn(console, 'log').mockImplementation(() => {}));

test('a machine’s file gives its pictures under safe names, and leaves the rest of the folder', async () => {
  const pathOf = folderWith({
    'docs/README.md': 'Mine',
    'lamp.ts': `import { createMachine } from 'xstate';
      const child = (id) => ({ src: createMachine({ id }) });
      export default createMachine({ invoke: ['../<b>', 'Door', 'door'].map(child) });`,
    'bell.ts': `import { createMachine } from 'xstate';
      export const bell = createMachine({ id: 'front bell' });`,
  });
  const out = pathOf('docs');
  await expect(charts(pathOf('lamp.ts'), { out, check: true })).rejects.toThrow(/charts \S*lamp/);
  await charts(pathOf('lamp.ts'), { out });
  await charts(pathOf('bell.ts'), { out });
  await charts(pathOf('lamp.ts'), { out, check: true });

  const stems = ['Door', '_.__b_', 'door-2', 'front bell', 'lamp'];
  const expected = ['README.md', ...stems.flatMap((stem) => [`${stem}.js`, `${stem}.svg`])];
  expect(readdirSync(out).sort()).toEqual(expected.sort());
  expect(readFileSync(pathOf('docs/_.__b_.svg'), 'utf8')).not.toContain('<b>');
  expect(readFileSync(pathOf('docs/README.md'), 'utf8')).toBe('Mine');
});
