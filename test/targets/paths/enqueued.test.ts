// Names with no implementation inside `enqueueActions`.
import { enqueueActions, setup } from 'xstate';
import { unimplementedEnqueuedIn } from '../../../tools/chart/enqueued.ts';
import { missingActionsIn, warningsOf } from '../../../targets/node/missing-actions.ts';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { MachineSession } from '../../../targets/node/session/machine-session.ts';
import { folderWith } from '../../support/project.ts';
import { saying, tested } from '../../support/tested.ts';

const entering = (code) => `export default setup({ actions: { beep() {} } }).createMachine({
  entry: enqueueActions(({ enqueue, check }) => { enqueue('beep'); enqueue(function named() {}); ${code} }),
});`;

test('a test reports an action that runs, one that is only spelt out, and a guard', async () => {
  const code = `enqueue(['be', 'pe'].join('')); if (Date.now() < 0) enqueue({ type: 'flash' });`;
  expect(await tested(entering(code), { steps: 20 })).toMatchObject({
    failures: saying('Did you mean "beep"?'),
    unimplemented: ['flash', 'bepe'],
  });
  const { failures } = await tested(entering(`check('isHot');`), { steps: 20 });
  expect(failures).toEqual(saying("'isHot' is not implemented"));
});

test('the simulator warns of an action once it has run', async () => {
  const source = `import { enqueueActions, setup } from 'xstate'; ${entering(`enqueue('flash');`)}`;
  const session = new MachineSession(await bundleProgram(folderWith({ 'm.js': source })('m.js')));
  expect(session.troubles.map(({ text }) => text)).toEqual([expect.stringContaining('"flash"')]);
});

test('without a run, the names that are spelt out are found', () => {
  const check = (word) => word;
  const all = enqueueActions(({ enqueue: add, check: holds }) => {
    check('mine');
    add(holds('isHot') && holds({ type: 'isCodl' }) ? 'all' : 'flash');
  });
  const machine = setup({
    actions: { all },
    guards: { isHot: () => true, isCold: () => true },
  }).createMachine({ entry: enqueueActions((tools) => tools.enqueue('ring')) });
  expect(warningsOf(missingActionsIn([machine], unimplementedEnqueuedIn(machine)))).toEqual([
    expect.stringMatching(/guard "isCodl".*throws\. Did you mean "isCold"\?.*`guards`/),
    expect.stringContaining('"ring", "flash"'),
  ]);
});
