import fs from 'node:fs';
import { createStore } from '../../../drivers/save/store.ts';
import { FlashMemory, saveFlashOf, SECTOR_START } from '../../../targets/node/flash-memory.ts';
import { entriesOf } from '../../../targets/node/save/entries.ts';
import { keepCopy, readImage } from '../../../targets/node/save/files.ts';
import { imageOf } from '../../../targets/node/save/image.ts';
import { SaveFile } from '../../../targets/node/save/save-file.ts';
import { useFolder } from './support.ts';

const inFolder = useFolder();
afterEach(() => jest.restoreAllMocks());

function saveName(path, name) {
  const file = new SaveFile(path);
  createStore(saveFlashOf(file)).set('nm', name);
  file.close();
  return file;
}

function writeDamaged(path, name) {
  const memory = new FlashMemory();
  createStore(saveFlashOf(memory)).set('nm', name);
  memory.bytes[SECTOR_START + 5] ^= 1;
  fs.writeFileSync(path, imageOf(memory));
  return imageOf(memory);
}

test('each damaged file is copied once, before it is written to', () => {
  const path = inFolder('a.save');
  const first = writeDamaged(path, 'ZOE');
  saveName(path, 'ZOE');
  saveName(path, 'BOB');
  expect(saveName(path, 'EVE').damagedCopy).toBeUndefined();
  writeDamaged(path, 'IDA');
  saveName(path, 'BOB');
  expect(fs.readdirSync(inFolder())).toEqual(['a.save', 'a.save.damaged-1', 'a.save.damaged-2']);
  expect(fs.readFileSync(`${path}.damaged-1`).equals(first)).toBe(true);
});

test('a damaged file that cannot be copied is not written to', () => {
  const bytes = writeDamaged(inFolder('a.save'), 'ZOE');
  jest.spyOn(fs, 'renameSync').mockImplementation(() => {
    throw Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: 'rename' });
  });
  expect(saveName(inFolder('a.save'), 'BOB').problem).toContain('the disk is full');
  expect(fs.readFileSync(inFolder('a.save')).equals(bytes)).toBe(true);
});

test('links to a save that does not exist yet stay links, and share its lock', () => {
  fs.mkdirSync(inFolder('cloud'));
  fs.symlinkSync('second', inFolder('first'));
  fs.symlinkSync('cloud/a.save', inFolder('second'));
  saveName(inFolder('first'), 'ZOE');
  expect(fs.readlinkSync(inFolder('first'))).toBe('second');
  expect(entriesOf(new FlashMemory(readImage(inFolder('cloud', 'a.save'))))).toEqual({ nm: 'ZOE' });

  const file = new SaveFile(inFolder('first'));
  expect(() => new SaveFile(inFolder('cloud', 'a.save'))).toThrow('is in use');
  file.close();
});

test.each(['unplugged/a.save', 'link'])('a link to %s is refused and left as it is', (target) => {
  fs.symlinkSync(target, inFolder('link'));
  expect(() => new SaveFile(inFolder('link'))).toThrow('Cannot open the save file');
  expect([fs.readdirSync(inFolder()), fs.readlinkSync(inFolder('link'))]).toEqual([
    ['link'],
    target,
  ]);
});

test("a dangling link's name is not free for a copy", () => {
  fs.symlinkSync('nowhere', inFolder('a.replaced-1'));
  expect(keepCopy(inFolder('a.replaced'), Buffer.from('a'))).toBe(inFolder('a.replaced-2'));
});
