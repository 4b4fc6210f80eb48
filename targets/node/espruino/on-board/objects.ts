// What the objects of a board's own hardware share.
import { words } from '../../../../tools/text/words.ts';
import type { BuiltInPart } from '../../../boards/board.ts';
import type { BuiltIn } from '../../circuit/built-in.ts';
import type { Callback } from '../boot.ts';
import { withEmitter, type Emitter } from '../emitter.ts';
import type { Interpreter } from '../interpreter.ts';
import { withLacking } from '../not-simulated.ts';

export type Members = Record<string, unknown>;

export const nothing = (): void => {};

/** It is missing only if the program hides the names that use it. */
export const partOf = ({ circuit, lack }: Interpreter, name: BuiltInPart): BuiltIn =>
  circuit.builtIn(name) ?? (lack(`This use of the board's ${name}`) as never);

interface Shape {
  /** All the members that the board has. Those that are not simulated end the run when used. */
  names?: readonly string[];
  /** The events that the board gives and the mock does not. A listener for one ends the run too. */
  unheard?: string;
  onListener?: (event: string) => void;
}

export function objectOf(
  boot: Interpreter,
  name: string,
  members: Members,
  { names = boot.board.globals[name], unheard = '', onListener }: Shape = {},
): Members & Emitter {
  const object: Members = {};
  for (const key of names) if (key in members) object[key] = members[key];
  for (const adder of ['on', 'prependListener'] as const) {
    object[adder] = (event: string, listener: Callback): void => {
      if (words(unheard).includes(event)) boot.lack(`${name}.on('${event}')`);
      boot.emitter[adder].call(object, event, listener);
      onListener?.(event);
    };
  }
  return withLacking(boot, name, withEmitter(object, boot.emitter), names);
}

/** A sensor that reports by itself. The function that this gives sets its rate, and 0 stops it. */
export function sampler(
  { clock, alarm }: Interpreter,
  report: () => void,
): (hertz: number) => void {
  let timer = 0;
  return function setRate(hertz): void {
    clock.clearTimeout(timer);
    if (hertz) timer = alarm(() => (setRate(hertz), report()), Math.round(1000 / hertz) || 1);
  };
}

export const batteryPercent = (boot: Interpreter): number =>
  partOf(boot, 'battery').controls.percent;
