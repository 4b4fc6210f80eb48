// What the next run does for the user's files after a power cut. The soak has the cuts on the firmware.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flashBoard } from '../../../../targets/pico/flasher/flash.ts';
import { uploadModule } from '../../../../targets/pico/flasher/upload.ts';
import { folderAt } from '../../../../targets/pico/flasher/node/folder.ts';
import { portAt } from '../../../../targets/pico/flasher/node/port.ts';
import { folderWith } from '../../../support/project.ts';
import { buildOf, StandIn } from './stand-in.ts';

const THEIRS = ['settings', 'log', 'photo', 'trail\x01', 'trail\x02', 'naïve\n"name'];
let folder;
let board, options, news, before, version;

const COMMANDS = {
  upload: () =>
    uploadModule({ ...options, name: 'lamp', code: Buffer.alloc(13_000, `${version}`) }),
  flash: () =>
    flashBoard({ ...options, files: buildOf('', { 'statecade-a': `${version}`.repeat(5000) }) }),
};

const theirs = () => THEIRS.map((name) => board.files.get(name)?.toString('latin1'));
const keptIn = (pattern) => readFileSync(pattern.exec(news.join('\n'))[1], 'latin1');

beforeEach(async () => {
  board = await new StandIn().listen();
  board.files
    .set('settings', Buffer.from('{"on":1}'))
    .set('log', Buffer.alloc(500, 0xff).fill('21\n', 0, 30))
    .set('photo', Buffer.alloc(23_000, '\x00\x03\x10\xff', 'latin1'))
    .set(THEIRS.at(-1), Buffer.from('odd'))
    .set('old', Buffer.from('x'));
  board.log('trail', 'step\n'.repeat(1000));
  before = theirs();
  news = [];
  version = 1;
  folder = folderWith({})();
  options = {
    port: portAt(board.port),
    backups: folderAt(folder),
    agrees: async () => false,
    onProgress() {},
    onNews: (text) => text.startsWith('Files that') || news.push(text),
  };
});
afterEach(() => board.server.close());

describe.each(Object.entries(COMMANDS))('%s', (_, run) => {
  /** The second version does not fit beside the first. */
  async function cutInCompaction(damage) {
    await run();
    expect(board.work).not.toContain('compact');
    version++;
    board.cutsCompaction = damage;
    await expect(run()).rejects.toThrow('disconnected');
    board.linesLeft = Infinity;
  }

  test('puts back all that a cut compaction wiped, and then keeps no backup', async () => {
    await cutInCompaction((files) => (files.clear(), board.streamParts.clear()));
    await run();
    expect(theirs()).toEqual(before);
    expect([...board.streamParts]).toEqual(['trail\x01', 'trail\x02']);
    expect(news).toEqual([expect.stringMatching(/Put back: settings, log, photo, .*trail/)]);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('mends a file that a cut compaction damaged', async () => {
    await cutInCompaction((files) => files.get('photo').fill(0x55, 9000));
    await run();
    expect(theirs()).toEqual(before);
  });

  test('keeps what was logged and written since the cut', async () => {
    await cutInCompaction((files) => files.delete('photo'));
    board.files.get('log').write('22\n', 30);
    board.files.set('settings', Buffer.from('{"on":false}')).set('new', Buffer.from('new'));
    const now = theirs();
    await run();
    expect(theirs()).toEqual(now.with(2, before[2]));
    expect(`${board.files.get('new')}`).toBe('new');
    expect(keptIn(/settings has two versions.* is in (.*)\./)).toBe('{"on":1}');
  });

  test('loses nothing to the wipe that follows a torn write, even one of the repair', async () => {
    const [files, parts] = [new Map(board.files), [...board.streamParts]];
    for (let lines = 0, isWhole = false; !isWhole; lines += 3) {
      board.files = new Map([...files].map(([name, bytes]) => [name, Buffer.from(bytes)]));
      board.streamParts = new Set(parts);
      for (const cut of [lines, lines]) {
        board.linesLeft = cut;
        isWhole = await run().then(
          () => true,
          (error) => void expect(error.message).toMatch('disconnected'),
        );
        if (!isWhole && board.isWriting) board.files.clear();
      }
      board.linesLeft = Infinity;
      await run();
      expect(theirs()).toEqual(before);
    }
  });
});

test('a file that no longer fits is kept on the host', async () => {
  board.linesLeft = 60;
  await expect(COMMANDS.upload()).rejects.toThrow('disconnected');
  board.linesLeft = Infinity;
  board.files.clear();
  board.files.set('film', Buffer.alloc(26_500));
  await COMMANDS.upload();
  expect(keptIn(/photo no longer fits.* is in (.*)\./)).toBe(before[2]);
});

test('with nowhere to keep the files, nothing is changed', async () => {
  options.backups = folderAt(join(folder, 'a file'));
  writeFileSync(join(folder, 'a file'), '');
  await expect(COMMANDS.upload()).rejects.toThrow('Cannot keep a backup');
  expect(board.work).toEqual([]);
});
