import { GREEN } from '../../../drivers/colours.ts';
import { ledsBy, UNSEEN } from '../kit.ts';

const WAYS = ['up', 'right', 'down', 'left'];
const F = ledsBy((x, y) => (x === 0 || y === 0 || (y === 3 && x < 6)) && GREEN);
const ENTER = 'stick 0 0.5, button down, power-cycle, stick 0.5 0.5, button up, wait 40';

function push(it, way) {
  it.felt = way === WAYS[it.passed] ? '' : `Felt ${way}`;
  if (!it.felt && ++it.passed === WAYS.length) return 'testingBuzzer';
}

export const expectation = {
  machine: 'selfTest',
  begin: () => ({ passed: 0, felt: '' }),
  states: {
    testingLcd: {
      shows: () => ({ lcd: ['LCD test: press!', '0123456789ABCxyz'], leds: ledsBy(() => 0) }),
      on: { press: 'testingMatrix' },
    },
    testingMatrix: {
      shows: () => ({ lcd: ['Matrix test:', 'an upright F?'], leds: F }),
      on: { press: 'testingStick' },
    },
    testingStick: {
      shows: ({ passed, felt }) => ({ lcd: [`Stick: ${WAYS[passed]}`, felt], leds: F }),
      on: {
        ...Object.fromEntries(WAYS.map((way) => [way, (it) => push(it, way)])),
        press: 'testingBuzzer',
      },
    },
    testingBuzzer: {
      enter: ({ sound }) => sound.play('C5 E5 G5', 250),
      shows: () => ({ lcd: ['Buzzer test:', 'three notes?'], leds: F }),
      lasts: 1500,
      on: { timer: 'testingBuzzer', press: 'finished' },
    },
    finished: UNSEEN,
  },
  tours: {
    'tries every part': (player) =>
      player.do(`${ENTER}, press, press, right, down, up, right, down, left, wait 1600, press`),
    'skips the stick': (player) => player.do(`${ENTER}, press, press, press, press`),
  },
};
