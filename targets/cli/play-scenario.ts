// Plays a scenario from a file or standard input, on whatever device a command makes for it.
import type { Device, Frame } from '../node/device.ts';
import type { FlashMemory } from '../node/flash-memory.ts';
import type { NodeDeviceOptions } from '../node/node-device.ts';
import { isPreamble, parseLine, parseScenario, type PreambleStep } from '../node/scenario/index.ts';
import { interruptible } from '../node/scenario/pace.ts';
import { readLines, readTextFile } from '../node/text-file.ts';
import { loadSetup } from './load-setup.ts';
import type { DeviceOptions } from './options.ts';
import { whileWanted } from './unread-input.ts';
import { withMemory } from './with-memory.ts';

/** A line that is no step ends them, unless there is someone to tell. */
export async function* stepsFromInput<S>(
  parse: (text: string, line: number) => S | undefined,
  onMistake?: (message: string) => void,
): AsyncGenerator<S> {
  let line = 0;
  for await (const text of readLines(process.stdin, 'Standard input')) {
    try {
      const step = parse(text, ++line);
      if (step) yield step;
    } catch (error) {
      if (!onMistake) throw error;
      onMistake((error as Error).message);
    }
  }
}

/** Waits until the line is taken, so that frames never pile up. False if the reader has left. */
export const printFrame = (frame: object): Promise<boolean> =>
  new Promise((resolve) =>
    process.stdout.write(`${JSON.stringify(frame)}\n`, (error) => resolve(!error)),
  );

interface Playing<D> {
  /** The file's text, if it has been read: a pipe can be read only once. */
  text?: string;
  /** Gives false once it wants no more. */
  onFrame?: (frame: Frame) => Promise<boolean>;
  /** For a device on which a long wait is not the same as many short ones. */
  stride?: (device: D, ms: number, saveFile?: FlashMemory) => void;
}

export async function playFile<D extends Device>(
  file: string,
  { seed, save, ...files }: DeviceOptions,
  createDevice: (options: NodeDeviceOptions) => D | Promise<D>,
  { text, onFrame, stride }: Playing<D> = {},
): Promise<D> {
  let isUnread = false;
  // A file is read whole first, so that a bad line stops it before the save is touched.
  const steps =
    file === '-'
      ? whileWanted(stepsFromInput(parseLine), () => isUnread)
      : parseScenario(text ?? (await readTextFile(file)));
  const setup = await loadSetup(files, { isReadOnly: !save });
  return withMemory(save, async (memory) => {
    const preamble: PreambleStep[] = [];
    const powerOn = async (): Promise<D> => {
      // Loaded only if needed, since the level reader slows start-up.
      const start = preamble.length
        ? (await import('../node/scenario/preamble.ts')).readPreamble(preamble, setup)
        : { setup, memory, seed };
      // The command line wins, so a scenario never writes its own entries over a user's save.
      const device = await createDevice({
        ...start,
        seed: seed ?? start.seed,
        ...(save && { memory }),
      });
      device.powerOn();
      return device;
    };

    const perform = interruptible<D>(
      stride && ((device, ms) => stride(device, ms, save ? memory : undefined)),
    );
    let device: D | undefined;
    for await (const step of steps) {
      if (!device && isPreamble(step)) {
        preamble.push(step);
        continue;
      }
      const frame = await perform((device ??= await powerOn()), step);
      if (frame && onFrame && !isUnread) isUnread = !(await onFrame(frame));
    }
    return device ?? powerOn();
  });
}
