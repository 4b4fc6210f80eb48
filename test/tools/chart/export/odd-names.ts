import { createMachine } from 'xstate';

export const ODD_NAMES = [
  ...['end', 'state', 'note', 'end note', 'as', 'default', 'classDef', 'click', 'hide empty'],
  ...['say "hi"', "it's", 'a: b', 'a:::b', 'a;b', 'two words', ' padded ', '{', '}', '--'],
  ...['a --> b', '[*]', 'no #1', 'a#35;', 'style:#f00;', '%% x', '%%{init: {}}%%', 'direction LR'],
  ...['<b>x</b>', '<br>', '<img src=x>', '&amp;', '<<fork>>', '[[choice]]', 'a\\nb', 'fa:fa-car'],
  ...['*a*', '_a_', 'a_b_c', '`a`', '~~a~~', '1. a', '- a', '[a](b)', 'www.a.test', '$$x$$'],
  ...['Größe', '待機', '🚦', '20 °C'],
];

/** Has the name wherever text can stand, and twice as a key. */
export const oddMachine = (name) =>
  createMachine({
    id: 'odd',
    initial: name,
    states: {
      [name]: {
        id: 'outer',
        entry: name,
        initial: name,
        states: {
          [name]: { id: 'inner', exit: name, on: { [name]: { guard: name, target: '#odd.last' } } },
        },
      },
      last: {},
    },
  });
