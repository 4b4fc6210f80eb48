// Power cuts in `flash` and `upload`, on a board that holds files of the user's.
import { cpSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { createRandom } from '../../../../drivers/random.ts';
import { FlashMemory } from '../../../../targets/node/flash-memory.ts';
import { entriesOf } from '../../../../targets/node/save/entries.ts';
import { defaultSetup } from '../../../../targets/node/setup.ts';
import { FirmwareBoard } from '../../../../targets/pico/board/firmware/board.ts';
import { ask } from '../../../../targets/pico/board/firmware/console.ts';
import { putSave, saveIn, writeStorage } from '../../../../targets/pico/board/firmware/storage.ts';
import { flashBoard } from '../../../../targets/pico/flasher/flash.ts';
import { sealed } from '../../../../targets/pico/build/seal.ts';
import { uploadModule } from '../../../../targets/pico/flasher/upload.ts';
import { FULL_SAVE, fullSave } from '../../../drivers/save/support.ts';
import { builtFiles } from '../../../support/pico.ts';
import { installing, newFolder, overPort } from './flashing.ts';
import { collectCuts } from './power-cuts.ts';

/** With one game, so that there is room for other files. */
const setup = { ...defaultSetup(), games: defaultSetup().games.slice(0, 1) };

const random = createRandom(1);
const noise = (length) => Uint8Array.from({ length }, () => random(256));
const THEIRS = [
  { name: 'settings.json', bytes: Buffer.from('{"unit":"C"}') },
  { name: 'log', bytes: Buffer.alloc(1500, 0xff).fill('21.5\n', 0, 400) },
  { name: 'photo', bytes: noise(3000) },
];
const TRAIL = 'a step\n'.repeat(40);
const moduleOf = (length) => Buffer.from(`exports.createActor=()=>"${'x'.repeat(length)}"`);

/** Every file as the board's own code reads it, the stream included. */
const LISTING =
  `(S=>[S.list().sort().map(f=>[f,E.CRC32(S.read(f)||'')]),S.list(undefined,{sf:true}),
  S.open('trail','r').read(999),S.getStats().fileCount])(require('Storage'))`.replace(/\n */g, '');

const flashing = (isEdited) => async () => {
  const files = await builtFiles(setup);
  const older = files.map(({ name, bytes }) => {
    if (isEdited(name)) return { name, bytes: Uint8Array.of(...bytes, 32) };
    return name === '.bootcde' ? sealed({ name, bytes }) : { name, bytes };
  });
  return [older, (options) => flashBoard({ ...options, files })];
};
const uploading = (length) => async () => [
  [sealed({ name: 'lamp', bytes: moduleOf(length) })],
  (options) => uploadModule({ ...options, name: 'lamp', code: moduleOf(length + 1) }),
];

export const CHANGES = [
  { title: 'an upload', prepare: uploading(3000), compacts: false },
  { title: 'an upload that compacts', prepare: uploading(17_000), compacts: true },
  { title: 'a flash', prepare: flashing((name) => /snake|about/.test(name)), compacts: false },
  { title: 'a flash that compacts', prepare: flashing(() => true), compacts: true },
];

/** Each cut is followed by one more run, after which the board must be as if there had been none. */
export async function cutChange(chip, { prepare, compacts }, count) {
  const [older, run] = await prepare();
  const board = new FirmwareBoard({ ...chip, wiring: setup, seed: 1 });
  const news = [];
  const runFrom = (backupFolder) =>
    overPort(board, (port) =>
      run({
        ...installing(port, backupFolder),
        onNews: (text) => news.push(text),
      }),
    );
  function boot() {
    board.powerOn();
    board.run(1500);
    // The emulator skips the idle loop only while the watchdog shows it.
    ask(board, 'E.enableWatchdog(20)');
  }
  // A save in the spare alone is the one that could be lost, but renewing that takes a compaction.
  const { memory } = compacts ? fullSave(new FlashMemory(), 'absent') : fullSave();
  writeStorage(board.flash, [putSave(board.flash, memory), ...older, ...THEIRS]);
  boot();
  ask(board, `require('Storage').open('trail','w').write(${JSON.stringify(TRAIL)})`);

  const folder = newFolder();
  const { run: runBoard } = board;
  const cuts = collectCuts(board, count, createRandom(count), () => {
    const copy = newFolder();
    cpSync(folder, copy, { recursive: true });
    return copy;
  });
  let erases = 0;
  board.on('flash', ({ kind }) => (erases += +(kind === 'erase')));
  await runFrom(folder);
  board.removeAllListeners('flash').run = runBoard;
  const whole = ask(board, LISTING);
  const faults = !!erases === compacts ? [] : [`${erases} pages were erased`];
  if (whole[2] !== TRAIL || THEIRS.some(({ name }) => !whole[0].flat().includes(name)))
    faults.push('files were lost with no cut');

  for (const { bytes, kept } of cuts) {
    board.powerOff();
    board.flash.set(bytes);
    boot();
    await runFrom(kept).catch((error) => faults.push(error.message));
    const listing = ask(board, LISTING);
    if (!isDeepStrictEqual(listing, whole)) faults.push(JSON.stringify(listing));
    if (!isDeepStrictEqual(entriesOf(saveIn(board.flash)), FULL_SAVE)) faults.push('scores lost');
  }
  board.close();
  const restored = news.filter((text) => text.includes('Put back')).length;
  return { cuts: cuts.length, restored, faults };
}
