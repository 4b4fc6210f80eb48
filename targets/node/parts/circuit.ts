// The parts that a machine's file exports, and the board's serial ports.
import { asBytes, fromBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { quote } from '../../../tools/errors/printable.ts';
import type { Move } from '../../../tools/explorer/subject.ts';
import { serialPortsOf, type Board } from '../../boards/board.ts';
import type { WiredPart } from '../circuit/circuit.ts';
import type { MachineDevice } from '../device.ts';
import { holds } from './actor.ts';
import type { Part } from './part.ts';
import {
  alone,
  Mistake,
  mistake,
  readJson,
  splitWord,
  unexpected,
  withoutComment,
  writeJson,
} from './words.ts';

const SETTING = /^([^\s.]+)\.(\S+)\s+([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)$/i;
const LONGEST_TYPED = 10_000;
const QUOTED_END = 200;

export const setStep = (part: string, control: string, value: number): string =>
  `set ${part}.${control} ${value}`;

export const typeStep = (port: string, text: string): string => `type ${port} ${writeJson(text)}`;

function partOf({ circuit: { parts } }: MachineDevice, name: string): WiredPart {
  const part = parts.find((each) => each.name === name);
  if (part) return part;
  const others = parts.map((each) => each.name).join(', ');
  throw new Mistake(
    `there is no part named ${quote(name)}. ` +
      (others ? `The parts are ${others}.` : "Export `parts` from the machine's file."),
  );
}

function checkSetting({ name, controls }: WiredPart, control: string, value: number): void {
  if (!Object.hasOwn(controls, control))
    throw new Mistake(
      `${name} has no ${quote(control)}. It has ${Object.keys(controls).join(', ')}.`,
    );
  const { min, max, step, unit } = controls[control];
  if (step === max - min && value !== min && value !== max)
    mistake(`${name}.${control} is ${min} or ${max}`, [`${value}`]);
  if (!(value >= min && value <= max))
    mistake(`${name}.${control} goes from ${min} to ${max}${unit ? ` ${unit}` : ''}`, [`${value}`]);
}

function readPortAndText(rest: string, step: string, board: Board): [port: string, text: string] {
  const [word, json] = splitWord(rest);
  const ports = serialPortsOf(board);
  const port = ports.find((each) => each.toLowerCase() === word.toLowerCase());
  if (!port) mistake(`${step} needs a port first: ${ports.join(', ')}`, word ? [word] : []);
  const need = `${step} needs text in quotes after the port, such as "help\\n"`;
  const text = readJson(need, json);
  if (typeof text !== 'string' || !text) mistake(need, [json]);
  if (text.length > LONGEST_TYPED) mistake(`${step} takes at most ${LONGEST_TYPED} characters`, []);
  return [port, text];
}

export const circuitOn = (board: Board): Part<MachineDevice> => ({
  usage: {
    steps:
      'set PART.CONTROL VALUE, expect part PART JSON, type PORT "TEXT", expect serial PORT "TEXT"',
    preamble: 'battery',
  },
  steps: {
    battery: alone({ prepare: (start) => (start.battery = true) }),
    set(rest) {
      const text = withoutComment(rest);
      const [, name, control, value] =
        SETTING.exec(text) ??
        mistake('set needs a control and a number, such as air.temperature 15', text ? [text] : []);
      return {
        run(device) {
          checkSetting(partOf(device, name), control, +value);
          device.setControl(name, control, +value);
        },
      };
    },
    'expect part'(rest) {
      const [name, json] = splitWord(rest);
      const wanted = readJson(
        'expect part needs a name and JSON, such as lamp {"brightness": 0}',
        json,
      );
      return {
        run(device) {
          const state = device.circuit.read()[partOf(device, name).name];
          if (holds(state, wanted)) return;
          const asked = Object.entries(state).filter(([key]) => key in Object(wanted));
          const found = asked.length ? Object.fromEntries(asked) : state;
          unexpected(`part ${name}`, wanted, found, device.frame().ms);
        },
      };
    },
    type(rest, step) {
      const [port, text] = readPortAndText(rest, step, board);
      return { run: (device) => device.type(port, asBytes(text)) };
    },
    'expect serial'(rest, step) {
      const [port, text] = readPortAndText(rest, step, board);
      return {
        run(device) {
          const sent = device.takeSerial(port);
          if (sent.includes(asBytes(text))) return;
          throw new Mistake(
            `expected ${writeJson(text)} from ${port}, but by ${device.frame().ms} ms it has sent ` +
              `${sent ? writeJson(fromBytes(sent.slice(-QUOTED_END))) : 'nothing more'}.`,
          );
        },
      };
    },
  },
  moves(device, random) {
    const states = device.circuit.read();
    return device.circuit.parts.flatMap(({ name, controls }) =>
      Object.entries(controls).flatMap(([key, { min, max, initial, step = 0.01 }]): Move[] => {
        if (key === 'plugged') return [];
        const anywhere = (): number =>
          +(min + step * Math.round((random!() * (max - min)) / step)).toPrecision(12);
        const tried = [min, max, initial, ...(random ? [anywhere(), anywhere(), anywhere()] : [])];
        const values = [...new Set(tried)].filter((it) => it !== states[name][key] && it <= max);
        return values.map((it) => ({ steps: [setStep(name, key, it)], weight: 1 / values.length }));
      }),
    );
  },
});
