import { NodeMachine } from '../../../targets/node/node-machine.ts';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { asMistake } from '../../../targets/node/program/evaluate.ts';
import { machineIn } from '../../../targets/node/program/machine.ts';
import { blocksOf } from '../../docs/tutorial.ts';
import { folderWith } from '../../support/project.ts';

const programOf = (text) => bundleProgram(folderWith({ 'lamp.ts': text })('lamp.ts'));

async function started(text, seed = 1) {
  const device = new NodeMachine({ program: await programOf(text), seed });
  device.powerOn();
  return device;
}

const entering = (code) => `import { createMachine, raise } from 'xstate';
  export default createMachine({ context: { seen: [] }, entry: [
    raise({ type: 'later' }, { delay: 5 }),
    ({ context: { seen } }) => { ${code} },
  ] });`;
const seenBy = (device) => device.actor.getSnapshot().context.seen;
const levelsOf = (device) =>
  Object.fromEntries(device.readPins().map((pin) => [pin.name, pin.value]));

test('the tutorial’s thermostat heats while it is cold, and its button turns it off', async () => {
  const device = await started(blocksOf('docs/own-machine.md')[0].text);
  expect(device.readPins()).toEqual([
    { name: 'A5', role: 'input', isAnalog: true, value: 0 },
    { name: 'B3', role: 'output', isAnalog: false, value: 1 },
    { name: 'BTN', role: 'input', isAnalog: false, value: 0 },
  ]);
  device.setPin('A5', 0.25);
  device.advance(1000);
  expect([device.actor.getSnapshot().context.celsius, levelsOf(device).B3]).toEqual([33, 0]);
  device.send({ type: 'aim', target: 40 });
  expect(levelsOf(device).B3).toBe(1);
  device.setPin('BTN', 1);
  device.advance(25);
  device.setPin('BTN', 0);
  expect([device.actor.getSnapshot().value, levelsOf(device).B3]).toEqual(['off', 0]);
});

test('an invoked actor that has no implementation is named', async () => {
  const text = `import { createMachine } from 'xstate';
    export default createMachine({ invoke: { src: 'load' } });`;
  await expect(started(text)).rejects.toThrow('the actor "load" has no implementation');
});

test('a file logs nothing while it is only looked at', async () => {
  const program = await programOf(`${entering('')} console.log('loaded');`);
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  machineIn(program);
  new NodeMachine({ program }).powerOn();
  const { calls } = log.mock;
  log.mockRestore();
  expect(calls).toEqual([['loaded']]);
});

test('pins are written singly, as a list, by their methods and in pulses', async () => {
  const device = await started(
    entering(`digitalWrite([B3, B4], 2); LED.toggle(); analogWrite(A8, 7); pinMode(B5, 'input_pullup');
      digitalPulse(B6, 1, [10, 10, 10]); seen.push(digitalRead([B5, B7]));`),
  );
  expect(levelsOf(device)).toEqual({ A8: 1, B3: 1, B4: 0, B5: 1, B6: 1, B7: 0, LED1: 1 });
  expect(seenBy(device)).toEqual([2]);
  const pulse = [10, 10, 10].map((ms) => (device.advance(ms), levelsOf(device).B6));
  expect(pulse).toEqual([0, 1, 0]);
});

test('a watch hears the edges that it asked for', async () => {
  const device = await started(
    entering(`setWatch(({ time }) => seen.push('fell at ' + (time - 946684800)), B3, { edge: 'falling', repeat: true });
      setWatch(({ state }) => seen.push('once ' + state), B3);`),
  );
  for (const level of [1, 0, 0, 1, 0]) {
    device.setPin('B3', level);
    device.advance(1000);
  }
  expect(seenBy(device)).toEqual(['once true', 'fell at 1', 'fell at 4']);
});

test('a power cycle runs the module again with the same seed, and inputs stay as they are', async () => {
  const text = `let boots = 0;\n${entering('seen.push(++boots, Math.random(), digitalRead(B3));')}`;
  const device = await started(text);
  const [, drawn] = seenBy(device);
  device.setPin('B3', 1);
  device.powerOn();
  expect(seenBy(device)).toEqual([1, drawn, 1]);
  expect(seenBy(await started(text, 2))[1]).not.toBe(drawn);
});

test('an error in a machine has its file and line', async () => {
  const error = await started(entering('digitalWrite("Z9", 1);')).catch(asMistake);
  expect(error.message).toMatch(/lamp\.ts:4: Z9 is not a pin of the Pico/);
});

test.each([
  ['export const answer = 42;', 'exports no XState machine'],
  ['export const a = createMachine({}), b = createMachine({});', 'several machines (a, b)'],
  ['export default { machine: createMachine({}) };', 'is a game. List it under "games"'],
  ['export default createMachine({ on: { go: ".nowhere" } });', 'lamp.ts:2: The target'],
  ['export const make = () => createMachine({});', 'End it with "export default make(…)"'],
  ['export default createMachine({ on: { go: { cond: "isOk" } } });', '"cond", which is XState 4'],
  ['import { Machine } from "xstate"; Machine({});', 'XState 5 does not export "Machine"'],
  ['await 1;', 'lamp.ts:2: A board cannot await outside a function'],
  ['import x from "@/rules"; x();', 'the `paths` in tsconfig.json'],
  ['export default createMachine({;', 'lamp.ts:2: Expected identifier'],
  ['import fs from "node:fs"; fs.readFileSync();', 'lamp.ts:2: Node\'s module "node:fs"'],
])('a file with %s is refused', async (text, message) => {
  const loading = programOf(`import { createMachine } from 'xstate';\n${text}`).then(machineIn);
  await expect(loading).rejects.toThrow(message);
});
