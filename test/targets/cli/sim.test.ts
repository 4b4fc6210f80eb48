import { connect, LEVEL } from '../node/session/support.ts';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createProgram } from '../../../targets/cli/program.ts';
import { keepLoaded, loadFirst } from '../../../targets/cli/sim/project.ts';
import { Background } from '../../../targets/node/server/background.ts';
import { startSimulator } from '../../../targets/node/server/index.ts';
import { useFolder } from '../node/support.ts';

const inFolder = useFolder();
const page = { html: '', js: '', css: '' };
const MACHINE = `import { createMachine } from 'xstate';
import { step } from './parts/step';
export default createMachine({ on: { go: { actions: () => analogWrite(B3, step) } } });`;

let stop, work;
beforeEach(() => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  // Drawing and checking are slow, and most of these tests are about neither.
  work = jest.spyOn(Background.prototype, 'do').mockResolvedValue(undefined);
});
afterEach(async () => {
  await stop?.();
  stop = undefined;
  jest.restoreAllMocks();
});

/** As an editor does it. */
function save(name, text) {
  writeFileSync(inFolder(`${name}.tmp`), text);
  renameSync(inFolder(`${name}.tmp`), inFolder(name));
}

async function start(project) {
  const simulator = await startSimulator({ port: 0, page });
  const stopWatching = await keepLoaded(simulator, project, await loadFirst(project), { seed: 1 });
  stop = () => stopWatching().then(() => simulator.close());
  const tab = await connect(simulator.url);
  const troubled = (pattern) =>
    tab.next('troubles', ({ troubles }) => pattern.test(troubles.map(({ text }) => text).join()));
  return { tab, troubled };
}

test('a machine follows each save of what it imports, and a mistake stands until it is fixed', async () => {
  save('lamp.ts', MACHINE);
  const { tab, troubled } = await start({ file: inFolder('lamp.ts') });
  const shows = (level) => tab.next('pins', ({ pins }) => pins[0]?.value === level);
  await troubled(/lamp.ts:2: Could not resolve/);
  mkdirSync(inFolder('parts'));
  save('parts/step.ts', 'export const step = 0.1;');
  await troubled(/^$/);
  tab.send({ type: 'send', event: { type: 'go' } });
  await shows(0.1);

  for (const level of [0.2, 0.3]) {
    save('parts/step.ts', `export const step = ${level};`);
    await shows(level);
  }
  rmSync(inFolder('parts/step.ts'));
  await troubled(/Could not resolve/);
  save('parts/step.ts', '\nexport const step = missing;');
  await troubled(/step.ts:2: missing is not defined/);
  save('parts/step.ts', 'export const step = 0.4;');
  await shows(0.4);
  await troubled(/^$/);
});

test('what the Pico build would refuse is shown with its line, while the machine runs', async () => {
  work.mockRestore();
  const machine = (value) => `import { createMachine } from 'xstate';
    export default createMachine({ on: { go: { actions: () => analogWrite(B3, ${value}) } } });`;
  save('lamp.ts', machine('new Proxy({ level: 1 }, {}).level'));
  const { tab, troubled } = await start({ file: inFolder('lamp.ts') });
  tab.send({ type: 'send', event: { type: 'go' } });
  await tab.next('pins', ({ pins }) => pins[0]?.value === 1);
  await troubled(/Pico build would refuse.*lamp.ts:2: .*Proxy/s);
  save('lamp.ts', machine('1'));
  await troubled(/^$/);
});

test('the console follows its config, and a level that the config comes to name', async () => {
  save('config.json', '{}');
  const { tab, troubled } = await start({ config: inFolder('config.json') });
  const has = (name) => tab.next('console', ({ levels }) => levels[0] === name);
  tab.send({ type: 'tap', control: 'up' });
  save('yard.json', JSON.stringify({ ...LEVEL, name: 'Yard' }));
  save('config.json', '{ "levels": ["yard.json"] }');
  await has('Yard');
  save('yard.json', '{\n"name": }');
  await troubled(/yard.json, line 2/);
  save('yard.json', JSON.stringify({ ...LEVEL, name: 'Garden' }));
  await has('Garden');
  await tab.next('log', ({ entries }) => entries.some(({ event }) => event === 'stick.up'));
});

test('a wrong path, a file with no machine or a bad config stops it from starting', async () => {
  save('empty.ts', 'export {};');
  save('config.json', '{ "games": 1 }');
  await expect(loadFirst({ file: inFolder('absent.ts') })).rejects.toThrow('Cannot read');
  await expect(loadFirst({ file: inFolder('empty.ts') })).rejects.toThrow('no XState machine');
  await expect(loadFirst({ config: inFolder('config.json') })).rejects.toThrow('games');
});

test.each([
  [['lamp.ts', '--save', 'x'], '--save is for the console'],
  [['--input', '1'], "--input is for a machine's FILE"],
])('sim %j is wrong usage', async (args, message) => {
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  await expect(createProgram().parseAsync(['sim', ...args], { from: 'user' })).rejects.toThrow(
    message,
  );
});

test('a machine follows its tsconfig.json, and waits while that is broken', async () => {
  const leadTo = (file) => JSON.stringify({ compilerOptions: { paths: { step: [file] } } });
  save('lamp.ts', MACHINE.replace('./parts/step', 'step'));
  save('low.ts', 'export const step = 0.1;');
  save('high.ts', 'export const step = 0.9;');
  save('tsconfig.json', '{ "compilerOptions" }');
  const { tab, troubled } = await start({ file: inFolder('lamp.ts') });
  const shows = (level) => tab.next('pins', ({ pins }) => pins[0]?.value === level);
  await troubled(/tsconfig.json:1: This is not valid JSON/);
  save('tsconfig.json', leadTo('./low.ts'));
  await troubled(/^$/);
  tab.send({ type: 'send', event: { type: 'go' } });
  await shows(0.1);
  save('tsconfig.json', leadTo('./high.ts'));
  expect((await shows(0.9)).pins).toHaveLength(1);
});

test('an action with no implementation is shown until it has one, while the machine runs', async () => {
  const machine = (name) => `import { setup } from 'xstate';
    export default setup({ actions: { light() {} } }).createMachine({ entry: '${name}' });`;
  save('lamp.ts', machine('ligth'));
  const { troubled } = await start({ file: inFolder('lamp.ts') });
  await troubled(/"ligth" .* has no implementation.*Did you mean "light"/);
  save('lamp.ts', machine('light'));
  await troubled(/^$/);
});
