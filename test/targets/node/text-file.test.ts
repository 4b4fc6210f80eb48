import { writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { LARGEST_TEXT_BYTES, readLines, readTextFile } from '../../../targets/node/text-file.ts';
import { useFolder } from './support.ts';

const inFolder = useFolder();
const TEXT = 'up\r\n\r\nexpect →♥\rshow';

function read(bytes) {
  writeFileSync(inFolder('file'), bytes);
  return readTextFile(inFolder('file'));
}

describe.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(TEXT, 'utf16le').swap16()],
  ['UTF-16 BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('%s', (_, bytes) => {
  test('is read from a file', () => expect(read(bytes)).resolves.toBe(TEXT));

  test('is read from a stream that brings a byte at a time', async () => {
    const lines = [];
    const stream = Readable.from([...bytes].map((byte) => Buffer.of(byte)));
    for await (const line of readLines(stream, 'input')) lines.push(line);
    expect(lines).toEqual(['up', '', 'expect →♥', 'show']);
  });
});

test('what is not UTF-8 is read as Windows-1252', async () => {
  expect(await read(Buffer.from('\x93caf\xe9\x94', 'latin1'))).toBe('“café”');
});

test('a binary, oversized or missing file is refused in plain words', async () => {
  await expect(read(Buffer.from('PK\x03\x04\0\0'))).rejects.toThrow('is not plain text');
  await expect(read(Buffer.alloc(LARGEST_TEXT_BYTES + 1, 'a'))).rejects.toThrow('limit of 16 MiB');
  await expect(readTextFile(inFolder('missing'))).rejects.toThrow('no such file');
});
