import { createMachine } from 'xstate';
import { snakeActor } from '../../../../machines/snake-actor/snake.ts';
import { drawChart } from '../../../../tools/chart/diagram/index.ts';
import { player } from './machines.ts';

/** All that a reader sees, as one line. */
const textOf = (svg) =>
  [...svg.matchAll(/<tspan[^>]*>([^<]*)</g)]
    .map(([, word]) => word.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)))
    .join(' ');

test.each([
  'One life of a snake, in either snake game.',
  'entry / showCount, draw',
  'invoke tick',
  'stick.* [isTurn] / queueTurn',
  'after beat [1: countedDown] / hideCount',
  'after beat [else] / blink ↻ re-enter',
  'tick [2: isDangerAhead]',
])('the snake says "%s"', async (phrase) => {
  expect(textOf(await drawChart(snakeActor))).toContain(phrase);
});

test('shows parallel, history and final states, and hides the names that XState makes up', async () => {
  const svg = await drawChart(player);
  for (const phrase of ['on (parallel)', '(H*) last', 'after 500 ms', 'invoke warmUp', 'error']) {
    expect(textOf(svg)).toContain(phrase);
  }
  expect(textOf(svg)).not.toContain('xstate');
  expect(svg.match(/class="ring"/g)).toHaveLength(2);
  expect(svg.match(/class="initial"/g)).toHaveLength(3);
});

test('merges transitions that differ only in their event', async () => {
  const guard = (params) => ({ type: 'isAt', params });
  const on = { up: { guard: guard(1) }, down: { guard: guard(1) }, left: { guard: guard(2) } };
  const svg = await drawChart(createMachine({ id: 'list', on }));
  expect(svg).toContain('data-transitions="list#0 list#1" data-events="up down"');
  expect(textOf(svg)).toBe('list up, down [isAt(1)] left [isAt(2)]');
});

test('names stay text', async () => {
  const name = `<b a="1">&'`;
  const state = { description: name, entry: name, on: { [name]: { guard: name, target: 'end' } } };
  const svg = await drawChart(
    createMachine({ id: name, initial: name, states: { [name]: state, end: {} } }),
  );
  expect(svg).not.toMatch(/<b |a="1"|&(?!#\d+;)/);
  expect(textOf(svg)).toContain(`${name} [${name}]`);
});

test('draws the same picture each time', async () => {
  expect(await drawChart(player)).toBe(await drawChart(player));
});

test('draws a chart too large for any plan, even where ELK refuses one of them', async () => {
  const steps = Array.from({ length: 20 }, (_, i) => [
    `s${i}`,
    { on: { next: `s${(i + 1) % 20}` } },
  ]);
  const run = { initial: 's0', states: Object.fromEntries(steps), on: { reset: '#long' } };
  const svg = await drawChart(
    createMachine({ id: 'long', initial: 'run', states: { run, idle: {} } }),
  );
  expect(svg.match(/data-state=/g)).toHaveLength(23);
});
