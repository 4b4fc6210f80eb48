import { randomUUID } from 'node:crypto';
import { SPARE_FILE } from '../../../../drivers/save/store.ts';
import { upload } from '../../../../targets/cli/commands/flash.ts';
import { defaultSetup } from '../../../../targets/node/setup.ts';
import { FirmwareBoard } from '../../../../targets/pico/board/firmware/board.ts';
import { sealed } from '../../../../targets/pico/build/seal.ts';
import { withBoard } from '../../../../targets/pico/flasher/connect.ts';
import { flashBoard } from '../../../../targets/pico/flasher/flash.ts';
import { folderAt } from '../../../../targets/pico/flasher/node/folder.ts';
import { portAt } from '../../../../targets/pico/flasher/node/port.ts';
import { boardOptions } from '../../../../targets/cli/board-options.ts';
import { blocksOf } from '../../../docs/tutorial.ts';
import { onFirmware } from '../../../support/firmware.ts';
import { folderWith } from '../../../support/project.ts';
import { overPort } from '../soak/flashing.ts';
import { buildOf, StandIn } from './stand-in.ts';

const MODULE = `/*${'\xe9'.repeat(1200)}*/exports.createActor=function(o){global.given=o;
  return{start(){return this},getSnapshot:()=>({status:"active"})}}`;
const SEAL = /\/\*statecade [\da-f]{8}\*\/$/;

let board;
let file;
let log;
const send = (options, path = file) => upload(path, { port: board.port, ...options });
const contents = () =>
  Object.fromEntries([...board.files].map(([name, it]) => [name, `${it}`.replace(SEAL, '')]));

const machineWith = (config, before = '') =>
  folderWith({
    'pump.js': `import { assign, createMachine } from 'xstate';\n${before}
      export default createMachine(${config});`,
  })('pump.js');

beforeEach(async () => {
  // The check of RAM has tests of its own, and would come before each of these uploads.
  jest.replaceProperty(process, 'env', { ...process.env, STATECADE_FIRMWARE: '' });
  log = jest.spyOn(console, 'log').mockImplementation(() => {});
  log.mockClear();
  file = folderWith({ 'lamp.js': MODULE })('lamp.js');
  board = await new StandIn().listen();
  board.env.SERIAL = randomUUID();
  board.files.set('.bootcde', Buffer.from('theirs()')).set(SPARE_FILE, Buffer.from('SAVE'));
});
afterEach(() => board.server.close());

test('a compiled module goes up beside the board’s program, with no compaction', async () => {
  await send();
  expect(contents()).toEqual({ '.bootcde': 'theirs()', [SPARE_FILE]: 'SAVE', lamp: MODULE });
  expect(board.work).toEqual(['lamp']);
});

test('--start replaces other programs only with consent, and its own without', async () => {
  board.files.set('.boot2', Buffer.from('more()'));
  await expect(send({ start: true })).rejects.toThrow('holds .bootcde and .boot2, which upload');
  expect(Object.keys(contents())).toEqual(['.bootcde', SPARE_FILE, '.boot2']);
  await send({ start: true, yes: true });
  await send({ input: { name: '"*/\n' } });
  expect(board.globals.given).toEqual({ input: { name: '"*/\n' } });
  expect(Object.keys(contents())).toEqual([SPARE_FILE, 'lamp', '.bootcde']);
});

test.each([
  ['a preallocated log', () => Buffer.alloc(2000, 0xff).fill('21.5\n', 0, 50)],
  ['a blank file', () => Buffer.alloc(2000, 0xff)],
  ['a hand-written module', () => Buffer.from('exports.createActor = () => mine')],
  ['our module with an edit', (ours) => Buffer.from(`${ours}`.replace('given', 'taken'))],
  ['our module with an addition', (ours) => Buffer.from(`${ours};more()`)],
])('%s is not replaced without asking', async (_, make) => {
  await send();
  const theirs = make(board.files.get('lamp'));
  board.files.set('lamp', theirs);
  await expect(send()).rejects.toThrow('holds lamp, which upload did not write');
  expect(board.files.get('lamp')).toEqual(theirs);
});

test('our own module is replaced without asking, from any computer', async () => {
  await send();
  process.env.XDG_DATA_HOME = folderWith({})();
  await send({}, folderWith({ 'lamp.js': `${MODULE};0` })('lamp.js'));
  expect(contents().lamp).toBe(`${MODULE};0`);
});

test('--start asks before it replaces a console that flash wrote', async () => {
  board.files.set('.bootcde', Buffer.from(sealed(buildOf('a console')[0]).bytes));
  await expect(send({ start: true })).rejects.toThrow('holds .bootcde, which upload');
});

test("only --start frees the console's modules", async () => {
  board.files.set('statecade-snake', Buffer.from('play()'));
  await send();
  expect(Object.keys(contents())).toContain('statecade-snake');
  await send({ start: true, yes: true });
  expect(Object.keys(contents())).toEqual([SPARE_FILE, 'lamp', '.bootcde']);
});

