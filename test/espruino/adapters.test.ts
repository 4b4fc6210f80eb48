// Holds the virtual board's model of Espruino to the real thing.
import { BUILT_INS } from '../../targets/node/board/built-ins.ts';
import { createPicoDevice } from '../../targets/node/board/index.ts';
import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { playScenario } from '../../targets/node/scenario/index.ts';
import { buildAdapterDemo, filesOf, WIRING } from '../board/programs.ts';
import { onEachInterpreter } from './available.ts';
import { playOnEspruino } from './harness.ts';
import { textFile } from './interpreter.ts';

const SCENARIO = `show
  button down \n show \n button up
  stick 0.25 1 \n wait 100 \n show
  press \n power-cycle \n expect ← 2
  button down \n show \n button up \n show`;

onEachInterpreter('the adapters', (interpreter) => {
  test.each([0, 3, 5, 6])('match the virtual board (mounting %i)', async (n) => {
    const setup = {
      ...WIRING,
      orientation: { quarterTurns: n % 4, mirrored: n > 3 },
      axes: { swapped: !!(n & 1), invertX: !!(n & 2), invertY: !!(n & 4) },
    };
    const options = { files: buildAdapterDemo(setup), setup, seed: n, hasSector: n % 2 === 0 };
    const [real, modelled] = [new FlashMemory(), new FlashMemory()];

    const { frames } = await playOnEspruino(interpreter, { ...options, memory: real }, SCENARIO);

    expect(frames).toEqual(
      playScenario(createPicoDevice({ ...options, memory: modelled }), SCENARIO),
    );
    expect(real.bytes.equals(modelled.bytes)).toBe(true);
  });

  test('use only built-ins that are really there', async () => {
    const samples = {
      'Object.prototype': '({})',
      'Function.prototype': '(() => 0)',
      'Array.prototype': '[]',
      'String.prototype': '""',
      'Number.prototype': '(1)',
      'ArrayBuffer.prototype': '(new ArrayBuffer(1))',
      'Uint8Array.prototype.__proto__': '(new Uint8Array(1))',
    };
    const checks = Object.entries(BUILT_INS).flatMap(([holder, names]) =>
      (names.match(/\b(?!undefined)\w+/g) ?? []).map(
        (name) => `if (${samples[holder] ?? holder}.${name} === undefined) print("no ${name}");`,
      ),
    );
    const program = textFile('.bootcde', `${checks.join('\n')} print("done");`);
    const lines = await interpreter.boot([program], /done/);
    expect(lines.filter((line) => /no \w+$/.test(line))).toEqual([]);
  });

  test.each([
    ['at boot', 'missing();'],
    ['in a timer', 'setTimeout(() => missing(), 5);'],
  ])('fail the run with Espruino’s message on an error %s', async (_, code) => {
    const options = { files: filesOf(code), setup: WIRING, seed: 1 };
    await expect(playOnEspruino(interpreter, options, 'wait 10')).rejects.toThrow(/"missing"/);
  });
});
