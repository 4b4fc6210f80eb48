// A scenario as a log of inputs, which a timeline can play.
import { InputLog } from '../../../tools/debugger/input-log.ts';
import type { Input } from '../../../tools/debugger/run.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import type { ConsoleDevice, Device } from '../device.ts';
import type { Part } from '../parts/part.ts';
import { isPreamble, parseLine, type Step } from '../scenario/parse.ts';

/** It runs the timers that are due, though no time passes. */
const NO_WAIT: Input<Device> = { text: 'wait 0', run: (device) => device.advance(0) };

export function inputLogOf<D>(steps: Step[], parts: Part[], longestMs: number): InputLog<Input<D>> {
  const log = new InputLog<Input<Device>>(longestMs);
  const add = (line: string): void => log.add(parseLine(line, undefined, parts)!);
  // An input takes no time, so a gesture is logged as the moves that it makes.
  const recorder: Pick<ConsoleDevice, 'setStick' | 'setButton'> = {
    setStick: (x, y) => add(`stick ${x} ${y}`),
    setButton: (pressed) => add(`button ${pressed ? 'down' : 'up'}`),
  };
  for (const step of steps.filter((each) => !isPreamble(each))) {
    if (step.type === 'power-cycle') log.add('power-cycle');
    else if (step.run) log.add(step);
    for (const ms of step.play?.(recorder as ConsoleDevice) ?? []) {
      if (ms) log.reach(log.endMs + ms);
      else log.add(NO_WAIT);
    }
  }
  if (log.isFull)
    throw new UserError('That scenario is too long for the timeline. Use "statecade run".');
  return log as InputLog<Input<D>>;
}
