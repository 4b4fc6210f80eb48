// Plays a scenario from a file or standard input, on whatever device a command makes for it.
import { splitLines } from '../../tools/text/split-lines.ts';
import type { Device } from '../node/device.ts';
import type { Part, Start } from '../node/parts/part.ts';
import { refusalsIn } from '../node/refusals.ts';
import { interruptible } from '../node/scenario/pace.ts';
import {
  isPreamble,
  machineNamedIn,
  parseLine,
  parseScenario,
  startOf,
  type Step,
} from '../node/scenario/parse.ts';
import { readLines, readTextFile } from '../node/text-file.ts';
import { divert } from '../paths/output.ts';
import type { Project } from '../project/project.ts';
import { loadProject } from './load-project.ts';
import type { DeviceOptions } from './options.ts';
import { whileWanted } from './unread-input.ts';
import { warn } from './warn.ts';
import { warnOfJson } from './warn-of-json.ts';
import { withMemory } from './with-memory.ts';

export interface PlayOptions extends DeviceOptions {
  machine?: string;
}

/** A line that is no step ends them, unless there is someone to tell. */
export async function* stepsFromInput(
  parts: Part[],
  onMistake?: (message: string) => void,
): AsyncGenerator<Step> {
  let line = 0;
  for await (const text of readLines(process.stdin, 'Standard input')) {
    try {
      const step = parseLine(text, ++line, parts);
      if (step) yield step;
    } catch (error) {
      if (!onMistake) throw error;
      onMistake((error as Error).message);
    }
  }
}

/** `showsFrames` prints each `show`. Whatever the program prints goes to standard error. */
export async function playFile<D extends Device>(
  file: string,
  options: PlayOptions,
  open: (project: Project, start: Start) => Promise<D>,
  showsFrames = false,
): Promise<D> {
  const text = file === '-' ? undefined : await readTextFile(file);
  const machine = options.machine ?? machineNamedIn(splitLines(text ?? ''));
  const save = machine ? undefined : options.save;
  const project = await loadProject(machine, { ...options, isTrial: true }, { isReadOnly: !save });
  let isUnread = false;
  // A file is read whole first, so that a bad line stops it before the save is touched.
  const steps =
    text === undefined
      ? whileWanted(stepsFromInput(project.parts), () => isUnread)
      : parseScenario(text, project.parts);

  const write = process.stdout.write.bind(process.stdout);
  /** Waits until the line is taken, so that frames never pile up. False if the reader has left. */
  const print = (frame: object): Promise<boolean> =>
    new Promise((resolve) => write(`${JSON.stringify(frame)}\n`, (error) => resolve(!error)));
  const restore = divert(process.stdout, process.stderr.write.bind(process.stderr));

  const told = new Set<string>();
  function warnOfRefusals({ refused }: Device): void {
    for (const text of refusalsIn(refused)) {
      if (!told.has(text)) warn(text);
      told.add(text);
    }
  }

  return withMemory(save, async (memory) => {
    const preamble: Step[] = [];
    let device: D | undefined;
    let perform!: ReturnType<typeof interruptible>;
    async function powerOn(): Promise<D> {
      const start = startOf(preamble);
      await project.load();
      await warnOfJson(project, machine);
      const opened = await open(project, {
        ...start,
        seed: options.seed ?? start.seed,
        ...(save && { memory }),
      });
      perform = interruptible(opened);
      opened.powerOn();
      warnOfRefusals(opened);
      return opened;
    }

    for await (const step of steps) {
      if (!device && isPreamble(step)) {
        preamble.push(step);
        continue;
      }
      device ??= await powerOn();
      const frame = await perform(step);
      warnOfRefusals(device);
      if (frame && showsFrames && !isUnread) isUnread = !(await print(frame));
    }
    return device ?? powerOn();
  }).finally(restore);
}
