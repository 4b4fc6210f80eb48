// Plays a run of saves, and at each change to the flash tries what a power cut could leave behind.
import { SAVE_OK } from '../../../drivers/hardware.ts';
import { SECTOR_BYTES } from '../../../drivers/save/store.ts';
import { FlashMemory, SECTOR_START } from '../../../targets/node/flash-memory.ts';
import { boot, FULL_SAVE, KEYS, noise } from './support.ts';

const NOISE = noise(SECTOR_BYTES, 1);
const ERASED = Buffer.alloc(SECTOR_BYTES, 0xff);
const ZEROS = Buffer.alloc(SECTOR_BYTES);

/** A copy of the flash whose changes can be taken back, which is quicker than copying it again. */
class Scratch extends FlashMemory {
  undo = [];
  commit(at, data) {
    this.undo.push([at, Buffer.from(this.bytes.subarray(at, at + data.length))]);
    super.commit(at, data);
  }
  rewind() {
    while (this.undo.length) super.commit(...this.undo.pop());
  }
}

/** Before each byte, and inside it with only some of its bits cleared; then after the last. */
function* tornWrites(at, data) {
  for (let done = 0; done < data.length; done++) {
    yield [at, data.subarray(0, done)];
    const toClear = ~data[done] & 0xff;
    const left = toClear & NOISE[(at + done) % SECTOR_BYTES] || toClear & -toClear;
    if (left !== toClear) yield [at, Uint8Array.of(...data.subarray(0, done), data[done] | left)];
  }
  yield [at, data];
}

/** An erase may sweep from either end, zero the cells first, or raise bits everywhere at once. */
export function* tornErases(old, stride) {
  for (let done = 0; done <= SECTOR_BYTES; done += stride) {
    yield [SECTOR_START, ERASED.subarray(0, done)];
  }
  for (let done = 0; done <= SECTOR_BYTES; done += Math.max(stride, 251)) {
    yield [SECTOR_START + SECTOR_BYTES - done, ERASED.subarray(0, done)];
    yield [SECTOR_START, ZEROS.subarray(0, done)];
  }
  for (const every of [1, 2, 61, 1024, 4099]) {
    yield [SECTOR_START, old.map((byte, at) => (at % every ? byte : byte | NOISE[at]))];
  }
  yield [SECTOR_START, old.map((byte, at) => (at & 1024 ? byte : 0xff))];
  for (const whole of [NOISE, ZEROS, ERASED]) yield [SECTOR_START, whole];
}

const holds = (store, contents) => KEYS.every((key) => store.get(key) === (contents[key] ?? ''));

/** What is wrong with the flash after a cut, if anything. */
function judge(scratch, chip, before, after) {
  const store = boot(scratch, chip);
  const found = [before, after].find((contents) => holds(store, contents));
  if (!found) return 'it holds neither the old data nor the new';
  if (store.status() !== SAVE_OK) return 'it is taken for damage';
  const keeps = (nm) => holds(boot(scratch, chip), { ...found, nm });

  const wasNearlyFull = chip !== 'working' && scratch.bytes[SECTOR_START - 1024] !== 0xff;
  store.set('nm', 'ONE');
  if (store.status() !== SAVE_OK) {
    return wasNearlyFull && keeps(found.nm) ? undefined : 'the next save failed';
  }
  if (boot(scratch, chip).status() !== SAVE_OK) return 'it is taken for damage after a save';
  if (!keeps('ONE')) return 'the next save was lost';

  const changes = scratch.undo.length;
  store.tidy();
  if (scratch.undo.length === changes) return undefined;
  store.set('nm', 'TWO');
  return keeps('TWO') ? undefined : 'the save after the next tidy was lost';
}

/**
 * Saves until the sector has wrapped `wraps` times, or the spare is full. `isTried` picks the
 * changes to cut by their number and place; an erase is cut every `eraseStride` bytes.
 */
export function tryCuts({ chip, wraps, isTried, eraseStride }) {
  const result = { cuts: 0, erases: 0, losses: [] };
  const scratch = new Scratch();
  let [before, after, change] = [{}, {}, 0];

  class Watched extends FlashMemory {
    commit(at, data) {
      const isErase = data.length === SECTOR_BYTES;
      if (isErase) result.erases++;
      if (isTried(++change, at)) {
        scratch.bytes.set(this.bytes);
        const old = this.bytes.subarray(SECTOR_START);
        for (const [start, left] of isErase ? tornErases(old, eraseStride) : tornWrites(at, data)) {
          scratch.commit(start, left);
          const loss = judge(scratch, chip, before, after);
          if (loss) result.losses.push(`change ${change}, ${left.length} at ${start}: ${loss}`);
          result.cuts++;
          scratch.rewind();
        }
      }
      super.commit(at, data);
    }
  }

  const store = boot(new Watched(), chip);
  for (let count = 0, more = 20; more && store.status() === SAVE_OK; count++) {
    const key = KEYS[count % KEYS.length];
    const value = NOISE.toString('latin1', count, count + FULL_SAVE[key].length);
    after = { ...before, [key]: value };
    store.set(key, value);
    before = after;
    // Every other lap runs to the sector's very end, so that a save itself moves to the spare.
    if (result.erases % 2 === 0 || count % 400 === 0) store.tidy();
    if (result.erases >= wraps) more--;
  }
  return result;
}
