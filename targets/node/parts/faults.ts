// What a scenario can do to the actors that a machine starts.
import type { ActorFault } from '../actor-faults.ts';
import type { MachineDevice } from '../device.ts';
import type { Action, Part } from './part.ts';
import {
  Mistake,
  mistake,
  readJson,
  readName,
  withoutComment,
  wordsOf,
  writeJson,
  writeName,
} from './words.ts';

const MOST_TIMES = 1000;

export const faultStep = (fault: ActorFault, name: string, count = 1): string =>
  `${fault} ${writeName(name)}${count > 1 ? ` ${count}` : ''}`;

export const resolveStep = (name: string, result?: unknown): string =>
  `resolve ${writeName(name)}${result === undefined ? '' : ` ${writeJson(result)}`}`;

export const isActorFault = (line: string): boolean => /^\s*(fail|hang|resolve)\s/i.test(line);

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

function resolving(text: string): Action<MachineDevice> {
  const [name, rest] = readName("resolve needs an actor's id, or its name in `actors`", text);
  const need = 'resolve takes the result as JSON, such as {"ok": true}';
  // It is read again each time, since a machine may keep it or change it.
  const read = (): unknown => (withoutComment(rest) ? readJson(need, rest) : undefined);
  read();
  return {
    run(device) {
      if (!device.resolve)
        throw new Mistake('compiled code cannot be given a result. Use --target node.');
      device.resolve(name, read());
    },
  };
}

export const faults: Part<MachineDevice> = {
  usage: { steps: 'fail ACTOR [COUNT], hang ACTOR [COUNT], resolve ACTOR [JSON]' },
  steps: { fail: injecting('fail'), hang: injecting('hang'), resolve: resolving },
};
