// What can go wrong with the actors that a machine starts.
import type { ActorFault } from '../actor-faults.ts';
import type { MachineDevice } from '../device.ts';
import type { Action, Part } from './part.ts';
import { Mistake, mistake, readName, wordsOf, writeName } from './words.ts';

const MOST_TIMES = 1000;

export const faultStep = (fault: ActorFault, name: string, count = 1): string =>
  `${fault} ${writeName(name)}${count > 1 ? ` ${count}` : ''}`;

export const isActorFault = (line: string): boolean => /^\s*(fail|hang)\s/i.test(line);

const injecting =
  (fault: ActorFault) =>
  (text: string): Action<MachineDevice> => {
    const [name, rest] = readName(`${fault} needs an actor's id, or its name in \`actors\``, text);
    const count = wordsOf(rest).join(' ') || '1';
    if (!/^[1-9]\d*$/.test(count) || +count > MOST_TIMES)
      mistake(`${fault} takes a count from 1 to ${MOST_TIMES} after the actor`, [count]);
    return {
      run(device) {
        if (!device.inject)
          throw new Mistake(`compiled code cannot be made to ${fault}. Use --target node.`);
        device.inject(fault, name, +count);
      },
    };
  };

export const faults: Part<MachineDevice> = {
  usage: { steps: 'fail ACTOR [COUNT], hang ACTOR [COUNT]' },
  steps: { fail: injecting('fail'), hang: injecting('hang') },
};
