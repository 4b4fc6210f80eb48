// Erasing flash freezes the Pico, so the console must make room at quiet moments, and not skip it.
import * as hardware from '../../drivers/hardware.ts';
import { createStore } from '../../drivers/save/store.ts';
import { FlashMemory, saveFlashOf, SECTOR_START } from '../../targets/node/flash-memory.ts';
import { Player } from '../support/player.ts';

/** A console at the name entry, whose next chance to make room will erase the sector. */
function nearlyFull() {
  const memory = new FlashMemory();
  const store = createStore(saveFlashOf(memory));
  const isFull = () => memory.bytes.subarray(0, SECTOR_START).some((byte) => byte !== 0xff);
  for (let count = 0; !isFull(); count++) store.set('zz', `${count}`.padEnd(200));
  return { player: new Player({ memory }), erase: jest.spyOn(memory, 'eraseSector') };
}

test('the menu makes room, and the screens before it do not', () => {
  const { player, erase } = nearlyFull();
  player.do('press');
  expect(erase).not.toHaveBeenCalled();
  player.do('press');
  expect(erase).toHaveBeenCalledTimes(1);
});

test.each([
  ['a changed setting', (player) => player.open('Settings').do('down'), 'right'],
  ['game over', (player) => player.start('Snake').waitFor('Lives 1'), 'wait 6000'],
])('%s makes room too', (_, approach, last) => {
  const player = approach(new Player().toMenu());
  const tidy = jest.spyOn(hardware.store, 'tidy');
  player.do(last);
  expect(tidy).toHaveBeenCalledTimes(1);
});
