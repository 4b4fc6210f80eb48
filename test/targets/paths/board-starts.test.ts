// What a search makes of the USB cable and of BTN.
import { UserError } from '../../../tools/errors/user-error.ts';
import { testProject } from '../../../targets/paths/test-project.ts';
import { projectOf } from '../../../targets/project/index.ts';
import { folderWith } from '../../support/project.ts';

async function tested(setUp, states, tour = '') {
  const source = `import { createMachine, fromCallback } from 'xstate';
    export default createMachine({
      invoke: { src: fromCallback(({ sendBack }) => { ${setUp} }) },
      initial: 'a',
      states: { ${states} },
    });`;
  const file = folderWith({ 'machine.js': source })('machine.js');
  const project = projectOf({ file });
  await project.load();
  project.build = () => Promise.reject(new UserError('Not built.'));
  const tours = [{ path: 'tour.txt', text: `machine ${file}\n${tour}` }];
  const { failures, warnings } = await testProject(project, tours, { seed: 1, steps: 300 });
  return { failures, warnings };
}

const saying = (text) => [expect.objectContaining({ message: expect.stringContaining(text) })];
const CLEAN = { failures: [], warnings: [] };
const TOGGLE = `a: { on: { go: 'b' } }, b: { on: { go: 'a' } }`;

describe('on a battery', () => {
  const listen = (port) => `${port}.on('data', () => sendBack({ type: 'go' }));`;

  test('a program that listens to Serial1 loses it to the console', async () => {
    const { failures } = await tested(listen('Serial1'), TOGGLE, 'type Serial1 "x"');
    expect(failures).toEqual(saying('USB.setConsole(true)'));
    expect(failures[0].scenario).toMatch(/\nbattery\ntype Serial1 "[^\n]*"\n$/);
  });

  test.each([
    ['Serial1', 'USB'],
    ['USB', 'Serial1'],
  ])('one that listens to %s, and puts the console on %s, is not blamed', async (port, other) => {
    const setUp = `${other}.setConsole(true); ${listen(port)}`;
    expect(await tested(setUp, TOGGLE, `type ${port} "x"`)).toEqual(CLEAN);
  });
});

describe('BTN', () => {
  const watch = `setWatch((e) => sendBack({ type: e.state ? 'down' : 'up' }), BTN, { repeat: true, edge: 'both' });`;
  const restart = '{ actions: () => E.reboot() }';

  test('is up whenever the search cuts the power', async () => {
    expect(await tested(watch, `a: { on: { down: 'b' } }, b: { on: { up: 'a' } }`)).toEqual(CLEAN);
  });

  test('fails a restart by a long press', async () => {
    const states = `a: { on: { down: 'b' } }, b: { on: { up: 'a' }, after: { 2000: ${restart} } }`;
    expect((await tested(watch, states)).failures).toEqual(saying('while BTN was down'));
  });

  test('is only a warning for a restart that it has no part in', async () => {
    const states = `a: { on: { down: 'b' } }, b: { on: { down: 'a', reset: ${restart} } }`;
    expect(await tested(watch, states)).toEqual({ failures: [], warnings: saying('just as') });
  });
});
