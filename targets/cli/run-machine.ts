// `statecade run`, for the scenario of a machine.
import { UserError } from '../../tools/errors/user-error.ts';
import { bundleProgram } from '../node/program/bundle.ts';
import { asMistake } from '../node/program/evaluate.ts';
import {
  MachineOnNode,
  machineStartOf,
  performOnMachine,
  shown,
  type MachineTarget,
} from '../node/scenario/machine-perform.ts';
import {
  parseMachineLine,
  parseMachineScenario,
  setsMachineUp,
  type MachineStep,
} from '../node/scenario/machine-steps.ts';
import { withOutputTo } from '../paths/output.ts';
import type { RunOptions } from './commands/run.ts';
import { printFrame, stepsFromInput } from './play-scenario.ts';

async function createTarget(preamble: MachineStep[], options: RunOptions): Promise<MachineTarget> {
  const start = machineStartOf(preamble);
  const program = await bundleProgram(options.machine ?? start.file!);
  const given = { seed: options.seed ?? start.seed, input: start.input };
  if (options.target === 'node') return new MachineOnNode({ program, ...given });
  const { buildModule, CompiledMachine } = await import('../paths/compiled-machine.ts');
  return new CompiledMachine({ module: await buildModule(program), ...given });
}

/** Only frames go to standard output, and what the machine throws is told with its place. */
function asMachine(work: () => void): void {
  try {
    withOutputTo(process.stderr.write.bind(process.stderr), work);
  } catch (error) {
    throw asMistake(error);
  }
}

/** Without `text`, the steps come from standard input. */
export async function runMachine(text: string | undefined, options: RunOptions): Promise<void> {
  if (options.target === 'firmware')
    throw new UserError(
      "A machine's scenario runs on node or pico. Give one of those as --target.",
    );
  const preamble: MachineStep[] = [];
  async function powerOn(): Promise<MachineTarget> {
    const target = await createTarget(preamble, options);
    asMachine(() => target.powerOn());
    return target;
  }

  let running: MachineTarget | undefined;
  const steps = text === undefined ? stepsFromInput(parseMachineLine) : parseMachineScenario(text);
  for await (const step of steps) {
    if (!running && setsMachineUp(step)) {
      preamble.push(step);
      continue;
    }
    const target = (running ??= await powerOn());
    if (step.type === 'show') await printFrame(shown(target));
    else asMachine(() => performOnMachine(target, step));
  }
  if (!running) await powerOn();
}
