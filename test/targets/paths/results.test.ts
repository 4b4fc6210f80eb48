// Made-up results of promises, and the step that gives them.
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { replayed } from '../../support/machine.ts';
import { folderWith } from '../../support/project.ts';
import { CLEAN, saying, stepsOf, tested } from '../../support/tested.ts';

const library = ({ work = `async () => ({ copies: 1 })`, initial = 'idle', lent = '{}' } = {}) => `
export default setup({ actors: { lookUp: fromPromise(${work}) } }).createMachine({
  initial: '${initial}',
  on: { ask: '.asking' },
  states: {
    idle: {},
    asking: { invoke: { src: 'lookUp', onDone: { target: 'deciding', actions: assign({ book: ({ event }) => event.output }) } } },
    deciding: { always: [{ guard: ({ context }) => context.book?.copies === 37, target: 'lent' }, 'idle'] },
    lent: ${lent},
  },
});`;
const search = (options) => tested(library(options), { steps: 500 });

test.each([
  ['is a stub', {}],
  ['starts with the machine', { initial: 'asking' }],
  ['never settles', { work: '() => new Promise(() => {})' }],
])('the search gets past a promise that %s, and says so', async (_, options) => {
  expect(await search(options)).toMatchObject({ ...CLEAN, resolved: ['lookUp'] });
});

test('a promise whose own results take every way on is given none', async () => {
  const work = `((n) => async () => ({ copies: 36 + n++ }))(0)`;
  expect(await search({ work })).toMatchObject({ ...CLEAN, resolved: [] });
});

test('nor is one that may be reading a pin', async () => {
  const work = `(pinMode(B4, 'input'), async () => ({ copies: digitalRead(B4) }))`;
  const { resolved, missed } = await search({ work });
  expect(resolved).toEqual([]);
  expect(missed).toContain('state (machine).lent');
});

test('a failure that needs a made-up result is only a warning', async () => {
  const { failures, warnings } = await search({ lent: `{ entry: ({ context }) => context.a.b }` });
  expect(failures).toEqual([]);
  expect(warnings).toEqual(saying('made up for a promise'));
  expect(stepsOf(warnings[0])).toEqual(['resolve lookUp {"copies":37}', 'send ask']);
});

test('`resolve` is used up by one start, and refuses what it cannot do', async () => {
  const source = `import { assign, fromPromise, setup } from 'xstate';${library()}`;
  const program = await bundleProgram(folderWith({ 'machine.js': source })('machine.js'));
  const run = (...steps) => replayed(program, steps.join('\n'));
  const lend = ['resolve lookUp {"copies":37}', 'send ask'];
  expect(() => run(...lend, 'expect state lent', 'send ask', 'expect state idle')).not.toThrow();
  expect(() => run('resolve lookup 1')).toThrow('Give one of: lookUp');
  expect(() => run('resolve lookUp {copies}')).toThrow('takes the result as JSON');
});
