import { describeProfile } from '../../../../../targets/cli/profile-report.ts';
import { ask } from '../../../../../targets/pico/board/firmware/console.ts';
import { FirmwareConsole } from '../../../../../targets/pico/board/firmware/console-device.ts';
import { Profiler } from '../../../../../targets/pico/board/firmware/profiler.ts';
import { describeRam } from '../../../../../targets/cli/report-ram.ts';
import { projectOf } from '../../../../../targets/project/index.ts';
import {
  countVariables,
  findVariables,
} from '../../../../../targets/pico/board/firmware/variables.ts';
import { defaultSetup } from '../../../../../targets/node/setup.ts';
import { filesOf } from '../virtual/programs.ts';
import { markedBuild } from '../../soak/inputs.ts';
import { onFirmware } from '../../../../support/firmware.ts';
import { builtFiles } from '../../../../support/pico.ts';
import { Player } from '../../../../support/player.ts';

jest.setTimeout(1_200_000);

test('a profile lists the slowest work first, with what it led to', () => {
  const names = [
    { machine: 'tick', state: 'waiting', event: 'after period' },
    { machine: 'snake', state: '', event: 'tick' },
  ];
  const work = new Map([
    ['0', { marks: [0], count: 1, totalMs: 2, worstMs: 2 }],
    ['0,1', { marks: [0, 1], count: 4, totalMs: 50, worstMs: 20.04 }],
  ]);
  const peak = { variables: 4000, marks: [0, 1] };
  const load = { ms: 2500, mean: 0.125, worst: 0.5 };

  const text = describeProfile({ work, peak, load }, names, { image: { version: '2v29' } }, 1);

  expect(text).toContain('4,000 of 5,100 variables, 1,100 left');
  expect(text).toContain('at its peak in snake, on tick');
  expect(text).toContain('busy for 12.5 % of 2.5 s, and 50.0 % of the busiest second');
  expect(text.split('\n').slice(-5, -2)).toEqual([
    'worst ms  mean ms  times  machine  state    event',
    '    20.0     12.5      4  tick     waiting  after period',
    '                          └ snake  (any)    tick',
  ]);
});

onFirmware('profiling', (image) => {
  const options = { image, wiring: defaultSetup(), seed: 1 };

  test("counts the variables that Espruino's own collector leaves", async () => {
    const device = new FirmwareConsole({ ...options, files: await builtFiles() });
    new Player({ device }).toMenu().start('Jormungandr').do('press');
    const counted = countVariables(device.board.ram, findVariables(options));
    // The question itself holds a few.
    const extra = ask(device.board, 'process.memory().usage') - counted;
    device.close();
    expect(counted).toBeGreaterThan(1000);
    expect(Math.abs(extra)).toBeLessThan(30);
  });

  test('names each step of a snake by machine, state and event', async () => {
    const { files, marks } = await markedBuild();
    const device = new FirmwareConsole({ ...options, files });
    const profiler = new Profiler(device);
    new Player({ device }).toMenu().start('Snake').waitFor('Ouch');
    device.close();

    const work = [...profiler.work.values()];
    const steps = work.filter((each) => each.marks.some((mark) => marks[mark].event === 'tick'));
    expect(steps.reduce((sum, { count }) => sum + count, 0)).toBe(6);
    expect(steps.flatMap((each) => each.marks.map((mark) => marks[mark]))).toContainEqual({
      machine: 'snakeActor',
      state: 'moving',
      event: 'tick',
    });
  });

  test('the RAM check names the game that does not fit', async () => {
    const ballast = filesOf('var ballast = new Uint8Array(13 * 2200);')[0].bytes;
    const files = [{ name: '.boot0', bytes: ballast }, ...(await builtFiles())];
    expect(() => describeRam(projectOf({ setup: defaultSetup() }), { files }, { image })).toThrow(
      /^Jormungandr does not run on the Pico.*had used (4,9|5,)\d+ of 5,100 variables/,
    );
  });
});
