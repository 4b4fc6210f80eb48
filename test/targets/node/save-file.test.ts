import fs from 'node:fs';
import { SAVE_FAILED, SAVE_OK } from '../../../drivers/hardware.ts';
import { createStore } from '../../../drivers/save/store.ts';
import { saveFlashOf } from '../../../targets/node/flash-memory.ts';
import { SaveFile } from '../../../targets/node/save/save-file.ts';
import { useFolder } from './support.ts';

const inFolder = useFolder();
afterEach(() => jest.restoreAllMocks());

function withStore(path, work) {
  const file = new SaveFile(path);
  try {
    return work(createStore(saveFlashOf(file)), file);
  } finally {
    file.close();
  }
}

const fillDisk = (call) =>
  jest.spyOn(fs, call).mockImplementation(() => {
    throw Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: 'write' });
  });

test('a save is created with its folder, keeps its values and leaves nothing beside it', () => {
  const path = inFolder('new', 'a.save');
  withStore(path, (store) => store.set('nm', 'ZOE'));
  expect(withStore(path, (store) => store.get('nm'))).toBe('ZOE');
  expect(fs.readdirSync(inFolder('new'))).toEqual(['a.save']);
  expect(fs.readFileSync(path, 'latin1')).toMatch(/^STATECADE SAVE\r\n[^]{139264}$/);
});

test('an empty file becomes a save', () => {
  fs.writeFileSync(inFolder('a.save'), '');
  withStore(inFolder('a.save'), (store) => store.set('nm', 'ZOE'));
  expect(withStore(inFolder('a.save'), (store) => store.get('nm'))).toBe('ZOE');
});

test.each([
  ['a letter', 'Dear Zoe'],
  ['a file of the right size', 'x'.repeat(139_280)],
  ['a save that was cut short', 'STATECADE SAVE\r\nxxxx'],
])('%s is refused untouched', (_, content) => {
  fs.writeFileSync(inFolder('file'), content);
  expect(() => new SaveFile(inFolder('file'))).toThrow('is not a Statecade save file');
  expect(fs.readFileSync(inFolder('file'), 'utf8')).toBe(content);
  expect(fs.readdirSync(inFolder())).toEqual(['file']);
});

test('a full disk fails the save, and the next save after there is room loses nothing', () => {
  withStore(inFolder('a.save'), (store, file) => {
    const full = fillDisk('writeSync');
    store.set('nm', 'ZOE');
    expect(store.status()).toBe(SAVE_FAILED);
    expect(file.problem).toContain('the disk is full');
    full.mockRestore();
    store.set('df', '1');
    expect(store.status()).toBe(SAVE_OK);
  });
  expect(withStore(inFolder('a.save'), (store) => store.get('nm'))).toBe('ZOE');
});

test('a disk too full for a new save still lets the console run', () => {
  fillDisk('renameSync');
  withStore(inFolder('a.save'), (store, file) => {
    store.set('nm', 'ZOE');
    expect([store.status(), store.get('nm')]).toEqual([SAVE_FAILED, 'ZOE']);
    expect(file.problem).toContain('the disk is full');
  });
  expect(fs.readdirSync(inFolder())).toEqual([]);
});

test('a file that is open cannot be opened again', () => {
  withStore(inFolder('a.save'), () => {
    expect(() => new SaveFile(inFolder('a.save'))).toThrow('is in use');
  });
});

test('a lock from before the computer restarted does not count, whoever has its number now', () => {
  const marker = inFolder(`a.save.lock-${process.ppid}`);
  fs.writeFileSync(marker, '');
  expect(() => new SaveFile(inFolder('a.save'))).toThrow(`process ${process.ppid}`);
  fs.utimesSync(marker, 1, 1);
  new SaveFile(inFolder('a.save')).close();
  expect(fs.readdirSync(inFolder())).toEqual(['a.save']);
});
