import { and, createActor, createMachine, not, or, stateIn } from 'xstate';
import { combinedGuardName } from '../../../tools/chart/combined-guard.ts';
import { drawChart } from '../../../tools/chart/diagram/index.ts';
import { definitionOf } from '../../../tools/chart/export/definition.ts';
import { keyOf } from '../../../tools/chart/export/key.ts';
import { possibleBreakpoints } from '../../../tools/debugger/breakpoints.ts';
import { Charts } from '../../../tools/debugger/charts.ts';
import { InspectionFeed } from '../../../tools/debugger/inspection-feed.ts';
import { Observer } from '../../../tools/debugger/observer.ts';
import { Trace, traced, tracing } from '../../../tools/debugger/trace.ts';
import { explored } from '../explorer/support.ts';

const isWarm = () => true;
const renamed = (guard) => Object.defineProperty(guard, 'name', { value: 'e' });

test.each([
  ['and(a, or(b, not(c)))', and(['a', or(['b', not('c')])])],
  ['or(isWarm, inline)', or([isWarm, () => true])],
  ['not(over({"n":2}))', not({ type: 'over', params: { n: 2 } })],
  ['and(over, over(…))', and([() => 2, 2n].map((params) => ({ type: 'over', params })))],
  ['and("a, b", is hot)', and(['a, b', 'is hot'])],
  ['stateIn(#lid)', stateIn('#lid')],
  ['not(stateIn(lid.open.wide, drum))', not(stateIn({ lid: { open: 'wide' }, drum: {} }))],
  ['or(and(), not(a))', renamed(or([renamed(and([])), renamed(not('a'))]))],
  [undefined, isWarm],
  [undefined, 'and'],
])('names %s', (name, guard) => expect(combinedGuardName(guard)).toBe(name));

const NAME = 'and(hasWater, or(not(isLocked), stateIn(idle)), lidShut)';

const washerWith = (last) =>
  createMachine(
    {
      id: 'washer',
      initial: 'idle',
      states: {
        idle: {
          on: {
            start: {
              guard: and(['hasWater', or([not('isLocked'), stateIn('idle')]), last]),
              target: 'washing',
            },
          },
        },
        washing: {},
      },
    },
    { guards: { hasWater: () => false } },
  );
const washer = washerWith('lidShut');

test('the diagram spells it out over several lines, and does the same from the export', async () => {
  const svg = await drawChart(washer);
  const lines = svg.split('<text').filter((line) => line.includes('class="guard"'));
  const words = [...svg.matchAll(/class="guard">([^<]*)/g)].map(([, word]) => word);
  expect([words.join(' '), lines.length]).toEqual([`[${NAME}]`, 2]);
  expect(await drawChart(createMachine(definitionOf(washer)))).toBe(svg);
});

test('a change to one part makes another chart', () => {
  expect(keyOf(washerWith('doorShut'))).not.toBe(keyOf(washer));
});

test('the log spells it out', () => {
  const [actor, trace] = [createActor(traced(washer)).start(), new Trace()];
  tracing(trace, () => actor.send({ type: 'start' }));
  expect(trace.guards).toEqual([{ name: NAME, after: 0, passed: false }]);
});

test("a breakpoint's label spells it out", () => {
  const charts = new Charts();
  charts.add(washer);
  expect(possibleBreakpoints(charts).map(({ label }) => label)).toContain(`idle: start [${NAME}]`);
});

test("a test's report spells it out", () => {
  expect(explored(washer, ['start'], { steps: 20 }).missed).toEqual([
    'state washer.washing',
    `washer.idle: start [${NAME}] → washing`,
  ]);
});

test("Stately's inspector is sent it", () => {
  const observer = new Observer(() => 0, new Charts());
  createActor(washer, { inspect: (event) => observer.note(event) }).start();
  const [{ name, definition }] = new InspectionFeed().take(observer);
  expect([name, JSON.parse(definition).states.idle.on.start.guard]).toEqual(['washer', NAME]);
});
