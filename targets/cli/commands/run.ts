import type { Device } from '../../node/device.ts';
import { createNodeDevice, type NodeDeviceOptions } from '../../node/node-device.ts';
import { parseLine, parseScenario, perform, type Step } from '../../node/scenario/index.ts';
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
  const { createPicoDevice } = await import('../../node/board/index.ts');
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
  const steps = file === '-' ? stepsFromInput() : parseScenario(readTextFile(file));
  const setup = await loadSetup(files);
  await withMemory(save, async (memory) => {
    const options = { setup, seed, memory };
    const device = target === 'pico' ? await createVirtualPico(options) : createNodeDevice(options);
    device.powerOn();
    for await (const step of steps) {
      const frame = perform(device, step);
      if (frame) await print(JSON.stringify(frame));
    }
  });
}
