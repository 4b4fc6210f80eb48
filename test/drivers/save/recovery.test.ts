import fc from 'fast-check';
import { SAVE_DAMAGED, SAVE_OK } from '../../../drivers/hardware.ts';
import { FlashMemory, SECTOR_START } from '../../../targets/node/flash-memory.ts';
import { entriesOf, overrule } from '../../../targets/node/save/entries.ts';
import { expectSameOnPico } from '../../support/pico.ts';
import { Player } from '../../support/player.ts';
import { tornErases } from './cuts.ts';
import { bootFirstRelease } from './first-reader.ts';
import { boot, contentsOf, FULL_SAVE, fullSave, KEYS, tableOf } from './support.ts';

/** Remembers where each record went. */
class Traced extends FlashMemory {
  records = [];
  program(at, data) {
    this.records.push({ at, end: at + data.length });
    super.program(at, data);
  }
  get lastBlock() {
    return this.records.slice(this.records.findLastIndex(({ at }) => at % 1024 === 0));
  }
}

const STARTS = {
  'a new sector': () => ({ chip: 'working' }),
  'the spare': () => ({ chip: 'absent' }),
  'a sector that was just erased': (memory) => {
    overrule(memory, FULL_SAVE);
    boot(memory).tidy();
    return { chip: 'working' };
  },
  'a spare that outranks the sector': (memory) => {
    boot(memory).set('nm', 'OLD');
    overrule(memory, FULL_SAVE);
    return { chip: 'working' };
  },
};

function play(start, saves) {
  const memory = new Traced();
  const { chip } = STARTS[start](memory);
  const store = boot(memory, chip);
  for (const [key, value] of saves) store.set(key, value);
  return { memory, chip, contents: contentsOf(store) };
}

const copyOf = ({ bytes }) => new FlashMemory(Buffer.from(bytes));

function flipped(memory, at, mask) {
  const copy = copyOf(memory);
  copy.bytes[at] ^= mask;
  return copy;
}

/** The next save keeps all that was recovered, in a form that the first release reads too. */
function expectToGoOn(memory, chip) {
  const store = boot(memory, chip);
  const contents = { ...contentsOf(store), nm: 'END' };
  store.tidy();
  store.set('nm', 'END');
  const next = boot(memory, chip);
  expect([contentsOf(next), next.status()]).toEqual([contents, SAVE_OK]);
  expect(contentsOf(bootFirstRelease(memory))).toEqual(contents);
}

function expectToMend({ memory, chip, contents }, at, bit) {
  const damaged = flipped(memory, at, 1 << bit);
  const store = boot(damaged, chip);
  // A power cut can leave a bit of the last word unwritten too.
  const looksCut = at >= memory.records.at(-1).end - 4 && damaged.bytes[at] > memory.bytes[at];
  expect([contentsOf(store), store.status()]).toEqual([
    contents,
    looksCut ? SAVE_OK : SAVE_DAMAGED,
  ]);
  expectToGoOn(damaged, chip);
}

const FEW_SAVES = [
  ['nm', 'ZOE'],
  ['sn', tableOf(1, 7)],
  ['df', '\x02'],
  ['gm', 'si'],
];
const bytes = fc
  .uint8Array({ minLength: 4, maxLength: 50 })
  .map((all) => String.fromCharCode(...all));
const saves = fc.array(fc.tuple(fc.constantFrom(...KEYS), bytes), {
  minLength: 1,
  maxLength: 50,
  size: 'max',
});

