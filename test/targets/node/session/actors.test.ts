// Actors that have no chart: how they are shown, and ended by hand.
import { handle, openSession } from './support.ts';
import { loadSetup } from '../../../../targets/cli/load-setup.ts';
import { bundleProgram } from '../../../../targets/node/program/bundle.ts';
import { MachineSession } from '../../../../targets/node/session/machine-session.ts';
import { statecade } from '../../../support/command.ts';
import { replayed } from '../../../support/machine.ts';
import { folderWith } from '../../../support/project.ts';
import { UPLOADER } from '../../web/uploader.ts';

const pathOf = folderWith({
  'uploader.js': UPLOADER,
  'config.json': { games: ['./dice.js'] },
  'dice.js': `import { lcd, RED } from 'statecade';
    import { fromPromise, setup } from 'xstate';
    const machine = setup({ actors: { roll: fromPromise(() => new Promise(() => {})) } }).createMachine({
      id: 'dice',
      invoke: { src: 'roll', input: 6, onDone: { actions: ({ event }) => lcd.show('Rolled ' + event.output, '') } },
    });
    export default { name: 'Dice', key: 'xx', icon: '12345678', colour: RED, help: 'None', places: 5, machine };`,
});

let program;
beforeAll(async () => (program = await bundleProgram(pathOf('uploader.js'))));

function withActors(handled) {
  const { session } = handled;
  const named = (name) => {
    const { actors, finished } = session.timeline.moment;
    return [...finished, ...actors].filter(({ plain }) => plain?.name === name);
  };
  return {
    ...handled,
    named,
    send: (type) => session.obey({ type: 'send', event: { type } }),
    settle: ({ id, status }, hasFailed, value?) =>
      session.obey({ type: 'settle', actor: id, isNext: status !== 'active', hasFailed, value }),
    steps: () => session.scenario().match(/^(resolve|reject|fail) .*/gm),
  };
}

const open = () => withActors(handle(new MachineSession(program, { seed: 1 })));

test('each kind is shown with what it holds', () => {
  const { named, send } = open();
  send('count');
  expect(['socket', 'progress', 'counter'].flatMap(named)).toMatchObject([
    { plain: { kind: 'callback' }, input: 'north', status: 'active' },
    { plain: { kind: 'observable' }, context: 40 },
    { plain: { kind: 'transition' }, context: { count: 1 }, spawnedAs: 'tally' },
  ]);
});

test('the last three tries of a promise are kept, and logged under its name', () => {
  const { named, settle, log } = open();
  for (const code of [500, 501, 502]) settle(named('login').at(-1), true, { code });
  settle(named('login').at(-1), false, { token: 't' });
  expect(named('login')).toMatchObject([
    { status: 'error', input: { attempt: 2 }, error: { code: 501 } },
    { status: 'error', input: { attempt: 3 }, error: { code: 502 } },
    { status: 'done', input: { attempt: 4 }, output: { token: 't' } },
  ]);
  expect(log()[1]).toMatchObject({ child: 'login', payload: { error: { code: 500 } } });
});

test('the very actor that was picked is ended, by a step that replays', () => {
  const { session, named, send, settle, steps, log } = open();
  ['sum', 'guess', 'pack'].forEach(send);
  settle(named('checksum')[1], false, 'beef');
  settle(named('promise')[0], false);
  settle(named('promise in packing')[0], false, [1]);
  settle(named('progress')[0], false);
  settle(named('socket')[0], true);
  settle(named('counter')[0], true, 7);
  expect(steps()).toEqual([
    'resolve checksum[2] "beef"',
    'resolve inline',
    'resolve 0.uploader.packing [1]',
    'resolve progress',
    'fail socket',
    'reject tally 7',
  ]);
  expect(named('checksum')).toMatchObject([{ input: 2, output: 'beef' }, { status: 'active' }]);
  expect(log().map(({ child }) => child)).toContain('progress');
  expect(session.troubles[0].text).toContain('in the actor counter: 7');

  session.obey({ type: 'stepBack' });
  const { faults } = replayed(program, session.scenario());
  const running = session.timeline.moment.actors.slice(1);
  expect(running.map(({ plain }) => plain.name)).toEqual(['counter', 'checksum']);
  expect(faults.running.map(({ src }) => src)).toEqual(['counter', 'checksum']);
});

test('one that ends at once keeps the future, and takes a result for its next start', () => {
  const { session, named, send, settle, steps, notices, view } = open();
  send('ask');
  const [quota] = named('quota');
  settle({ ...quota, status: 'active' }, false, 1);
  expect([notices.pop(), steps()]).toEqual([expect.stringContaining('ends by itself'), null]);
  settle(quota, false, { free: 5 });
  send('ask');
  expect(named('quota').at(-1).output).toEqual({ free: 5 });
  settle(quota, true, 'full');
  send('ask');
  expect([named('quota').at(-1).error, view('uploader').state]).toEqual(['full', 'offline']);
  expect(replayed(program, session.scenario()).frame().value).toBe('offline');
});

test('a promise that a scenario has hung can still be resolved', () => {
  const { session, named, settle, view } = open();
  session.obey({ type: 'scenario', text: 'hang login' });
  settle(named('login')[0], false, 1);
  expect(view('uploader').state).toBe('ready');
});

test.each([
  ['resolve checksum[3]', '"checksum[3]" is not running'],
  ['resolve socket', 'only a promise or a running observable'],
  ['reject login', 'reject takes the error as JSON'],
  ['fail login[1] 2', 'takes no count'],
])('%s is refused', (step, message) => expect(() => replayed(program, step)).toThrow(message));

test("a game's promise is shown and resolved, and the download replays", async () => {
  const config = pathOf('config.json');
  const game = withActors(openSession({ seed: 1, setup: await loadSetup({ config }) }));
  game.startGame();
  while (!game.named('roll').length) game.wait(500);
  expect(game.named('roll')).toMatchObject([{ input: 6, parent: game.view('dice').id }]);
  game.settle(game.named('roll')[0], false, 4);
  const input = game.session.scenario();
  const { stdout, stderr } = await statecade(['run', '-', '--config', config], { input });
  expect([stderr, stdout]).toEqual(['', expect.stringContaining('Rolled 4')]);
});
