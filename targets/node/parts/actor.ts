// The root actor of a machine that runs on its own.
import { matchesState, type AnyEventObject, type StateValue } from 'xstate';
import type { MachineDevice } from '../device.ts';
import type { Action, Part, Start } from './part.ts';
import {
  mistake,
  readJson,
  readLastName,
  readName,
  unexpected,
  withoutComment,
  wordsOf,
  writeJson,
  writeName,
} from './words.ts';

/** An object need only have the fields that are wanted. */
export function holds(actual: unknown, wanted: unknown): boolean {
  if (typeof wanted !== 'object' || !wanted) return actual === wanted;
  if (typeof actual !== 'object' || !actual) return false;
  if (Array.isArray(wanted) && wanted.length !== (actual as unknown[]).length) return false;
  return Object.entries(wanted).every(([key, part]) =>
    holds((actual as Record<string, unknown>)[key], part),
  );
}

function readEvent(text: string): AnyEventObject {
  const [type, rest] = readName("send needs an event's type", text);
  if (!withoutComment(rest)) return { type };
  const need = 'send takes the other fields as a JSON object, such as {"to": 21}';
  const fields = readJson(need, rest);
  if (typeof fields !== 'object' || !fields || Array.isArray(fields)) mistake(need, [rest]);
  return { ...fields, type };
}

const expecting =
  (field: 'context' | 'output') =>
  (rest: string): Action<MachineDevice> => {
    const wanted = readJson(`expect ${field} needs JSON, such as {"count": 2}`, rest);
    return {
      run(device) {
        const frame = device.frame();
        if (!holds(frame[field], wanted)) unexpected(field, wanted, frame[field], frame.ms);
      },
    };
  };

export const sendStep = ({ type, ...fields }: AnyEventObject): string =>
  `send ${writeName(type)}${Object.keys(fields).length ? ` ${writeJson(fields)}` : ''}`;

export const machinePreamble = ({ file, seed, input, battery }: Start): string[] => [
  ...(file === undefined ? [] : [`machine ${writeName(file)}`]),
  ...(seed === undefined ? [] : [`seed ${seed}`]),
  ...(input === undefined ? [] : [`input ${writeJson(input)}`]),
  ...(battery ? ['battery'] : []),
];

export const actor: Part<MachineDevice> = {
  usage: {
    steps: 'send EVENT [JSON], expect state NAME, expect context JSON, expect output JSON',
    preamble: 'machine FILE (first), input JSON',
  },
  steps: {
    machine(rest) {
      const file = readLastName("machine needs the path of the machine's file", rest);
      return { prepare: (start) => (start.file = file) };
    },
    input(rest) {
      const input = readJson('input needs JSON, such as {"ms": 500}', rest);
      return { prepare: (start) => (start.input = input) };
    },
    // The event is read again each time, since a machine may keep it or change it.
    send: (rest) => ({ event: readEvent(rest), run: (device) => device.send(readEvent(rest)) }),
    'expect state'(rest) {
      const state = readLastName('expect state needs a state, such as on.heating', rest);
      return {
        run(device) {
          const { value, ms } = device.frame();
          if (!matchesState(state, value as StateValue)) unexpected('state', state, value, ms);
        },
      };
    },
    'expect context': expecting('context'),
    'expect output': expecting('output'),
    expect: (rest) =>
      mistake(
        'expect needs state, context, output, pin, part or serial first',
        wordsOf(rest).slice(0, 1),
      ),
  },
  expectations(_, { actors, finished, failure }) {
    const { state = '' } = [...actors, ...finished].find(({ parent }) => !parent) ?? {};
    // Parallel states are written as a list, which no one step can check.
    return failure || /^$|\(/.test(state) ? [] : [`expect state ${writeName(state)}`];
  },
};
