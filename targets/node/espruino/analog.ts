// analogRead and analogWrite.
import { padsWith } from '../../boards/board.ts';
import type { Boot } from './boot.ts';
import { isObject } from './data.ts';

export interface Analog {
  analogRead: (pin: unknown) => number;
  analogWrite: (pin: unknown, duty: unknown, options?: unknown) => void;
}

export const analogOn = ({ gpio, board, complain }: Boot): Analog => ({
  analogRead(pin) {
    const line = gpio.lineOf(pin);
    if (!line.can.adc) {
      complain(
        `${line.name} has no ADC, so analogRead cannot read it. Use ${padsWith(board, 'adc')}.`,
      );
      return 0;
    }
    gpio.use(line, 'analog');
    const steps = board.adcSteps;
    return Math.min(steps - 1, Math.round(gpio.level(line) * steps)) / steps;
  },

  analogWrite(pin, value, options) {
    const line = gpio.lineOf(pin);
    const duty = Math.min(1, Math.max(0, Number(value) || 0));
    const { soft, forceSoft } = isObject(options) ? options : { soft: false, forceSoft: false };
    if (board.routesFreely && !forceSoft) {
      gpio.setMode(line, 'af_output', undefined, duty);
    } else if (line.can.pwm && !forceSoft) {
      const channel = String(line.can.pwm);
      // Pins on one channel of one timer cannot have different duty cycles.
      const twins = gpio.lines.filter(
        ({ can, mode, duty }) =>
          duty !== undefined && mode.startsWith('af_') && String(can.pwm) === channel,
      );
      for (const each of [...twins, line]) {
        const mode = each.mode.includes('opendrain') ? 'af_opendrain' : 'af_output';
        gpio.setMode(each, mode, undefined, duty);
      }
    } else if (soft || forceSoft) {
      const mode = line.isManual ? line.mode : 'output';
      gpio.setMode(line, mode, undefined, /^(output|opendrain)/.test(mode) ? duty : undefined);
    } else {
      complain(
        `${line.name} has no timer, so analogWrite does nothing. Add {soft: true}, or use ${padsWith(board, 'pwm')}.`,
      );
    }
  },
});
