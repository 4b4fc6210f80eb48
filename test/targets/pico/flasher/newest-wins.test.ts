import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createStore, SPARE_FILE } from '../../../../drivers/save/store.ts';
import { pull, push, showSave } from '../../../../targets/cli/commands/save.ts';
import {
  FlashMemory,
  saveFlashOf,
  SECTOR_START,
  spareFileOf,
} from '../../../../targets/node/flash-memory.ts';
import { entriesOf, isDamaged, overrule } from '../../../../targets/node/save/entries.ts';
import { readImage } from '../../../../targets/node/save/files.ts';
import { imageOf } from '../../../../targets/node/save/image.ts';
import { withBoard } from '../../../../targets/pico/flasher/connect.ts';
import { flashBoard } from '../../../../targets/pico/flasher/flash.ts';
import { pushSave } from '../../../../targets/pico/flasher/push.ts';
import { folderAt } from '../../../../targets/pico/flasher/node/folder.ts';
import { portAt } from '../../../../targets/pico/flasher/node/port.ts';
import { useFolder } from '../../node/support.ts';
import { buildOf, StandIn } from './stand-in.ts';

const files = buildOf(' '.repeat(600));
/** Long enough to go up in two pieces. */
const OLD = { nm: 'OLD', aa: 'a'.repeat(250), bb: 'b'.repeat(250) };
const SOURCES = { board: 'that the board had', backup: 'this computer kept', nowhere: 'blank' };
const inFolder = useFolder();
let board;

beforeEach(async () => (board = await new StandIn().listen()));
afterEach(() => {
  board.server.close();
  jest.restoreAllMocks();
});

/** Gives what the flasher said of the save, or undefined if the cable was pulled first. */
async function flash(computer = 'ours', lines = Infinity) {
  const said = [];
  board.linesLeft = lines;
  const outcome = await flashBoard({
    port: portAt(board.port),
    files,
    backups: folderAt(inFolder(computer)),
    agrees: async () => true,
    onProgress() {},
    onNews: (text) => said.push(text),
    onWarning: (text) => said.push(text),
  }).catch((error) => void expect(error.message).toMatch('disconnected'));
  board.linesLeft = Infinity;
  if (!outcome) return undefined;
  const pathAfter = (words) => new RegExp(`${words} in (.*)\\.$`, 'm').exec(said.join('\n'))?.[1];
  return {
    source: Object.keys(SOURCES).find((source) => outcome.includes(SOURCES[source])),
    setAside: pathAfter('from before is kept'),
    damagedCopy: pathAfter('as it was found is'),
  };
}

const onBoard = () =>
  new FlashMemory(Buffer.concat([board.files.get(SPARE_FILE).subarray(4), board.sector]));
const inFile = (path) => new FlashMemory(readImage(path));

function give(memory) {
  board.files.set(SPARE_FILE, Buffer.from(spareFileOf(memory)));
  board.sector = Buffer.from(memory.bytes.buffer, SECTOR_START);
}

function played(entries, hasSector, memory = new FlashMemory()) {
  const store = createStore(saveFlashOf(memory, hasSector));
  store.tidy();
  for (const [key, value] of Object.entries(entries)) store.set(key, value);
  return memory;
}

/** Each gives false if it cannot be done to the board as it is. */
const WAYS_TO_SAVE = {
  'a push': async () =>
    board.files.has(SPARE_FILE) &&
    withBoard({ port: portAt(board.port) }, (repl) => pushSave(repl, { nm: 'NEW' })),
  'play after an upload with the Web IDE': async (hasSector) => {
    for (const { name, bytes } of files) board.files.set(name, bytes);
    if (!board.files.has(SPARE_FILE))
      board.files.set(SPARE_FILE, Buffer.from(spareFileOf(new FlashMemory())));
    give(played({ nm: 'NEW' }, hasSector, onBoard()));
  },
  'play between two flashes from a second computer, the last of them cut': async (hasSector) => {
    await flash('theirs');
    give(played({ nm: 'NEW' }, hasSector, onBoard()));
    board.files.delete('.bootcde');
  },
};

/** Cuts a flash of a board that holds OLD at every line in turn. */
async function afterEachCut(hasSector, check) {
  for (let lines = 0; ; lines++) {
    board.files.clear();
    give(played(OLD, hasSector));
    if (await flash('ours', lines)) return;
    await check();
    expect(readdirSync(inFolder('ours')).filter((name) => !name.includes('replaced'))).toEqual([]);
  }
}

