import { FlashMemory } from '../../../targets/node/flash-memory.ts';
import { parseScenario, perform, playScenario } from '../../../targets/node/scenario/index.ts';
import { newDevice } from './support.ts';

const A_GAME = 'press\npress\npress\n' + 'wait 330\nshow\n'.repeat(20);
const matrices = (device) => playScenario(device, A_GAME).map(({ matrix }) => matrix);

test('a seed gives the same game at every boot', () => {
  const device = newDevice({ seed: 5 });
  expect(matrices(device)).toEqual(matrices(device));
});

test('without a seed, boots differ', () => {
  const device = newDevice({ seed: undefined });
  const games = Array.from({ length: 8 }, () => matrices(device).join());
  expect(new Set(games).size).toBeGreaterThan(1);
});

test('two devices that take turns each play as they would alone', () => {
  const devices = [newDevice({ seed: 1 }), newDevice({ seed: 2 })];
  const seen = [[], []];
  for (const device of devices) device.powerOn();
  for (const step of parseScenario(A_GAME)) {
    devices.forEach((device, at) => seen[at].push(perform(device, step)?.matrix));
  }
  expect(seen.map((frames) => frames.filter(Boolean))).toEqual([
    matrices(newDevice({ seed: 1 })),
    matrices(newDevice({ seed: 2 })),
  ]);
});

test('a power cycle keeps the flash and the time, and nothing else', () => {
  const [frame] = playScenario(newDevice(), 'up\npress\npower-cycle\nwait 5000\nshow');
  expect(frame).toMatchObject({ ms: 5160, tone: 0, actors: { console: { value: 'naming' } } });
  expect(frame.lcd[0]).toContain('BAA');
});

test('a frame lists the machines that ran when it was taken, as plain JSON', () => {
  const [naming, playing] = playScenario(
    newDevice(),
    'show\nup\npress\npress\npress\nwait 3s\nshow',
  );
  expect(naming.actors.nameEntry.context).toMatchObject({ name: 'AAA' });
  expect(Object.keys(playing.actors)).toEqual(expect.arrayContaining(['console', 'snake']));
  expect(JSON.parse(JSON.stringify(playing.actors))).toEqual(playing.actors);
  expect(JSON.stringify(playing.actors)).toMatch(/\[Uint8Array\(\d+\)\]/);
});

test('an inspector hears of the actors', () => {
  const ids = [];
  newDevice({ inspect: ({ actorRef }) => ids.push(actorRef.id) }).powerOn();
  expect(ids).toContain('screen');
});

test('an error inside a screen is thrown by advance, and a power cycle recovers', () => {
  const memory = new FlashMemory();
  memory.program = () => {
    throw new Error('the flash is on fire');
  };
  const device = newDevice({ memory });
  expect(() => playScenario(device, 'up\npress')).toThrow('the flash is on fire');
  expect(playScenario(device, 'show')[0].lcd[0]).toContain('AAA');
});
