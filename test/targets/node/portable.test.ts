import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { FlashMemory } from '../../../targets/node/flash-memory.ts';
import { createNodeDevice } from '../../../targets/node/node-device.ts';
import { playScenario } from '../../../targets/node/scenario/index.ts';
import { defaultSetup } from '../../../targets/node/setup.ts';
import { Player } from '../../support/player.ts';

const SCRIPT = 'press\npress\npress\nwait 3000\nshow';

/** Bundles for a browser, where a `node:` import is an error, and runs with no Node around it. */
async function runInBrowser(contents) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: 'targets/node', loader: 'ts' },
    bundle: true,
    platform: 'browser',
    globalName: 'page',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const [{ text }] = outputFiles;
  expect(Object.keys(metafile.inputs).filter((path) => path.includes('/ws/'))).toEqual([]);
  expect(text.match(/\b(Buffer|process)\.\w+/g)).toBeNull();
  const result = runInNewContext(`${text}; page.result`, { crypto, setTimeout, clearTimeout });
  return JSON.parse(JSON.stringify(result));
}

test('the mock device plays a scenario in a browser as it does on Node', async () => {
  const frames = await runInBrowser(`
    import { FlashMemory } from './flash-memory.ts';
    import { createNodeDevice } from './node-device.ts';
    import { playScenario } from './scenario/index.ts';
    import { defaultSetup } from './setup.ts';
    const device = createNodeDevice({ setup: defaultSetup(), seed: 1, memory: new FlashMemory() });
    export const result = playScenario(device, ${JSON.stringify(SCRIPT)});`);
  const device = createNodeDevice({ setup: defaultSetup(), seed: 1, memory: new FlashMemory() });
  expect(frames).toEqual(JSON.parse(JSON.stringify(playScenario(device, SCRIPT))));
});

test('the session runs, seeks and feeds a tab in a browser', async () => {
  const { messages, scenario } = await runInBrowser(`
    import { FlashMemory } from './flash-memory.ts';
    import { Session } from './session/session.ts';
    import { Tab } from './session/tab.ts';
    import { writeScenario } from './session/write-scenario.ts';
    import { defaultSetup } from './setup.ts';
    const setup = { ...defaultSetup(), gameSettings: {}, ownLevels: [] };
    const session = new Session({ setup, memory: new FlashMemory() });
    session.obey({ type: 'tap', control: 'press' });
    for (let turn = 0; turn < 30; turn++) session.update(100);
    session.obey({ type: 'seek', ms: 500 });
    session.update(0);
    const messages = [];
    new Tab({ bufferedAmount: 0, send: (text) => messages.push(JSON.parse(text)) }, session).refresh();
    export const result = { messages, scenario: writeScenario(session.run) };`);
  expect(messages[0].frame).toMatchObject({
    ms: 500,
    lcd: ['Welcome to snake', expect.any(String)],
  });
  expect(scenario).toContain('button down');
});

test('importing the mock target inserts no cartridge and connects no hardware', async () => {
  const result = await runInBrowser(`
    import { lcd } from '../../drivers/hardware.ts';
    import { cartridge } from '../../machines/cartridge.ts';
    import './session/session.ts';
    import '../setup.ts';
    export const result = [typeof lcd, typeof cartridge];`);
  expect(result).toEqual(['undefined', 'undefined']);
});

describe('two consoles in one process', () => {
  const DOWN = { type: 'stick.down', direction: 2, step: 1, repeat: false };
  const two = () => [
    new Player({ setup: { ...defaultSetup(), games: ['simon'] } }).toMenu(),
    new Player().toMenu(),
  ];

  test.each([
    ['the root', ({ actor }) => actor],
    ['a child', ({ actor }) => actor.getSnapshot().children.screen],
  ])('an event sent to %s of one draws on that one alone', (_, actorOf) => {
    const [first, second] = two();
    actorOf(first.device).send(DOWN);
    expect([first.lcd[0], second.lcd[0]]).toEqual(['→Settings', '→Start game']);
  });

  test('each keeps its own games and save, when one drives the other', () => {
    const [first, second] = two();
    const right = { type: 'stick.right', direction: 1, step: 1, repeat: false };
    second.device.actor.subscribe(() => first.device.actor.send(right));
    second.do('right');
    expect([first.lcd[1], second.lcd[1]]).toEqual(['<    Simon     >', '< Jormungandr  >']);
    expect(first.do('power-cycle').toMenu().lcd[1]).toContain('Simon');
    expect(second.do('power-cycle').toMenu().lcd[1]).toContain('Jormungandr');
  });
});
