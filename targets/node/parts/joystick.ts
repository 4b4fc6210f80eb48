import type { InputEvent } from '../../../drivers/events.ts';
import type { Move } from '../../../tools/explorer/subject.ts';
import type { ConsoleDevice } from '../device.ts';
import { gestureFor, makeMove, type Control, type Timing } from '../gestures.ts';
import { inputEventNamed, isDirection } from '../stick.ts';
import type { Action, Part } from './part.ts';
import { alone, isFraction, Mistake, mistake, readDuration, wordsOf } from './words.ts';

/** A tap is on for this long, then off for as long. */
const TAP_MS = 40;

/** No wait is not the same as a wait of 0, which runs the timers that are due. */
const TIMING: Timing<number | undefined> = {
  pushed: TAP_MS,
  centred: TAP_MS,
  pressed: TAP_MS,
  held: 1000,
  heldForBoot: undefined,
  released: TAP_MS,
  booted: undefined,
};

function working(control: Control, timing = TIMING): Action<ConsoleDevice> {
  const gesture = gestureFor(control, timing);
  return {
    ms: gesture.reduce((sum, { wait = 0 }) => sum + wait, 0),
    *play(device) {
      for (const { move, wait } of gesture) {
        makeMove(device, move);
        if (wait !== undefined) yield wait;
      }
    },
  };
}

const CONTROLS = ['up', 'down', 'left', 'right', 'press', 'hold'] as const;

export const TAPS: Move[] = ['left', 'right', 'up', 'down'].map((way) => ({ steps: [way] }));

/** Long enough for the stick to repeat. */
export const holding = (way: string): string[] => [`push ${way} 500`, 'wait 40'];

export const eventStep = (event: InputEvent): string =>
  `event ${event.type}${'repeat' in event && event.repeat ? ' repeat' : ''}`;

export const joystick: Part<ConsoleDevice> = {
  usage: {
    steps: `${CONTROLS.join(', ')}, push DIRECTION MS, stick X Y, button down, button up, event NAME [repeat]`,
  },
  steps: {
    ...Object.fromEntries(CONTROLS.map((control) => [control, alone(working(control))])),
    push(rest, name) {
      const words = wordsOf(rest);
      const [direction] = words;
      if (!isDirection(direction))
        mistake('push needs a direction first: up, down, left or right', words.slice(0, 1));
      const pushed = readDuration(name, words.slice(1));
      return working(direction, { ...TIMING, pushed, centred: undefined });
    },
    stick(rest) {
      const words = wordsOf(rest);
      if (words.length !== 2 || !words.every(isFraction))
        mistake('stick needs two numbers from 0 to 1, such as 0.5 0', words);
      return { run: (device) => device.setStick(Number(words[0]), Number(words[1])) };
    },
    button(rest) {
      const position = wordsOf(rest).join(' ');
      if (position !== 'down' && position !== 'up')
        mistake('button needs down or up', wordsOf(rest));
      return { run: (device) => device.setButton(position === 'down') };
    },
    // Goes straight to the machines, past the joystick's timing.
    event(rest) {
      const [name, ...more] = wordsOf(rest);
      const event = inputEventNamed(name, more.length > 0);
      if (!event || !['', 'repeat'].includes(more.join(' ')))
        mistake(
          "event needs one of the joystick's, such as stick.up or button.press",
          wordsOf(rest),
        );
      return {
        run(device) {
          if (!device.send)
            throw new Mistake('a board takes events only from its joystick. Use --target node.');
          device.send(event);
        },
      };
    },
  },
  moves: () => [...TAPS, { steps: holding('right') }, { steps: ['hold'] }, { steps: ['press'] }],
};
