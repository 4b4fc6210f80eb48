// What can be seen of any machine from outside, alike under XState and compiled.
import { fromBytes } from '../../tools/compiler/espruino/bytes.ts';
import type { Circuit, PartState } from './circuit/circuit.ts';
import type { PinState } from './espruino/pins.ts';
import { plain } from './plain.ts';

/** All but the actor. What would be empty is left out. */
export interface Outside {
  pins: PinState[];
  parts?: Record<string, PartState>;
  /** The end of what each serial port has sent. */
  serial?: Record<string, string>;
  /** What the program has written to Storage. */
  files?: Record<string, string>;
}

export interface MachineFrame extends Omit<Outside, 'pins'> {
  ms: number;
  status: string;
  value: unknown;
  context: unknown;
  output?: unknown;
  pins: Record<string, number>;
}

const asText = (fields: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.keys(fields)
      .sort()
      .map((name) => [fromBytes(name), fromBytes(fields[name])]),
  );

export function outsideOf(
  pins: PinState[],
  circuit: Circuit,
  files: Record<string, string>,
): Outside {
  const all = { parts: circuit.read(), serial: asText(circuit.readSerial()), files: asText(files) };
  const filled = Object.entries(all).filter(([, fields]) => Object.keys(fields).length);
  return { pins, ...Object.fromEntries(filled) };
}

export function machineFrame(
  ms: number,
  snapshot: unknown,
  { pins, ...others }: Outside,
): MachineFrame {
  const { status, value, context, output } = snapshot as MachineFrame;
  return {
    ms,
    status,
    value: plain(value),
    context: plain(context ?? {}),
    output: plain(output),
    pins: Object.fromEntries(pins.map((pin) => [pin.name, pin.value])),
    ...others,
  };
}
