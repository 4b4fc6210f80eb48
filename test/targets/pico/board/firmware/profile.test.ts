import { ask } from '../../../../../targets/pico/board/firmware/console.ts';
import { FirmwareConsole } from '../../../../../targets/pico/board/firmware/console-device.ts';
import { Profiler } from '../../../../../targets/pico/board/firmware/profiler.ts';
import { describeRam } from '../../../../../targets/cli/report-ram.ts';
import { picoFirmware } from '../../../../../targets/project/firmware.ts';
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
    expect(() =>
      describeRam(projectOf({ setup: defaultSetup() }), { files }, picoFirmware({ image })),
    ).toThrow(/^Jormungandr does not run on the Pico.*had used (4,9|5,)\d+ of 5,100 variables/);
  });
});
