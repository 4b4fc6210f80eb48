// How the first release boots. Never change this: it stands for the consoles that players have.
import { checksum, SECTOR_START } from '../../../targets/node/flash-memory.ts';

function readBlock(block, entries) {
  let at = 0;
  while (at + 7 <= block.length) {
    const end = at + 3 + block.readUInt16LE(at + 1);
    const next = (end + 7) & ~3;
    if (next > block.length || block.subarray(end + 4, next).some(Boolean)) break;
    if (block.readUInt32LE(end) !== checksum(block.toString('latin1', at, end))) break;
    const counted = () => block.toString('latin1', at + 1, (at += block[at] + 1));
    for (at += 3; at < end;) entries[counted()] = counted();
    at = next;
  }
  return at;
}

function readLog(bytes) {
  const entries = {};
  for (let end = bytes.length; end && !readBlock(bytes.subarray(end - 1024, end), entries);)
    end -= 1024;
  return entries;
}

export function bootFirstRelease({ bytes }) {
  const [spare, sector] = [bytes.subarray(0, SECTOR_START), bytes.subarray(SECTOR_START)].map(
    readLog,
  );
  const entries = +(spare['#'] ?? 0) > +(sector['#'] ?? 0) ? spare : sector;
  return { get: (key) => entries[key] ?? '' };
}
