import { SAVE_OK } from '../../../drivers/hardware.ts';
import { withOwnKeys } from '../../../drivers/save/own-keys.ts';
import { createStore } from '../../../drivers/save/store.ts';
import { FlashMemory, saveFlashOf } from '../../../targets/node/flash-memory.ts';
import { entriesOf } from '../../../targets/node/save/entries.ts';

let memory;
beforeEach(() => (memory = new FlashMemory()));

const plain = () => createStore(saveFlashOf(memory));
const bootWith = (ownKeys) => withOwnKeys(plain(), ownKeys);

test('only the listed keys get the id', () => {
  const store = bootWith(' ch.aaaaa ch_.aaaaa');
  for (const key of ['ch', 'ch_', 'h', 'sn']) store.set(key, key);
  expect(entriesOf(memory)).toEqual({ 'ch.aaaaa': 'ch', 'ch_.aaaaa': 'ch_', h: 'h', sn: 'sn' });
});

test('a game that clears its scores clears them for itself alone', () => {
  plain().set('ch', 'OLD12');
  bootWith(' ch.aaaaa').set('ch', '');
  expect([' ch.aaaaa', ' ch.bbbbb'].map((keys) => bootWith(keys).get('ch'))).toEqual(['', 'OLD12']);
});

test('tables too large to be kept twice go on being saved', () => {
  const keys = ['aa', 'bb', 'cc'];
  const ownKeys = keys.map((key) => ` ${key}.aaaaa`).join('');
  for (const key of keys) plain().set(key, 'o'.repeat(255));
  for (const key of keys) {
    const store = bootWith(ownKeys);
    store.set(key, 'n'.repeat(255));
    expect(store.status()).toBe(SAVE_OK);
  }
  expect(keys.map(bootWith(ownKeys).get)).toEqual(keys.map(() => 'n'.repeat(255)));
});
