// Holds the virtual board's model of Espruino to the real thing.
import { createPicoDevice } from '../../../../targets/pico/board/virtual/index.ts';
import { FlashMemory } from '../../../../targets/node/flash-memory.ts';
import { parseScenario, perform, playScenario } from '../../../../targets/node/scenario/index.ts';
import { KINDS, STATICS } from '../../../../tools/compiler/espruino/built-ins.ts';
import { buildAdapterDemo, buildRgbDemo, rgbWiring, WIRING } from '../board/virtual/programs.ts';
import { lightsAtEachLevel } from '../board/virtual/rgb-lights.ts';
import { onFirmware } from '../../../support/firmware.ts';
import { withFirmware } from '../../../support/on-firmware.ts';
import { onEachInterpreter } from './available.ts';
import { textFile } from './interpreter.ts';

/** Each wait lets the demo draw again, which it does every 100 ms. */
const SCENARIO = `wait 250 \n show
  button down \n wait 250 \n show \n button up
  stick 0.25 0.75 \n wait 250 \n show
  stick 0.5 0.5 \n press \n wait 250 \n power-cycle \n expect ← 2
  button down \n wait 250 \n show \n button up \n wait 250 \n show`;

const timeless = (frame) => ({ ...frame, ms: undefined });

onFirmware('the adapters', (image) => {
  test.each([0, 1, 2, 3, 4, 5, 6, 7])('match the virtual board (mounting %i)', (n) => {
    const setup = {
      ...WIRING,
      orientation: { quarterTurns: n % 4, mirrored: n > 3, zigzag: false },
      axes: { swapped: !!(n & 1), invertX: !!(n & 2), invertY: !!(n & 4) },
    };
    const files = buildAdapterDemo(setup);
    const [real, modelled] = [new FlashMemory(), new FlashMemory()];
    const expected = playScenario(
      createPicoDevice({ files, setup, seed: n, memory: modelled }),
      SCENARIO,
    );

    const frames = withFirmware({ image, files, wiring: setup, seed: n, memory: real }, (device) =>
      parseScenario(SCENARIO).flatMap((step) => perform(device, step) ?? []),
    );

    expect(frames.map(timeless)).toEqual(expected.map(timeless));
    expect(real.equals(modelled)).toBe(true);
  });

  test.each([0, 7, 9, 14])('light every colour as Node does (RGB mounting %i)', (n) => {
    const wiring = rgbWiring(n);
    const shown = new Set();
    withFirmware({ image, files: buildRgbDemo(wiring), wiring, seed: n }, ({ board }) =>
      board.run(1500, () => void shown.add(JSON.stringify(board.breadboard.rgb()))),
    );
    const expected = new Set(lightsAtEachLevel().map((lights) => JSON.stringify(lights)));
    expect([...shown].slice(-expected.size)).toEqual([...expected]);
  });
});

onEachInterpreter('plain programs', (interpreter) => {
  test('have every standard built-in that the virtual board leaves them', async () => {
    const holders = [
      ...[...STATICS].filter(([name]) => name in globalThis),
      ['[]', KINDS.array.methods],
      ['""', KINDS.string.methods],
      ['(1)', KINDS.number.methods],
      ['(() => 0)', KINDS.function.methods],
      ['(new Uint8Array(1))', KINDS['typed array'].methods],
    ] as const;
    const checks = holders.flatMap(([holder, names]) =>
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
    const program = textFile('.bootcde', `${code} setTimeout(() => print("done"), 50);`);
    await expect(interpreter.boot([program], /^done/)).rejects.toThrow(/"missing"/);
  });
});
