import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SECTOR_BYTES } from '../../../drivers/save/store.ts';
import { createPicoDevice } from '../../../targets/pico/board/virtual/index.ts';
import { FlashMemory, SECTOR_START } from '../../../targets/node/flash-memory.ts';
import { parseScenario, perform } from '../../../targets/node/scenario/index.ts';
import { defaultSetup } from '../../../targets/node/setup.ts';
import { builtFiles } from '../../support/pico.ts';
import { boot, isBlockUsed } from './support.ts';

const SCENARIO = readFileSync(join(__dirname, '../../scenarios/top-five.txt'), 'utf8');

/** Leaves `room` bytes before the point at which the store wants to wrap. */
function nearlyFull(room) {
  const memory = new FlashMemory();
  const store = boot(memory);
  for (let count = 0; !isBlockUsed(memory, 123); count++) store.set('zz', `${count}`.padEnd(200));
  const isFull = () => memory.bytes[SECTOR_START + 124 * 1024 - room - 1] !== 0xff;
  for (let count = 0; !isFull(); count++) store.set('z', `${count % 2}`);
  return memory;
}

// The board itself throws at any write outside the sector and the save file's erased bytes.
test.each([
  [12, 'before'],
  [36, 'after'],
])('with %i bytes left, the erase comes %s the game and not in it', async (room, when) => {
  const memory = nearlyFull(room);
  const files = await builtFiles();
  const device = createPicoDevice({ files, setup: defaultSetup(), seed: 1, memory });
  let phase = 'before';
  const erases = [];
  const commit = memory.commit.bind(memory);
  memory.commit = (at, data) => {
    if (data.length === SECTOR_BYTES) erases.push(phase);
    else expect(memory.bytes.subarray(at, at + data.length).every((b) => b === 0xff)).toBe(true);
    commit(at, data);
  };

  device.powerOn();
  const [menus, game, ending] = SCENARIO.split(/(?=expect Level 5|wait 8000)/);
  const play = (text) => [...parseScenario(text)].forEach((step) => perform(device, step));
  play(menus);
  phase = 'during';
  play(game);
  phase = 'after';
  play(ending);
  expect(erases).toEqual([when]);
});
