// Follows docs/own-machine.md as far as it needs no firmware.
import { writeFileSync } from 'node:fs';
import { statecade } from '../support/command.ts';
import { folderWith } from '../support/project.ts';
import { typeIn } from './tutorial.ts';

const cwd = folderWith({})();

beforeAll(() => typeIn('docs/own-machine.md', cwd, writeFileSync));

test.each(['node', 'pico'])('the thermostat’s scenario passes on %s', async (target) => {
  const result = await statecade(['run', 'scenarios/warm-up.txt', '--target', target], { cwd });
  expect(result).toMatchObject({ status: 0, stderr: '' });
});
