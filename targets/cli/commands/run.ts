import type { Device } from '../../node/device.ts';
import { createNodeDevice, type NodeDeviceOptions } from '../../node/node-device.ts';
import {
  isPreamble,
  parseLine,
  parseScenario,
  perform,
  type PreambleStep,
  type Step,
} from '../../node/scenario/index.ts';
import { readLines, readTextFile } from '../../node/text-file.ts';
import { loadSetup } from '../load-setup.ts';
import type { DeviceOptions } from '../options.ts';
import { withMemory } from '../with-memory.ts';

export interface RunOptions extends DeviceOptions {
  target: 'node' | 'pico';
}

async function* stepsFromInput(): AsyncGenerator<Step> {
  let line = 0;
  for await (const text of readLines(process.stdin, 'Standard input')) {
    const step = parseLine(text, ++line);
    if (step) yield step;
  }
}

async function createVirtualPico({ setup, seed, memory }: NodeDeviceOptions): Promise<Device> {
  const { buildPico } = await import('../../pico/build/index.ts');
  const { createPicoDevice } = await import('../../pico/board/virtual/index.ts');
  const { files } = await buildPico(setup);
  return createPicoDevice({ files, setup, seed, memory });
}

/** Waits until the line is taken, so that a slow reader never makes frames pile up. */
const print = (line: string): Promise<unknown> =>
  new Promise((resolve) => process.stdout.write(`${line}\n`, resolve));

export async function run(
  file: string,
  { target, seed, save, ...files }: RunOptions,
): Promise<void> {
  // A file is read whole first, so that a bad line stops it before the save is touched.
  const steps = file === '-' ? stepsFromInput() : parseScenario(await readTextFile(file));
  const setup = await loadSetup(files);
  await withMemory(save, async (memory) => {
    const preamble: PreambleStep[] = [];
    const powerOn = async (): Promise<Device> => {
      // Loaded only if needed, since the level reader slows start-up.
      const start = preamble.length
        ? (await import('../../node/scenario/preamble.ts')).readPreamble(preamble, setup)
        : { setup, memory, seed };
      // The command line wins, so a scenario never writes its own entries over a user's save.
      const options = { ...start, seed: seed ?? start.seed, ...(save && { memory }) };
      const device = await (target === 'pico' ? createVirtualPico : createNodeDevice)(options);
      device.powerOn();
      return device;
    };

    let device: Device | undefined;
    for await (const step of steps) {
      if (!device && isPreamble(step)) {
        preamble.push(step);
        continue;
      }
      const frame = perform((device ??= await powerOn()), step);
      if (frame) await print(JSON.stringify(frame));
    }
    if (!device) await powerOn();
  });
}