test('an upload that is cut off at any line is finished by the next', async () => {
  for (let lines = 0, isWhole = false; !isWhole; lines++) {
    board.files.delete('.bootcde');
    board.files.delete('lamp');
    board.linesLeft = lines;
    isWhole = await send({ start: true }).then(
      () => true,
      () => false,
    );
    board.linesLeft = Infinity;
    await send({ start: true });
    expect([contents().lamp, board.globals.given]).toEqual([MODULE, {}]);
  }
});

test.each([
  [{ name: "it's" }, 'A module cannot be called'],
  [{ name: SPARE_FILE }, 'A module cannot be called'],
  [{ name: 'statecade-snake' }, 'A module cannot be called'],
  [{ name: 'Storage' }, 'The firmware has a module called Storage'],
  [{ name: 'big' }, 'holds big, which upload did not write'],
  [{}, /bytes short, so nothing was changed. These take the room: big \(48,032\)/],
])('with %j it refuses, and changes nothing', async (options, message) => {
  board.env.MODULES = 'Flash,Storage';
  board.files.set('big', Buffer.alloc(48_000));
  const before = contents();
  await expect(send(options)).rejects.toThrow(message);
  expect(contents()).toEqual(before);
});

test('flash offers to remove an uploaded module that is in its way, and no other file', async () => {
  board.files.set('notes', Buffer.alloc(3000));
  await send({ start: true, yes: true });
  const flash = (agrees) =>
    flashBoard({
      port: portAt(board.port),
      backups: folderAt(process.env.XDG_DATA_HOME),
      onProgress() {},
      files: buildOf('', { 'statecade-a': 'a'.repeat(36_000) }),
      agrees,
    });
  await expect(flash(async () => false)).rejects.toThrow(
    'holds lamp from an earlier upload. Nothing was changed. Add --yes to remove it.',
  );
  await flash(async () => true);
  expect(Object.keys(contents()).filter((name) => !name.includes('statecade'))).toEqual([
    'notes',
    '.bootcde',
  ]);
});

test('a module that the board’s program needs is not offered', async () => {
  await send({ start: true, yes: true });
  board.files.set('big', Buffer.alloc(45_000));
  await expect(send({ name: 'other', yes: true })).rejects.toThrow('These take the room');
});

describe('--start', () => {
  const start = (path, input) => send({ start: true, yes: true, input }, path);

  test.each([
    [
      'an entry action that throws',
      `{ entry: function prime({ context }) {\n return context.valve.open; } }`,
      /The board says:\nUncaught TypeError.*'open'.*\n +at prime \(\S*pump.js:4\)/,
    ],
    [
      'a throw in its first moments',
      `{ after: { 100: { actions() { throw new Error('dry'); } } } }`,
      /Uncaught Error: dry/,
    ],
    [
      'a module whose name is worked out',
      `{ entry: () => require(String(Date).slice(0, 0) + 'X') }`,
      /Module X not found/,
    ],
  ])('gives the reason for %s', async (_, config, reason) => {
    await expect(start(machineWith(config))).rejects.toThrow(reason);
    expect(log.mock.calls.join()).not.toMatch('running');
  });

  test('says when the memory ran out', async () => {
    const path = machineWith(`{ entry: () => { global.errorFlags = ['LOW_MEMORY', 'MEMORY']; } }`);
    await expect(start(path)).rejects.toThrow('ran out of memory');
  });

  test('does not call a machine running that is done', async () => {
    await start(machineWith(`{ initial: 'over', states: { over: { type: 'final' } } }`));
    expect(log.mock.calls.at(-1)[0]).toMatch('is already done');
  });

  test('gives input whose text equals the same text in the code', async () => {
    const path = machineWith(
      `{ context: ({ input }) => ({ same: [input.unit === '°F', input.sign === '€→'] }) }`,
    );
    await start(path, { unit: '°F', sign: '€→' });
    expect(board.globals.actor.getSnapshot().context.same).toEqual([true, true]);
  });
});

/** From the port's register, since reading the pin would make it an input. */
const B3_OUTPUT = 'peek32(0x40020414)>>3&1';

onFirmware('the tutorial’s thermostat', (image) =>
  test('is compiled, uploaded and started, and switches its heater', async () => {
    const [{ path, text }] = blocksOf('docs/own-machine.md');
    const pico = new FirmwareBoard({ image, wiring: defaultSetup() });
    pico.powerOn();
    const file = folderWith({ [path]: text })(path);
    await overPort(pico, (options) => upload(file, { ...options, start: true }));
    // The console's joystick is on A5, and at rest it reads as 115 °C.
    const heatsFor = (target) =>
      overPort(pico, (options) =>
        withBoard(boardOptions(options), (repl) =>
          repl.ask(`(actor.send({type:"aim",target:${target}}),${B3_OUTPUT})`),
        ),
      );
    expect([await heatsFor(300), await heatsFor(-60)]).toEqual([1, 0]);
  }),
);
