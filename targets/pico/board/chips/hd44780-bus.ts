// The HD44780's pins in 4-bit wiring with R/W grounded. Times are the datasheet's for 3 V,
// which are the longer ones.
import type { Pins } from '../../../../drivers/espruino/wiring.ts';
import type { Socket } from './chip.ts';
import { BoardFault, requireTime } from '../fault.ts';

export const LCD = 'HD44780';

const T_CYC_E = 1000;
const PW_EH = 450;
const T_AS = 60;
const T_AH = 20;
const T_DSW = 195;
const T_H = 10;

/** Calls back at each fall of E, with D7–D4 and the time at which E rose. */
export function listenToBus(
  { wire, clock }: Socket,
  pins: Pins,
  onNibble: (nibble: number, isData: boolean, startedAt: number) => void,
): void {
  const e = wire(pins.lcdE);
  const rs = wire(pins.lcdRs);
  const data = [pins.lcdD7, pins.lcdD6, pins.lcdD5, pins.lcdD4].map(wire);
  let roseAt = -Infinity;

  e.onEdge((heldNs) => {
    if (e.level) {
      requireTime(LCD, 'the cycle of E', clock.ns - roseAt, T_CYC_E);
      requireTime(LCD, 'the set-up of RS before E rose', rs.steadyNs, T_AS);
      roseAt = clock.ns;
      return;
    }
    requireTime(LCD, 'the pulse on E', heldNs, PW_EH);
    let nibble = 0;
    for (const line of data) {
      requireTime(LCD, 'the set-up of the data before E fell', line.steadyNs, T_DSW);
      nibble = (nibble << 1) | line.level;
    }
    onNibble(nibble, rs.level === 1, roseAt);
  });

  rs.onEdge(() => {
    if (e.level) throw new BoardFault(LCD, 'RS changed while E was high. Set RS first.');
    requireTime(LCD, 'the hold of RS after E fell', e.steadyNs, T_AH);
  });

  for (const line of data) {
    line.onEdge(() => {
      if (!e.level) requireTime(LCD, 'the hold of the data after E fell', e.steadyNs, T_H);
    });
  }
}
