// Which boards get the cure for late timers. The firmware's tests show that it works.
import { runInNewContext } from 'node:vm';
import { bundleModule } from '../../../../tools/compiler/module.ts';
import { folderWith } from '../../../support/project.ts';

const compile = async (config) => {
  const source = `import { createMachine } from 'xstate'; export default createMachine(${config});`;
  return (await bundleModule(folderWith({ 'pump.js': source })('pump.js'))).code;
};

let code;
beforeAll(async () => (code = await compile('{ after: { 50: { actions: () => print(1) } } }')));

/** Loads the module twice, and gives the tasks of the firmware's timer and the program's intervals. */
function load({ modules = 'timer,Storage', ...globals }) {
  const [tasks, intervals] = [new Set(), new Set()];
  const flags = { deepSleep: 0 };
  const timer = { add: (task) => (tasks.add(task), task), remove: (task) => tasks.delete(task) };
  const board = {
    exports: {},
    process: { env: { MODULES: modules } },
    require: () => timer,
    E: { getFlags: () => flags },
    Pin: class {},
    digitalPulse() {},
    setTimeout,
    clearTimeout,
    setInterval: (work) => (intervals.add(work), work),
    clearInterval: (work) => intervals.delete(work),
    ...globals,
  };
  board.global = board;
  for (let count = 2; count--;) runInNewContext(`(()=>{${code}})()`, board);
  return { tasks, intervals, flags };
}

const STM32 = { setDeepSleep() {}, BTN1: 0 };

test('an STM32 with the timer module gets one task, on a pin that it has', () =>
  expect([...load(STM32).tasks]).toEqual([expect.objectContaining({ pin: 0 })]));

test.each([
  ['older firmware', { ...STM32, modules: 'Storage' }],
  ['another chip', { BTN1: 0 }],
])('%s gets none', (_, board) => expect(load(board).tasks.size).toBe(0));

test('nothing is left running once the program asks for deep sleep', () => {
  const { tasks, intervals, flags } = load(STM32);
  flags.deepSleep = 1;
  for (const work of intervals) work();
  expect([tasks.size, intervals.size]).toEqual([0, 0]);
});

test('a machine with no delays does not carry it', async () =>
  expect(await compile('{ on: { go: { actions: () => print(1) } } }')).not.toMatch('BTN1'));
