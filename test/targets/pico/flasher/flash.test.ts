import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createStore, SPARE_FILE } from '../../../../drivers/save/store.ts';
import { pull, push } from '../../../../targets/cli/commands/save.ts';
import {
  FlashMemory,
  saveFlashOf,
  SECTOR_START,
  spareFileOf,
} from '../../../../targets/node/flash-memory.ts';
import { readImage } from '../../../../targets/node/save/files.ts';
import { flashBoard } from '../../../../targets/pico/flasher/flash.ts';
import { folderAt } from '../../../../targets/pico/flasher/node/folder.ts';
import { choosePort, explainOpening, portAt } from '../../../../targets/pico/flasher/node/port.ts';
import { Repl } from '../../../../targets/pico/flasher/repl.ts';
import { buildOf, StandIn } from './stand-in.ts';

const MODULES = { 'statecade-a': 'a'.repeat(500), 'statecade-b': 'b' };
const BOOT = '\x03\xd1\n'.repeat(400);
const files = buildOf(BOOT, MODULES);
/** The boot file is the same, one module differs, one is gone and one is new. */
const edited = buildOf(BOOT, { 'statecade-a': 'A'.repeat(500), 'statecade-c': 'c' });
/** As version 0.1.0 left a board. */
const released = [{ name: '.bootcde', bytes: Buffer.from(`/**/"${SPARE_FILE}"`) }];
let board;
let folder;

const flash = (options) =>
  flashBoard({
    port: portAt(board.port),
    files,
    backups: folderAt(folder),
    agrees: async () => false,
    onProgress() {},
    ...options,
  });

function giveSave(name, hasSector) {
  const memory = new FlashMemory();
  createStore(saveFlashOf(memory, hasSector)).set('nm', name);
  board.files.set(SPARE_FILE, Buffer.from(spareFileOf(memory)));
  board.sector = Buffer.from(memory.bytes.buffer, SECTOR_START);
}

const withoutSeal = (text) => text.replace(/\/\*statecade \w{8}\*\/$/, '');
const textsOf = (build) =>
  Object.fromEntries(build.map(({ name, bytes }) => [name, withoutSeal(bytes.toString('latin1'))]));
const copiesKept = () =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /^replaced-.*bootcde/.test(name))
    .map((name) => readFileSync(join(folder, name), 'latin1'));
const programOnBoard = () =>
  textsOf(
    [...board.files].flatMap(([name, bytes]) => (name === SPARE_FILE ? [] : { name, bytes })),
  );

const savedName = () =>
  createStore(
    saveFlashOf(
      new FlashMemory(Buffer.concat([board.files.get(SPARE_FILE).subarray(4), board.sector])),
    ),
  ).get('nm');

beforeEach(async () => {
  board = await new StandIn().listen();
  folder = mkdtempSync(join(process.env.STATECADE_TEST_FOLDER, 'flash-'));
});
afterEach(() => board.server.close());

test('a blank board gets the program and a save file, and is seen to boot', async () => {
  const onProgress = jest.fn();
  expect(await flash({ onProgress })).toMatch('1.2.3 is checked and running');
  expect(programOnBoard()).toEqual(textsOf(files));
  expect(board.files.get(SPARE_FILE)).toEqual(Buffer.from(spareFileOf(new FlashMemory())));
  expect(onProgress).toHaveBeenLastCalledWith(1);
});

test('only files that changed are sent, and modules that are left over go', async () => {
  await flash();
  board.work = [];
  await flash();
  expect(board.work).toEqual([]);
  await flash({ files: edited });
  expect(board.work).toEqual(['statecade-a', 'statecade-c', 'statecade-ready']);
  expect(programOnBoard()).toEqual(textsOf(edited));
});

test('Storage is compacted when the new files would not fit otherwise', async () => {
  board.files.set('photo', Buffer.alloc(38_600));
  await flash();
  board.work = [];
  await flash({ files: edited });
  expect(board.work).toEqual(['compact', 'statecade-a', 'statecade-c', 'statecade-ready']);
});