describe.each([true, false])('wherever a flash is cut (sector: %s)', (hasSector) => {
  test.each(Object.keys(WAYS_TO_SAVE))('the next keeps a save made by %s', async (way) => {
    const setAside = new Set();
    await afterEachCut(hasSector, async () => {
      const isNewer = (await WAYS_TO_SAVE[way](hasSector)) !== false;
      const save = await flash();
      expect(entriesOf(onBoard()).nm).toBe(isNewer ? 'NEW' : 'OLD');
      if (isNewer) expect(save.source).toBe('board');
      if (save.setAside) setAside.add(save.setAside);
    });
    expect([...setAside].map((path) => entriesOf(inFile(path)))).toEqual([OLD]);
  });

  test('the old save comes back if a second computer only flashed, and is said to', () =>
    afterEachCut(hasSector, async () => {
      await flash('theirs');
      const hasIt = entriesOf(onBoard()).nm === 'OLD';
      expect((await flash()).source).toBe(hasIt ? 'board' : 'backup');
      expect(entriesOf(onBoard())).toEqual(OLD);
    }));
});

test('a pushed save that only the backup holds outranks the older one in the sector', async () => {
  const memory = played(OLD, true);
  overrule(memory, { nm: 'NEW' });
  give(memory);
  board.spoils = '.bootcde';
  await expect(flash()).rejects.toThrow();
  board.spoils = undefined;
  board.files.clear();
  rmSync(inFolder('ours/storage-1234.json'));
  expect((await flash()).source).toBe('backup');
  expect(entriesOf(onBoard())).toEqual({ nm: 'NEW' });
});

test('a backup of the spare file alone is still restored', async () => {
  writeFileSync(inFolder('flashing-1234.bin'), spareFileOf(played(OLD, false)));
  expect((await flash('.')).source).toBe('backup');
  expect([entriesOf(onBoard()), readdirSync(inFolder())]).toEqual([OLD, []]);
});

test('a new board is not said to have had scores', async () => {
  expect((await flash()).source).toBe('nowhere');
});

describe('a damaged save', () => {
  const SCORES = { nm: 'ZOE', df: '\x02' };
  function damaged(hasSector = true) {
    const memory = played(SCORES, hasSector);
    memory.bytes[(hasSector ? SECTOR_START : 0) + 1] ^= 0x10;
    return memory;
  }
  async function warningsOf(command, options) {
    jest.spyOn(console, 'log').mockImplementation();
    const write = jest.spyOn(process.stderr, 'write').mockImplementation();
    await command({ port: board.port, save: inFolder('a.save'), yes: true, ...options });
    return write.mock.calls.map(([text]) => text);
  }

  test.each([true, false])(
    'is copied and made sound by a flash (sector: %s)',
    async (hasSector) => {
      give(damaged(hasSector));
      const { damagedCopy } = await flash();
      expect(readFileSync(damagedCopy).equals(imageOf(damaged(hasSector)))).toBe(true);
      expect([entriesOf(onBoard()), isDamaged(onBoard())]).toEqual([SCORES, false]);
    },
  );

  test.each([
    ['show', showSave],
    ['pull', pull],
    ['push', push],
  ])('on the board is reported by save %s', async (name, command) => {
    give(damaged());
    writeFileSync(inFolder('a.save'), imageOf(played(SCORES, true)));
    expect(await warningsOf(command)).toEqual([
      expect.stringMatching("^warning: The board's save was damaged"),
    ]);
    expect(readdirSync(inFolder()).includes('a.save.board.damaged-1')).toBe(name === 'push');
  });

  test.each([
    ['show', showSave, { port: undefined }],
    ['pull', pull, {}],
    ['push', push, {}],
  ])('in a file is reported by save %s', async (name, command, options) => {
    give(played(SCORES, true));
    writeFileSync(inFolder('a.save'), imageOf(damaged()));
    expect(await warningsOf(command, options)).toEqual([
      expect.stringMatching('a.save was damaged'),
    ]);
    expect(isDamaged(inFile(inFolder('a.save')))).toBe(name !== 'pull');
    expect(readdirSync(inFolder()).includes('a.save.damaged-1')).toBe(name === 'pull');
  });
});
