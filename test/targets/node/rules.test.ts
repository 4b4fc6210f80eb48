import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { MachineSession } from '../../../targets/node/session/machine-session.ts';
import { testProject } from '../../../targets/paths/test-project.ts';
import { projectOf } from '../../../targets/project/index.ts';
import { statecade } from '../../support/command.ts';
import { replayed } from '../../support/machine.ts';
import { folderWith } from '../../support/project.ts';

const pump = (rules) =>
  bundleProgram(
    folderWith({
      'pump.ts': `import { createMachine } from 'xstate';
        export const rules = ${rules};
        export default createMachine({
          initial: 'resting',
          states: {
            resting: { entry: () => digitalWrite(B4, 0), on: { water: 'pumping', flood: 'flooding' } },
            pumping: { entry: () => digitalWrite(B4, 1), after: { 500: 'resting' } },
            flooding: { entry: () => digitalWrite(B4, 1) },
          },
        });`,
    })('pump.ts'),
  );

const rests = (within) =>
  `{ 'it rests': { whenever: ({ pin }) => pin('B4'), then: ({ pin }) => !pin('B4'), within: ${within} } }`;

test('a response may come at its last millisecond, and no later', async () => {
  const steps = 'wait 100\nsend water\nwait 60s';
  expect(replayed(await pump(rests(500)), steps).frame().value).toBe('resting');
  const hasty = await pump(rests(499));
  expect(() => replayed(hasty, steps)).toThrow(
    'The rule "it rests" is broken at 599 ms, 499 ms after its `whenever` held.',
  );
});

test('a condition is checked in the middle of a wait', async () => {
  const program = await pump(
    `{ once: ({ state }) => !state.matches('resting') || Date.now() === Date.UTC(2000, 0) }`,
  );
  expect(() => replayed(program, 'send water\nwait 9000')).toThrow('"once" is broken at 500 ms.');
});

test('a test waits for a response that no timer will bring, and gives the shortest way', async () => {
  const { path } = await pump(rests(500));
  const { failures } = await testProject(projectOf({ file: path }), [], { seed: 1, steps: 300 });
  expect(failures.map(({ scenario }) => scenario.trim().split('\n').slice(2))).toEqual([
    ['send flood', 'wait 500'],
  ]);
});

test('the simulator stops at a broken rule', async () => {
  const session = new MachineSession(await pump(rests(500)));
  session.obey({ type: 'send', event: { type: 'flood' } });
  for (let turn = 0; turn < 20; turn++) session.update(100);
  expect(session.playback).toMatchObject({ paused: true, ms: 500 });
  expect(session.troubles[0].text).toContain('The rule "it rests" is broken');
});

test.each([`{ a: true }`, `{ a: { whenever() {}, then() {} } }`])(
  '%s is refused',
  async (rules) => {
    const { path } = await pump(rules);
    await expect(projectOf({ file: path }).load()).rejects.toThrow('the rule "a" is not valid');
  },
);

describe('on the compiled module', () => {
  async function flooded(rules) {
    const { path } = await pump(rules);
    const input = 'send water\nwait 600\nsend flood\nwait 600';
    return statecade(['run', '-', '--machine', path, '--target', 'pico'], { input });
  }

  test('a rule sees the states and the pins', async () => {
    const rules = `{ dry: ({ state, pin }) => !isFlooding(state) || !pin('B4') };
      const isFlooding = (state) => state.matches('flooding') && !state.hasTag('safe')`;
    expect(await flooded(rules)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('The rule "dry" is broken at 600 ms.'),
    });
  });

  test("a rule that reads one of the file's variables is not checked, and the run says so", async () => {
    expect(await flooded(`{ some: () => litres.length }; const litres = []`)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^warning: The rules are not checked: .*variable litres.*\n$/),
    });
  });
});
