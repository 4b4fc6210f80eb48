import { SAVE_FAILED, SAVE_OK } from '../../../drivers/hardware.ts';
import { createStore, SPARE_FILE } from '../../../drivers/save/store.ts';
import { createSaveFlash } from '../../../targets/banglejs2/device/flash.ts';
import { MAIN_FILE } from '../../../targets/banglejs2/device/save-files.ts';
import { BANGLEJS2 } from '../../../targets/boards/banglejs2.ts';
import { Files } from '../../../targets/node/espruino/files.ts';
import { checksum } from '../../../targets/node/flash-memory.ts';

let files;
let onWrite;

const mockStorage = {
  read: (name, offset = 0, length) => files.all.get(name)?.bytes.substr(offset, length),
  write(...args) {
    onWrite?.(...args);
    files.write(...args);
    return true;
  },
};
jest.mock(
  'Storage',
  () => ({
    read: (...args) => mockStorage.read(...args),
    write: (...args) => mockStorage.write(...args),
  }),
  { virtual: true },
);

beforeEach(() => {
  [files, onWrite] = [new Files(BANGLEJS2), undefined];
  globalThis.E = { CRC32: checksum, toString: (text) => text, toUint8Array: (text) => text };
});

const boot = () => createStore(createSaveFlash());

/** What a flat battery could leave of a write. Making a file anew first erases the old one. */
function cutsOf(name, bytes, offset, size) {
  const lengths = new Set([0, 1, 3, bytes.length >> 1, bytes.length - 3, bytes.length - 1]);
  const cuts = [...lengths].map((length) => {
    const cut = files.copy();
    if (length || size) cut.write(name, bytes.slice(0, length), offset, size);
    return cut;
  });
  const erased = files.copy();
  if (size) erased.erase(name);
  return [...cuts, erased];
}

test('a flat battery loses at most the save that was under way, however often the files fill', () => {
  const valueOf = (count) => `${count}`.padEnd(250, '.');
  const made = [];
  const cuts = [];
  let count = 0;
  const watchWrites = (name, bytes, offset, size) => {
    if (size) made.push(name);
    // Around each move from one file to the other, and now and then between.
    if (count && (size || name === SPARE_FILE || offset < 400 || count % 37 === 0))
      cuts.push(...cutsOf(name, bytes, offset, size).map((cut) => [cut, count]));
  };
  onWrite = watchWrites;
  let store = boot();
  store.set('sn', 'AAA\x09\x00');
  store.set('no', valueOf(0));
  while (++count <= 900) {
    store.set('no', valueOf(count));
    store.tidy();
    if (count % 50 === 0) store = boot();
    expect(store.status()).toBe(SAVE_OK);
  }
  expect(made.filter((name) => name === MAIN_FILE).length).toBeGreaterThan(12);
  expect(made.filter((name) => name === SPARE_FILE).length).toBeGreaterThan(1);

  onWrite = undefined;
  for (const [cut, during] of cuts) {
    files = cut;
    store = boot();
    expect([store.get('sn'), store.status()]).toEqual(['AAA\x09\x00', SAVE_OK]);
    expect([valueOf(during - 1), valueOf(during)]).toContain(store.get('no'));
    store.tidy();
    store.set('no', 'next');
    expect(boot().get('no')).toBe('next');
  }
});

test('a watch with no room for the files still plays, and says that it could not save', () => {
  files = new Files({ ...BANGLEJS2, storageBytes: 4096 });
  const store = boot();
  store.set('nm', 'ZOE');
  store.tidy();
  expect([store.get('nm'), store.status()]).toEqual(['ZOE', SAVE_FAILED]);
});
