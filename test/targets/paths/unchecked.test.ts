// Ways to pass with nothing checked, and their honest neighbours.
import { reportText } from '../../../targets/paths/report.ts';
import { saying, tested } from '../../support/tested.ts';

const chart = (states) => `export default createMachine({ initial: 'a', states: { ${states} } });`;
const NEVER = `{ guard: () => false, target: 'c' }`;
const TOGGLE = chart(
  `a: { on: { go: 'b' } }, b: { initial: 'x', states: { x: {} }, on: { go: 'a' } }`,
);

test.each([
  ['takes no transition', `a: { on: { go: ${NEVER} } }`, saying('nothing was checked')],
  [
    'starts, and waits for ever',
    `a: { always: 'b' }, b: { invoke: { src: fromCallback(() => {}), onDone: 'c' } }`,
    saying('nothing was checked'),
  ],
  ['does all its work as it starts', `a: { always: [${NEVER}, 'c'] }`, []],
])('a machine that %s', async (_, states, obstacles) => {
  const report = await tested(chart(`${states}, c: { type: 'final' }`), {
    steps: 60,
  });
  expect(report.obstacles).toEqual(obstacles);
});

test.each([
  [`async ({ state }) => state.matches('a')`, 'Leave out `async`'],
  [`({ state }) => state.can`, 'Call it'],
  [`({ state }) => !state.matches('b.y')`, 'the state "y", but (machine).b has x.'],
  [`{ whenever: ({ state }) => state.matches({ c: 'x' }), then: () => false, within: 1 }`, '"c"'],
])('the rule %s could never break, and so fails', async (rule, text) => {
  const { failures } = await tested(`${TOGGLE} export const rules = { r: ${rule} };`, {
    steps: 30,
  });
  expect(failures).toEqual(saying(text));
});

test('the last line counts a rule that was never triggered', async () => {
  const rule = `{ whenever: () => false, then: () => false, within: 1 }`;
  const report = await tested(`${TOGGLE} export const rules = { r: ${rule} };`, { steps: 30 });
  expect(reportText({ ...report, verdict: 'passed' })).toMatch(/1 rule never put to the test\.$/);
});
