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
  // Stately's package reads `process.versions` only where there is a `process`.
  expect(text.match(/\b(Buffer|process)\.(?!versions)\w+/g)).toBeNull();
  const result = runInNewContext(`${text}; page.result`, {
    crypto,
    performance,
    setTimeout,
    clearTimeout,
    setInterval,
    clearInterval,
  });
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

test('the hub runs a session of either kind for a tab in a browser', async () => {
  const code = `exports.default = require('xstate').createMachine({ on: { go: { actions: () => digitalWrite(B3, 1) } } })`;
  const { messages, scenario } = await runInBrowser(`
    import { FlashMemory } from './flash-memory.ts';
    import { ConsoleSession } from './session/console-session.ts';
    import { Hub } from './session/hub.ts';
    import { MachineSession } from './session/machine-session.ts';
    import { defaultSetup } from './setup.ts';
    const setup = { ...defaultSetup(), gameSettings: {}, ownLevels: [] };
    const session = new ConsoleSession(setup, { memory: new FlashMemory() });
    const messages = {};
    const hub = new Hub({ type: 'hello' }, JSON.parse);
    hub.open(session);
    const tab = hub.join({ bufferedAmount: 0, send: (text) => (messages[JSON.parse(text).type] = JSON.parse(text)) });
    tab.receive('{ "type": "tap", "control": "press" }');
    for (let turn = 0; turn < 30; turn++) session.update(100);
    tab.receive('{ "type": "seek", "ms": 500 }');
    hub.open(new MachineSession({ path: 'a.js', code: ${JSON.stringify(code)} }));
    tab.receive('{ "type": "send", "event": { "type": "go" } }');
    tab.leave();
    export const result = { messages, scenario: session.scenario() };`);
  expect(messages.frame.frame.lcd[0]).toBe('Welcome to snake');
  expect(scenario).toContain('button down');
  expect(messages.pins.pins).toMatchObject([{ name: 'B3', value: 1 }]);
});

test('importing the mock target inserts no cartridge and connects no hardware', async () => {
  const result = await runInBrowser(`
    import { lcd } from '../../drivers/hardware.ts';
    import { cartridge } from '../../machines/cartridge.ts';
    import './session/console-session.ts';
    import './setup.ts';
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
