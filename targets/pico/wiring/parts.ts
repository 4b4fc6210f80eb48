// Every wire of one console. The pin table and the picture are both made from this.
import type { Job, PinMap } from './check.ts';

export const GROUND = 'GND';
/** USB's 5 V. Power pins go by the names on the board, which differ from those in Espruino's pinout. */
export const FIVE_VOLTS = 'VCC';
export const BATTERY = 'Bat';
export const THREE_VOLTS = '3.3';

export interface Lead {
  /** As printed on the part. */
  name: string;
  /** The Pico's pin, or nothing if the lead stays open. */
  from?: string;
  job?: Job;
  /** What the wire passes through, starting at the Pico. */
  through?: string[];
  /** What joins the lead to ground. */
  toGround?: string;
  /** The last thing in `through` is an NPN transistor, with its emitter on ground. */
  switched?: true;
}

export interface Part {
  name: string;
  note: string;
  colour: string;
  /** In the order of the part's header. */
  leads: Lead[];
}

export function partsOf({ pins, matrix }: PinMap): Part[] {
  const signal = (name: string, job: Job, rest?: Partial<Lead>): Lead => ({
    name,
    job,
    from: pins[job],
    ...rest,
  });
  const gate = (input: number, output: number): string => `74HCT125: in ${input}, out ${output}`;
  const isRgb = matrix === 'ws2812';

  const lcd: Lead[] = [
    { name: '1 VSS', from: GROUND },
    { name: '2 VDD', from: FIVE_VOLTS },
    signal('3 V0', 'lcdContrast', { through: ['470 Ω'], toGround: '10 µF' }),
    signal('4 RS', 'lcdRs'),
    { name: '5 RW', from: GROUND },
    signal('6 E', 'lcdE', { toGround: '10 kΩ' }),
    { name: '7–10 D0–D3' },
    signal('11 D4', 'lcdD4'),
    signal('12 D5', 'lcdD5'),
    signal('13 D6', 'lcdD6'),
    signal('14 D7', 'lcdD7'),
    { name: '15 A', from: FIVE_VOLTS, through: ['220 Ω'] },
    signal('16 K', 'lcdBacklight', { through: ['1 kΩ', 'base  NPN  collector'], switched: true }),
  ];
  const panel: Lead[] = [
    { name: isRgb ? '5V' : 'VCC', from: FIVE_VOLTS, toGround: isRgb ? '470 µF' : '10 µF' },
    { name: 'GND', from: GROUND },
    signal('DIN', 'matrixDin', { through: isRgb ? [gate(2, 3), '330 Ω'] : [gate(2, 3)] }),
  ];
  if (!isRgb) {
    panel.push(
      signal('CS (LOAD)', 'matrixLoad', { through: [gate(5, 6)] }),
      signal('CLK', 'matrixClk', { through: [gate(9, 8)] }),
    );
  }
  const shifter: Lead[] = [
    { name: '14 VCC', from: FIVE_VOLTS, toGround: '100 nF' },
    { name: '7 GND', from: GROUND },
    { name: '1, 4, 10, 13', from: GROUND },
    { name: isRgb ? '5, 9, 12' : '12', from: GROUND },
  ];
  const joystick: Lead[] = [
    { name: 'GND', from: GROUND },
    { name: '+5V', from: THREE_VOLTS },
    signal('VRx', 'joystickX'),
    signal('VRy', 'joystickY'),
    signal('SW', 'joystickButton'),
  ];
  const buzzer: Lead[] = [
    signal('+', 'buzzer', { through: ['100 Ω'] }),
    { name: '−', from: GROUND },
  ];

  return [
    { name: 'LCD', note: 'HD44780, 16×2', colour: '#1a7f37', leads: lcd },
    { name: 'Joystick', note: '3.3 V, never 5 V', colour: '#0b62c4', leads: joystick },
    {
      name: 'Matrix',
      note: `${matrix.toUpperCase()}, at its input end`,
      colour: '#8239c9',
      leads: panel,
    },
    {
      name: '74HCT125',
      note: 'pin 1 is left of the notch, notch up; count anticlockwise',
      colour: '#8239c9',
      leads: shifter,
    },
    { name: 'Buzzer', note: 'passive piezo', colour: '#0e7c86', leads: buzzer },
  ];
}
