import { around, upAndDown } from '../kit.ts';

const shows = ({ lines, top }) => ({ lcd: [lines[top], lines[top + 1] ?? ''] });

/** Text that fits the LCD stays where it is. */
function scroll(it, step, next) {
  if (it.lines.length <= 2) return;
  it.top = around(it.top + step, it.lines.length);
  return next;
}

export const expectation = {
  machine: 'reader',
  begin: ({ parent }) => ({ lines: parent.lines, top: 0 }),
  on: upAndDown((it, step) => scroll(it, step, 'paused')),
  states: {
    rolling: { shows, lasts: 1300, on: { timer: (it) => scroll(it, 1, 'rolling') } },
    paused: { shows },
  },
};