describe.each(Object.keys(STARTS))('in %s', (start) => {
  test('every flipped bit of a short save is repaired and reported', () => {
    const played = play(start, FEW_SAVES);
    const { lastBlock } = played.memory;
    for (let at = lastBlock[0].at; at < lastBlock.at(-1).end; at++) {
      // The middle of a long body is all alike.
      const isAlike = at > lastBlock[0].at + 16 && at < lastBlock[0].end - 16;
      for (let bit = 0; bit < 8; bit++)
        if (!isAlike || bit === at % 8) expectToMend(played, at, bit);
    }
  });

  test('so is a flipped bit anywhere in the last block of any save', () =>
    fc.assert(
      fc.property(
        saves,
        fc.nat(),
        fc.oneof(fc.nat(2), fc.nat()),
        fc.nat(7),
        (list, which, place, bit) => {
          const played = play(start, list);
          const { lastBlock } = played.memory;
          const { at, end } = lastBlock[which % lastBlock.length];
          expectToMend(played, at + (place % (end - at)), bit);
        },
      ),
      { seed: 1, numRuns: 150 },
    ));

  test('a change that is past repair is all that is lost', () => {
    const { memory, chip, contents } = play(start, FEW_SAVES);
    for (const back of [1, 2, 3]) {
      const [key] = FEW_SAVES.at(-back);
      const before = play(start, FEW_SAVES.slice(0, -back)).contents;
      const damaged = flipped(memory, memory.records.at(-back).at + 4, 0x5a);
      const store = boot(damaged, chip);
      expect(store.status()).toBe(SAVE_DAMAGED);
      expect(contentsOf(store)).toEqual({ ...contents, [key]: before[key] });
      expectToGoOn(damaged, chip);
    }
  });

  test('a flipped bit in flash that is still blank is no damage, before or after it is stepped over', () => {
    const { memory, chip, contents } = play(start, FEW_SAVES);
    for (const beyond of [0, 1, 2, 3, 9, 40, 1024 - (memory.records.at(-1).end % 1024)]) {
      const spoilt = flipped(memory, memory.records.at(-1).end + beyond, 1);
      const store = boot(spoilt, chip);
      expect([contentsOf(store), store.status()]).toEqual([contents, SAVE_OK]);
      for (let count = 0; count < 25; count++) {
        store.set('sj', tableOf(10, count + 1));
        expect(boot(spoilt, chip).status()).toBe(SAVE_OK);
      }
    }
  });
});

test.each([
  ['a new sector', { sn: tableOf(1, 7), df: '\x02', gm: 'si' }],
  ['the spare', { sn: tableOf(1, 7), df: '\x02', gm: 'si' }],
  ['a sector that was just erased', { ...FULL_SAVE, ...Object.fromEntries(FEW_SAVES) }],
])("the changes after a log's very first record outlive it, in %s", (start, expected) => {
  const { memory, chip } = play(start, FEW_SAVES);
  const damaged = flipped(memory, memory.lastBlock[0].at + 4, 0x5a);
  expect([entriesOf(damaged), boot(damaged, chip).status()]).toEqual([expected, SAVE_DAMAGED]);
  expectToGoOn(damaged, chip);
});

test.each(['working', 'absent'])(
  'a lost first record is made up from the block before (%s)',
  (chip) => {
    const { memory, store } = fullSave(new Traced(), chip);
    for (let count = 1; memory.lastBlock.length > 1; count++) store.set('sj', tableOf(10, count));
    store.set('sj', 'later');
    store.set('nm', 'EVE');
    const damaged = flipped(memory, memory.lastBlock[0].at + 20, 0x5a);
    const next = boot(damaged, chip);
    expect([contentsOf(next), next.status()]).toEqual([contentsOf(store), SAVE_DAMAGED]);
    expectToGoOn(damaged, chip);
  },
);

test('a pushed save outranks a sector whose generation is lost', () => {
  const { memory } = play('a sector that was just erased', FEW_SAVES);
  const damaged = flipped(memory, SECTOR_START + 4, 0x5a);
  damaged.bytes.fill(0xff, 0, SECTOR_START);
  overrule(damaged, { nm: 'NEW' });
  expect(entriesOf(damaged)).toEqual({ nm: 'NEW' });
});

test('a cut in the erase that follows a push is no damage, and brings nothing old back', () => {
  const { memory } = fullSave();
  overrule(memory, { nm: 'NEW' });
  for (const [at, left] of tornErases(memory.bytes.subarray(SECTOR_START), 8191)) {
    const cut = copyOf(memory);
    cut.bytes.set(left, at);
    expect([entriesOf(cut), boot(cut).status()]).toEqual([{ nm: 'NEW' }, SAVE_OK]);
  }
});

test('a copy that did not take by one bit does not undo later saves', () => {
  class Stuck extends FlashMemory {
    program(at, data) {
      super.program(
        at,
        data.map((byte, index) => (at >= SECTOR_START && index === 3 ? byte | 0x80 : byte)),
      );
    }
  }
  const memory = new Stuck();
  const store = boot(memory);
  store.set('nm', 'OLD');
  store.tidy();
  store.set('nm', 'NEW');
  expect([boot(memory).get('nm'), boot(memory).status()]).toEqual(['NEW', SAVE_OK]);
});

test('the menu says that the save was damaged, on both targets', async () => {
  const { memory } = play('a new sector', FEW_SAVES);
  const player = new Player({ memory: flipped(memory, SECTOR_START + 8, 4) });
  expect(player.lcd[0]).toContain('ZOE');
  expect(player.toMenu().lcd[1]).toBe('Save was damaged');
  await expectSameOnPico(player);
});
