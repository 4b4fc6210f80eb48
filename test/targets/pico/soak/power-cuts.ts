// Power cuts at random instructions. One run gives many: only the flash outlasts a cut, so a copy
// of it at any moment, with the write under way half done, is what a cut there would leave.
import { isDeepStrictEqual } from 'node:util';
import { createRandom } from '../../../../drivers/random.ts';
import { entriesOf } from '../../../../targets/node/save/entries.ts';
import { FirmwareConsole } from '../../../../targets/pico/board/firmware/console-device.ts';
import { saveIn } from '../../../../targets/pico/board/firmware/storage.ts';
import { defaultSetup } from '../../../../targets/node/setup.ts';
import { fullSave, isBlockUsed, tableOf } from '../../../drivers/save/support.ts';
import { Player } from '../../../support/player.ts';

const setup = defaultSetup();
const savedIn = (bytes) => entriesOf(saveIn(bytes));
const deviceFor = (chip, more) => new FirmwareConsole({ ...chip, wiring: setup, seed: 1, ...more });

/**
 * Keeps `count` moments of whatever the board does next, each as likely as any other. A moment is
 * a random time within a write or an erase, or in the instructions before the next one.
 */
export function collectCuts(board, count, random, alsoKeep = () => undefined) {
  const cuts = [];
  const run = board.run.bind(board);
  let seen = 0;
  let due;
  board.on('flash', ({ kind, startNs, endNs }) => {
    // An erase is one operation, but lasts as long as thousands of writes.
    const moments = Array.from({ length: kind === 'erase' ? 300 : 1 }, () => ({
      slot: ++seen <= count ? seen - 1 : random(seen),
      ms: (startNs + ((endNs - startNs) * random(1200)) / 1000) / 1e6,
    }));
    due = [...(due ?? []), ...moments.filter(({ slot }) => slot < count)];
    due.sort((a, b) => a.ms - b.ms);
  });
  board.run = (ms, isDone) => {
    for (const end = board.ms + ms; ;) {
      const next = due?.[0];
      const isOver = run(
        Math.min(end, next?.ms ?? end) - board.ms,
        () => isDone?.() || due?.[0] !== next,
      );
      if (due?.[0] !== next) continue;
      if (isOver || !next || next.ms > end) return isOver;
      cuts[due.shift().slot] = { bytes: board.flashAfterCut(), kept: alsoKeep(next.slot) };
    }
  };
  return cuts;
}

/** What is wrong with each cut: the board must boot, hold one of `allowed`, and save again. */
function judge(chip, files, cuts, allowed) {
  const device = deviceFor(chip, { files });
  const faults = cuts.flatMap(({ bytes }) => {
    device.board.powerOff();
    device.board.flash.set(bytes);
    const player = new Player({ setup, device });
    const found = savedIn(device.board.flash);
    if (!allowed.some((save) => isDeepStrictEqual(save, found))) return 'a save that never was';
    if (!player.sees(`Your name: ${found.nm}`)) return `booted to ${player.lcd}`;
    player.do('up, press, press');
    const later = savedIn(device.board.flash);
    const isKept = later.nm !== found.nm && isDeepStrictEqual({ ...later, nm: found.nm }, found);
    return isKept ? [] : 'the next save was lost';
  });
  device.close();
  return { cuts: cuts.length, faults };
}

/** Makes each move, and gives the save before the first and after each. */
function cutDuring(chip, files, memory, count, moves) {
  const device = deviceFor(chip, { files, memory });
  const player = new Player({ setup, device });
  const cuts = collectCuts(device.board, count, createRandom(count));
  let erases = 0;
  device.board.on('flash', ({ kind }) => (erases += +(kind === 'erase')));
  const saves = [entriesOf(memory), ...moves.map((move) => (player.do(move), entriesOf(memory)))];
  device.close();
  return { ...judge(chip, files, cuts, saves), erases };
}

/** Each move in the menu saves the chosen game, and enough of them start a new block. */
export const cutSaves = (chip, files, count) =>
  cutDuring(chip, files, fullSave().memory, count, [
    'up',
    'press',
    'press',
    ...Array(40).fill('right'),
  ]);

/** The sector is nearly full, so reaching the menu copies the save out, erases and copies it back. */
export function cutErase(chip, files, count) {
  const { memory, store } = fullSave();
  for (let saves = 0; !isBlockUsed(memory, 124); saves++) store.set('sj', tableOf(10, saves));
  return cutDuring(chip, files, memory, count, ['press', 'press', 'wait 300']);
}
