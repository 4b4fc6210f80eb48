// A board's bare pins.
import type { Board } from '../../boards/board.ts';
import type { MachineDevice } from '../device.ts';
import { nameOf } from '../espruino/pins.ts';
import type { Part } from './part.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { isFraction, Mistake, mistake, unexpected, wordsOf, writeName } from './words.ts';

const ANALOG_LEVELS = [0, 0.25, 0.5, 0.75, 1];
/** A timer gives a duty cycle in steps. */
const TOLERANCE = 0.001;

function readPin(text: string, board: Board): [name: string, level: number] {
  const words = wordsOf(text);
  if (words.length !== 2 || !isFraction(words[1]))
    mistake(`pin needs a name and a level from 0 to 1, such as ${board.somePins[0]} 0.5`, words);
  try {
    return [nameOf(board, words[0].toUpperCase()), Number(words[1])];
  } catch (error) {
    throw new Mistake(printable((error as Error).message));
  }
}

export const pinStep = (name: string, level: number): string => `pin ${writeName(name)} ${level}`;

export const pinsOf = (board: Board): Part<MachineDevice> => ({
  usage: { steps: 'pin NAME VALUE, expect pin NAME VALUE' },
  steps: {
    pin(rest) {
      const [name, level] = readPin(rest, board);
      return {
        run(device) {
          const part = device.circuit.parts.find(({ entry }) => entry.pin === name);
          if (part)
            throw new Mistake(`${name} is wired to the part ${part.name}. Work that with "set".`);
          device.setPin(name, level);
        },
      };
    },
    'expect pin'(rest) {
      const [name, level] = readPin(rest, board);
      return {
        run(device) {
          const { pins, ms } = device.frame();
          if (!(Math.abs(pins[name] - level) < TOLERANCE))
            unexpected(`pin ${name}`, level, pins[name], ms);
        },
      };
    },
  },
  moves(device, random) {
    const wired = device.circuit.parts.map(({ entry }) => entry.pin);
    const inputs = device
      .readPins()
      .filter(({ name, role }) => role === 'input' && !wired.includes(name));
    return inputs.flatMap(({ name, isAnalog, value }) => {
      const levels = isAnalog ? [...ANALOG_LEVELS] : [value < 0.5 ? 1 : 0];
      if (isAnalog && random) levels.push(...levels.map(() => Math.round(random() * 1000) / 1000));
      return levels.map((level) => ({
        steps: [pinStep(name, level)],
        weight: 1 / levels.length,
      }));
    });
  },
  expectations: (display, { failure }) =>
    (display.type === 'pins' && !failure ? display.pins : [])
      .filter(({ role }) => role === 'output')
      .map(({ name, value }) => `expect ${pinStep(name, value)}`),
});