test.each([
  ['an edited game', edited, true],
  ['another boot file', buildOf('old', MODULES), false],
  ['version 0.1.0', released, true],
  ['version 0.1.0', released, false],
])(
  'over %s, a cable pulled at any line loses no save and runs no mix of files (%#)',
  async (_, old, hasSector) => {
    let cuts = 0;
    for (let isDone = false; !isDone; cuts++) {
      board.files = new Map(old.map(({ name, bytes }) => [name, bytes]));
      giveSave('BOB', hasSector);
      board.linesLeft = cuts;
      isDone = await flash().catch((error) => void expect(error.message).toMatch('disconnected'));
      if (board.runsProgram) {
        expect([textsOf(old), textsOf(files)]).toContainEqual(programOnBoard());
        expect(savedName()).toBe('BOB');
      }
      board.linesLeft = Infinity;
      await flash();
      expect([savedName(), programOnBoard()]).toEqual(['BOB', textsOf(files)]);
    }
    expect(cuts).toBeGreaterThan(25);
  },
);

test('a page that a power cut left half erased is erased before it is written to', async () => {
  const large = buildOf(BOOT, { 'statecade-a': 'a'.repeat(30_000) });
  board.files.set('notes', Buffer.from('mine'));
  board.isHalfErased = true;
  await flash({ files: large });
  expect(programOnBoard()).toEqual({ notes: 'mine', ...textsOf(large) });
});

test.each([
  [
    'a wrong board',
    { env: { BOARD: 'PUCKJS', VERSION: '2v29' } },
    'is a PUCKJS, not an Espruino Pico',
  ],
  ['old firmware', { env: { BOARD: 'PICO_R1_3', VERSION: '2v25.9' } }, 'needs 2v26 or later'],
  ['very old firmware', { env: { BOARD: 'PICO_R1_3', VERSION: '1v80' } }, 'has Espruino 1v80'],
  ['a locked board', { isLocked: true }, 'locked with a password'],
  ['another program', {}, 'Add --yes to replace it'],
  ['a silent port', { isMute: true }, 'does not answer'],
  ['a noisy line', { isNoisy: true }, 'answer was garbled'],
])('%s is refused before anything changes', async (_, quirks, message) => {
  Object.assign(board, quirks).files.set('.bootcde', Buffer.from('LED1.set()'));
  await expect(flash({ patienceMs: quirks.isMute && 50 })).rejects.toThrow(message);
  expect([...board.files.values()].map(String)).toEqual(['LED1.set()']);
});

test('another program is replaced once that is agreed, and other files stay', async () => {
  board.files.set('.bootrst', Buffer.from('LED1.set()')).set('notes', Buffer.from('mine'));
  await flash({ agrees: async (question) => question.includes('(.bootrst)') });
  expect([...board.files.keys()]).toEqual(['notes', SPARE_FILE, ...files.map(({ name }) => name)]);
});

test.each([
  ['at its end', (text) => `${text};LED1.set()`],
  ['in its middle', (text) => text.replace('\n', ';LED1.set()\n')],
])("the console's boot file, edited %s, goes only once that is agreed", async (_, edit) => {
  await flash();
  const mine = edit(board.files.get('.bootcde').toString('latin1'));
  board.files.set('.bootcde', Buffer.from(mine, 'latin1'));
  await expect(flash()).rejects.toThrow('.bootcde has been edited. Nothing was changed.');
  await flash({ agrees: async () => true });
  expect([programOnBoard(), copiesKept()]).toEqual([textsOf(files), [mine]]);
});

test('a console with no seal is copied without a question, and one with its seal is not', async () => {
  const old = `${released[0].bytes};LED1.set()`;
  board.files.set('.bootcde', Buffer.from(old));
  await flash();
  await flash({ files: buildOf('another boot file') });
  expect(copiesKept()).toEqual([old]);
});

test('a Storage that is too full is refused while the old program is still there', async () => {
  await flash();
  board.files.set('photo', Buffer.alloc(40_000));
  await expect(flash()).rejects.toThrow(/bytes short, so nothing was changed.* photo \(40,032\)/);
  expect([board.runsProgram, board.globals.statecade]).toEqual([true, '1.2.3']);
});

