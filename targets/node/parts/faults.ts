// What a scenario can do to the actors that a machine or a game starts.
import type { ActorFault } from '../actor-faults.ts';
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

/** With no value, it fails with an error of ours. */
export const rejectStep = (name: string, error?: unknown): string =>
  error === undefined ? faultStep('fail', name) : `reject ${writeName(name)} ${writeJson(error)}`;

export const isActorFault = (line: string): boolean =>
  /^\s*(fail|hang|resolve|reject)\s/i.test(line);

const injecting =
  (fault: ActorFault) =>
  (text: string): Action => {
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

function settling(text: string, step: string): Action {
  const hasFailed = step === 'reject';
  const [name, rest] = readName(`${step} needs an actor's id, or its name in \`actors\``, text);
  const need = hasFailed
    ? 'reject takes the error as JSON, such as {"code": 503}'
    : 'resolve takes the result as JSON, such as {"ok": true}';
  // It is read again each time, since a machine may keep it or change it.
  const read = (): unknown =>
    hasFailed || withoutComment(rest) ? readJson(need, rest) : undefined;
  read();
  return {
    run(device) {
      if (!device.resolve || !device.reject)
        throw new Mistake('compiled code cannot be given a result. Use --target node.');
      if (hasFailed) device.reject(name, read());
      else device.resolve(name, read());
    },
  };
}

export const faults: Part = {
  usage: {
    steps: 'fail ACTOR [COUNT], hang ACTOR [COUNT], resolve ACTOR [JSON], reject ACTOR JSON',
  },
  steps: { fail: injecting('fail'), hang: injecting('hang'), resolve: settling, reject: settling },
};
