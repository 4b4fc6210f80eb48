import { writeFileSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { LARGEST_TEXT_BYTES, readLines, readTextFile } from '../../../targets/node/text-file.ts';
import { useFolder } from './support.ts';

const inFolder = useFolder();
const TEXT = 'up\r\n\r\nexpect →♥\rshow';

function read(bytes) {
  writeFileSync(inFolder('file'), bytes);
  return readTextFile(inFolder('file'));
}

const byteByByte = (bytes) => [...bytes].map((byte) => Buffer.of(byte));

async function linesOf(chunks) {
  const lines = [];
  for await (const line of readLines(Readable.from(chunks), 'input')) lines.push(line);
  return lines;
}

describe.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('%s', (_, encode) => {
  test.each([TEXT, '', '\n', 'up\n', '{}', '# é', '# 一上😀'])('%j is read from a file', (text) =>
    expect(read(encode(text))).resolves.toBe(text),
  );

  test('is read from a stream that brings a byte at a time', async () => {
    expect(await linesOf(byteByByte(encode(TEXT)))).toEqual(['up', '', 'expect →♥', 'show']);
  });

  test('keeps whole a character that holds the byte of a line ending, or takes four', async () => {
    expect(await linesOf(byteByByte(encode('# 上不😀\nup\n')))).toEqual(['# 上不😀', 'up']);
  });

  test.each(['\n', '\r', '\r\n'])('a line is given at its %j, with no more input', async (end) => {
    const stream = new PassThrough();
    stream.write(encode(`up${end}`));
    const lines = readLines(stream, 'input');
    expect((await lines.next()).value).toBe('up');
    await lines.return();
    await expect(finished(stream)).rejects.toThrow();
  });
});

test.each([
  ['Windows-1252', Buffer.from('up\r\n# 21 \xb0C\r\n', 'latin1'), 2],
  ['Shift JIS', Buffer.from('up\n\n# \x82\xa0', 'latin1'), 3],
  ['UTF-8 that stops inside a character', Buffer.from('# é').subarray(0, -1), 1],
  ['UTF-16 without a mark', Buffer.from('up\n', 'utf16le'), 1],
])('%s is refused, with its line and the fix', async (_, bytes, line) => {
  const refusal = `is not UTF-8 text, at line ${line}. Save it as UTF-8.`;
  await expect(read(bytes)).rejects.toThrow(`${inFolder('file')} ${refusal}`);
  await expect(linesOf([bytes])).rejects.toThrow(`input ${refusal}`);
  await expect(linesOf(byteByByte(bytes))).rejects.toThrow(`input ${refusal}`);
});

test('a file in UTF-8 may hold the replacement character', () =>
  expect(read(Buffer.from('# \ufffd'))).resolves.toBe('# \ufffd'));

test('a stream is refused if it is binary or a line is too long, but not for its length', async () => {
  await expect(linesOf([Buffer.from('\x89PNG\r\n\0\0')])).rejects.toThrow(
    'input is not UTF-8 text',
  );
  const half = Buffer.alloc(LARGEST_TEXT_BYTES / 2, 'a');
  const end = Buffer.from('\n');
  const tooLong = 'A line of input is larger than the limit of 16 MiB';
  await expect(linesOf([half, half, Buffer.from('a\n')])).rejects.toThrow(tooLong);
  function* endless() {
    for (;;) yield half;
  }
  await expect(linesOf(endless())).rejects.toThrow(tooLong);
  expect((await linesOf([half, half, end, half, end])).length).toBe(2);
});

test('a binary, oversized or missing file is refused in plain words', async () => {
  await expect(read(Buffer.from('PK\x03\x04\0\0'))).rejects.toThrow('is not UTF-8 text');
  await expect(read(Buffer.alloc(LARGEST_TEXT_BYTES + 1, 'a'))).rejects.toThrow('limit of 16 MiB');
  await expect(readTextFile(inFolder('missing'))).rejects.toThrow('no such file');
});
