import { writeFileSync } from 'node:fs';
import { parseImage, readFirmware } from '../../../../../targets/pico/board/firmware/image.ts';
import { useFolder } from '../../../node/support.ts';

const K = 1024;
const inFolder = useFolder();

/** A vector table, and the strings by which a program is known. */
function program({ entry = 0x08010101, text = 'PICO_R1_3\x002v29\0', bytes = K } = {}) {
  const image = Buffer.alloc(bytes);
  image.writeUInt32LE(0x20018000, 0);
  image.writeUInt32LE(entry, 4);
  image.write(text, 100, 'latin1');
  return image;
}

const bootloader = () => program({ entry: 0x08000101, text: '', bytes: 64 * K });

test('firmware alone goes at 64 KB in a flash that is otherwise erased, and starts there', () => {
  const { flash, start, version } = parseImage(program(), 'a.bin');
  expect([flash.length, start, version]).toEqual([512 * K, 64 * K, '2v29']);
  expect(program().equals(flash.subarray(64 * K, 65 * K))).toBe(true);
  expect(new Set([...flash.subarray(0, 64 * K), ...flash.subarray(65 * K)])).toEqual(
    new Set([0xff]),
  );
});

test('an image with a bootloader goes at 0, and starts there', () => {
  const bytes = Buffer.concat([bootloader(), program()]);
  const { flash, start } = parseImage(bytes, 'a.bin');
  expect([start, bytes.equals(flash.subarray(0, bytes.length))]).toEqual([0, true]);
});

test('a build between releases keeps its number', () => {
  const text = 'PICO_R1_3\0 2v28.104 (c) 2025';
  expect(parseImage(program({ text }), 'a.bin').version).toBe('2v28.104');
});

test.each([
  ['an empty file', Buffer.alloc(0)],
  ['a web page', Buffer.from('<html>PICO_R1_3 2v29 (c)</html>')],
  ['another board’s firmware', program({ text: 'ESPRUINOWIFI\x002v29\0' })],
  ['a program that is not Espruino', program({ text: 'PICO_R1_3' })],
  ['a bootloader alone', program({ entry: 0x08000101 })],
])('%s is refused, with where to get the right one', (_, bytes) => {
  expect(() => parseImage(bytes, 'a.bin')).toThrow(
    /^a\.bin is not Espruino for the Pico .*espruino\.com\/Download/,
  );
});

test('firmware may reach up to the sector of the saves, but not into it', () => {
  expect(parseImage(program({ bytes: 320 * K }), 'a.bin').version).toBe('2v29');
  expect(() => parseImage(program({ bytes: 320 * K + 1 }), 'a.bin')).toThrow(
    'the saves would overwrite it',
  );
});

test('an image is read from its file, and a missing file is named', async () => {
  writeFileSync(inFolder('a.bin'), program());
  expect((await readFirmware(inFolder('a.bin'))).version).toBe('2v29');
  await expect(readFirmware(inFolder('b.bin'))).rejects.toThrow('b.bin');
});
