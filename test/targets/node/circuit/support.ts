import { PICO } from '../../../../targets/boards/pico.ts';
import { Circuit } from '../../../../targets/node/circuit/circuit.ts';
import { readParts } from '../../../../targets/node/circuit/read-parts.ts';

/** A circuit with power, on a board that is only some levels and a time. */
export function wired(parts) {
  const board = { ms: 0, driven: {}, received: [] };
  const circuit = new Circuit(readParts(parts, PICO, 'device.ts'), {
    now: () => board.ms,
    levelOf: (pin) => board.driven[pin],
    review() {},
    receive: (...args) => board.received.push(args),
  });
  circuit.powerOn();
  function drive(pin, level) {
    board.driven[pin] = level;
    circuit.onDriven(pin, level);
  }
  return { circuit, board, drive };
}