test('a failed check leaves the program unable to run', async () => {
  board.spoils = '.bootcde';
  await expect(flash()).rejects.toThrow('.bootcde did not read back');
  expect(board.runsProgram).toBe(false);
});

test('with nowhere to keep the save, the board is left running', async () => {
  await flash();
  const file = join(folder, 'a file');
  writeFileSync(file, '');
  await expect(flash({ backups: folderAt(file) })).rejects.toThrow(/^Cannot keep a backup in/);
  expect(board.globals.statecade).toBe('1.2.3');
});

test('a program that does not start is a failure', async () => {
  board.boots = false;
  await expect(flash()).rejects.toThrow('did not start');
});

test('a console that starts on its error screen is a failure, with the error', async () => {
  board.bootsWith = { statecadeError: [new RangeError('no such level')] };
  await expect(flash()).rejects.toThrow('The board says:\nRangeError: no such level');
});

test.each(['.bootPowerOn', '.boot0', '.boot1', '.boot2', '.boot3', '.bootcde'])(
  '%s is a program of the user’s, even if it names our files',
  async (name) => {
    const theirs = `print(require("Storage").read("${SPARE_FILE}"),"statecade-snake")`;
    board.files.set(name, Buffer.from(theirs));
    await expect(flash()).rejects.toThrow(`another program (${name})`);
    const onNews = jest.fn();
    await flash({ agrees: async () => true, onNews });
    expect(programOnBoard()).toEqual(textsOf(files));
    expect(readFileSync(/ is in (.*)\.$/.exec(onNews.mock.calls.at(-1))[1], 'utf8')).toBe(theirs);
  },
);

test('a board that answers is not interrupted, whatever was left typed', async () => {
  board.typed = 'AT+CGMI=?';
  await flash();
  expect(board.interrupts).toBe(0);
});

test('a board that is stuck is interrupted, after five pings', async () => {
  board.isStuck = true;
  const repl = await Repl.open(portAt(board.port), 50);
  const ping = repl.ping.bind(repl);
  let pings = 0;
  // Only the pings that get no answer are hurried.
  repl.ping = (ms) => ping(++pings > 6 ? 60_000 : ms);
  await repl.wake();
  repl.close();
  expect([pings, board.interrupts]).toEqual([7, 2]);
});

test('no board, several boards and no permission each get their fix', async () => {
  const pico = (path) => ({ path, vendorId: '0483', productId: '5740' });
  expect(choosePort([{ path: 'COM1' }, pico('COM3')])).toBe('COM3');
  expect(() => choosePort([{ path: 'COM1' }])).toThrow('Plug it in');
  expect(() => choosePort([pico('COM3'), pico('COM4')])).toThrow(
    'COM3, COM4. Choose one with --port',
  );
  expect(explainOpening('/dev/ttyACM0', new Error('Permission denied')).message).toMatch('dialout');
  await new Promise((resolve) => board.server.close(resolve));
  await expect(flash()).rejects.toThrow('There is no board at');
});

test('a save goes to a file and back, and replaces another only on request', async () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  const options = { port: board.port, save: join(folder, 'pico.save') };
  await flash();
  giveSave('BOB', true);
  await pull(options);
  giveSave('EVE', true);

  await expect(push(options)).rejects.toThrow('Add --yes');
  expect(savedName()).toBe('EVE');
  await push({ ...options, yes: true });
  expect(savedName()).toBe('BOB');
  await push({ ...options, save: `${options.save}.replaced-1`, yes: true });
  expect(savedName()).toBe('EVE');
  expect(board.globals.statecade).toBe('1.2.3');
});

test('a save can be pulled into an empty file', async () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  const save = join(folder, 'empty.save');
  writeFileSync(save, '');
  giveSave('BOB', true);
  await pull({ port: board.port, save });
  expect(createStore(saveFlashOf(new FlashMemory(readImage(save)))).get('nm')).toBe('BOB');
});
