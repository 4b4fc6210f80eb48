// Ways to pass with nothing checked, and their honest neighbours.
import { reportText } from '../../../targets/paths/report.ts';
import { saying, tested } from '../../support/tested.ts';

const chart = (states) => `export default createMachine({ initial: 'a', states: { ${states} } });`;
const NEVER = `{ guard: () => false, target: 'c' }`;
const TOGGLE = chart(
  `a: { on: { go: 'b' } }, b: { initial: 'x', states: { x: {} }, on: { go: 'a' } }`,
);

test.each([
  ['takes no transition', `a: { on: { go: ${NEVER} } }`, 'inconclusive'],
  [
    'starts, and waits for ever',
    `a: { always: 'b' }, b: { invoke: { src: fromPromise(() => new Promise(() => {})), onDone: 'c' } }`,
    'inconclusive',
  ],
  ['does all its work as it starts', `a: { always: [${NEVER}, 'c'] }`, 'passed'],
])('a machine that %s', async (_, states, verdict) => {
  const report = await tested(chart(`${states}, c: { type: 'final' }`), {
    isBuilt: true,
    steps: 60,
  });
  expect(report.verdict).toBe(verdict);
  expect(report.obstacles).toEqual(verdict === 'passed' ? [] : saying('nothing was checked'));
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
