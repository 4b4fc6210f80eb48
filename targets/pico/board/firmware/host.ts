// The emulated board, as a circuit needs to see it.
import { PICO } from '../../../boards/pico.ts';
import type { Host } from '../../../node/circuit/circuit.ts';
import { NS_PER_MS, type Clock } from './clock.ts';
import type { Stm32 } from './stm32.ts';
import type { Cable } from './usb-host.ts';

const ownName = (pin: string): string => PICO.aliases[pin] ?? pin;

/** `chip` gives undefined while the power is off. */
export function hostFor(clock: Clock, cable: Cable, chip: () => Stm32 | undefined): Host {
  return {
    now: () => clock.ns / NS_PER_MS,
    levelOf: (pin) => chip()?.pins.driven(ownName(pin)),
    review: (pin) => chip()?.pins.review(ownName(pin)),
    receive(port, text) {
      if (port === 'USB') {
        for (const byte of Buffer.from(text, 'latin1')) cable.outbox.push(byte);
        chip()?.host.expectData();
      } else if (chip()?.pins.pinOf(port, 'rx')) chip()!.usarts.get(port)!.type(text);
    },
  };
}
