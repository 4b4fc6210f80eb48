// Holds the virtual board's model of Espruino to the real thing.
import { createPicoDevice } from '../../targets/pico/board/virtual/index.ts';
import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { playScenario } from '../../targets/node/scenario/index.ts';
import { KINDS, STATICS } from '../../targets/pico/build/built-ins.ts';
import { buildAdapterDemo, buildRgbDemo, filesOf, rgbWiring, WIRING } from '../board/programs.ts';
import { lightsAtEachLevel } from '../board/rgb-lights.ts';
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
      orientation: { quarterTurns: n % 4, mirrored: n > 3, zigzag: false },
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

  test.each([0, 7, 9, 14])('light every colour as Node does (RGB mounting %i)', async (n) => {
    const setup = rgbWiring(n);
    const options = { files: buildRgbDemo(setup), setup, seed: n };
    const { lights } = await playOnEspruino(interpreter, options, 'wait 100\nshow\n'.repeat(9));
    expect(lights).toEqual(lightsAtEachLevel());
  });

  test('have every standard built-in that the virtual board leaves them', async () => {
    const holders = [
      ...[...STATICS].filter(([name]) => name in globalThis),
      ['[]', KINDS.array.methods],
      ['""', KINDS.string.methods],
      ['(1)', KINDS.number.methods],
      ['(() => 0)', KINDS.function.methods],
      ['(new Uint8Array(1))', KINDS['typed array'].methods],
    ] as const;
    // Reading process.env hangs under QEMU.
    const checks = holders
      .filter(([holder]) => holder !== 'process')
      .flatMap(([holder, names]) =>
        [...names]
          .filter(Boolean)
          .map((name) => `if (${holder}.${name} === undefined) print("no ${name}");`),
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

  // Only the firmware has a fixed number of variables.
  if (interpreter.kind === 'qemu') {
    test('run in the variables that the bench leaves them, and fail in too few', async () => {
      const options = { files: buildAdapterDemo(), setup: WIRING, seed: 1 };
      const playIn = (freeVariables) =>
        playOnEspruino(interpreter, { ...options, freeVariables }, 'show');

      expect(Math.abs((await playIn(2000)).freeVariables - 2000)).toBeLessThan(20);
      await expect(playIn(200)).rejects.toThrow(/memory|interrupted/i);
    });
  }
});
