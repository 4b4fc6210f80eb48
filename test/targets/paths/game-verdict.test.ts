// The rules of a game, and what no game may do.
import { appendFileSync } from 'node:fs';
import { loadSetup } from '../../../targets/cli/load-setup.ts';
import { projectOf } from '../../../targets/project/index.ts';
import { statecade } from '../../support/command.ts';
import { onFirmware } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';

const gameWith = ({ text = '`Count ${context.count}`', score = 'context.count', rules = '' }) =>
  folderWith({
    'statecade.config.json': { games: ['./game.js'] },
    'game.js': `import { GREEN, icon, lcd, wrapped } from 'statecade';
      import { assign, createMachine } from 'xstate';
      const machine = createMachine({
        id: 'tally',
        context: { count: 0 },
        output: ({ context }) => ({ score: ${score} }),
        initial: 'counting',
        states: {
          counting: {
            entry: ({ context }) => lcd.show(${text}, ''),
            on: { 'stick.up': { target: 'counting', reenter: true, actions: assign({ count: ({ context }) => context.count + 1 }) } },
            after: { 2000: 'over' },
          },
          over: { type: 'final' },
        },
      });
      export default {
        name: 'Tally', key: 'ty', colour: GREEN, help: wrapped\`Push up.\`, places: 3, machine,
        icon: icon\`${'\n........'.repeat(8)}\`,
      };
      ${rules && `export const rules = ${rules};`}`,
  });

const projectIn = async (at) =>
  projectOf({ setup: await loadSetup({ config: at('statecade.config.json') }) });

/** Tests the game, and then replays its first failure. */
async function tested(parts) {
  const options = { cwd: gameWith(parts)(), env: { STATECADE_FIRMWARE: '' } };
  const test = await statecade(['test', '--steps=1500', '--json', '--out=found'], options);
  const run = await statecade(['run', 'found/failure-1.txt'], options);
  return { status: test.status, report: JSON.parse(test.stdout), run };
}

const RULES = `{
  'the count stays low': ({ state }) => state.context.count < 2,
  'the LCD has the count': ({ state, parts }) => parts.lcd[0].trim() === \`Count \${state.context.count}\`,
  'the matrix has eight rows': ({ parts }) => new Set([parts.matrix.length]).has(8),
}`;

test('a broken rule is named, with a short scenario on which `run` fails', async () => {
  const { status, report, run } = await tested({ rules: RULES });
  expect(status).toBe(1);
  expect(report.rules.map((rule) => rule.status)).toEqual(['broken', 'held', 'held']);
  expect(report.failures).toHaveLength(1);
  expect(report.failures[0].scenario.trim().split('\n').length).toBeLessThan(8);
  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"the count stays low"'),
  });
});

test.each([
  [{ score: 'context.count / 2' }, /finished with the score \d+\.5/],
  [{ score: 'context.points' }, /finished with the score undefined/],
  [{ text: '`Score ${context.count && context.count + context.bonus}`' }, /LCD shows NaN/],
  [{ text: '`High score ${context.best}`' }, /LCD shows undefined[^]*High score undef/],
])('%j ends a run', async (parts, message) => {
  const input = 'press\npress\npress\nup\nwait 3000';
  const { status, stderr } = await statecade(['run', '-'], { cwd: gameWith(parts)(), input });
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});

const owing = (within) =>
  gameWith({ rules: `{ ends: { whenever: () => true, then: () => false, within: ${within} } }` });

async function playedIn(at) {
  const session = await (await projectIn(at)).openSession({ seed: 1 });
  for (let turn = 0; turn < 60; turn++) {
    if (turn < 12) session.obey({ type: 'button', pressed: turn % 4 === 0 });
    session.update(100);
  }
  return session;
}

test('the simulator stops at a response that is late, but none is owed once the game is over', async () => {
  const late = await playedIn(owing(1500));
  expect(late.playback.paused).toBe(true);
  expect(late.troubles[0].text).toContain('The rule "ends" is broken');
  expect((await playedIn(owing(2500))).troubles).toEqual([]);
});

test('rules do not reach the build', async () => {
  const at = gameWith({});
  const built = async () => (await (await projectIn(at)).build()).files;
  const plain = await built();
  appendFileSync(at('game.js'), `export const rules = ${RULES};`);
  expect(await built()).toEqual(plain);
});

test('rules that are not valid are refused as the project loads', async () => {
  const project = await projectIn(gameWith({ rules: '{ speed: 5 }' }));
  await expect(project.load()).rejects.toThrow('the rule "speed" is not valid');
});

onFirmware('a game under test', () => {
  test('fails if it runs out of memory once it is played', async () => {
    const hoard = 'Array.from({ length: 40 * context.count }, () => new Uint8Array(2000))';
    const cwd = gameWith({ text: `\`Rows \${context.count == 1 ? ${hoard}.length : 0}\`` })();
    const { status, stdout } = await statecade(['test', '--steps=1500'], { cwd });
    expect(stdout).toMatch(/FAILED: It runs out of memory on the Pico[^]*--target firmware/);
    expect(status).toBe(1);
  });
});
