import { NodeMachine } from '../../targets/node/node-machine.ts';
import { machinePartsOn } from '../../targets/node/parts/index.ts';
import { isPreamble, parseScenario, startOf } from '../../targets/node/scenario/parse.ts';
import { perform } from '../../targets/node/scenario/perform.ts';

/** The machine on the mock target, at the end of a scenario. */
export function replayed(program, text) {
  const steps = parseScenario(text, machinePartsOn(program.board));
  const device = new NodeMachine({ program, ...startOf(steps) });
  device.powerOn();
  for (const step of steps) if (!isPreamble(step)) perform(device, step);
  return device;
}
