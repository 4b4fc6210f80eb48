// Plays each game to its end on the emulated firmware, knowing only what the displays show.
import { FlashMemory } from '../../../../targets/node/flash-memory.ts';
import { entriesOf } from '../../../../targets/node/save/entries.ts';
import { FirmwareConsole } from '../../../../targets/pico/board/firmware/console-device.ts';
import { itemsOf, watchPlayback } from '../../../support/memory-player.ts';
import { Player } from '../../../support/player.ts';
import { scoreOf } from '../../../support/snake-player.ts';

const MOVES = { up: -8, right: 1, down: 8, left: -1 };
const PAD_EDGES = { up: 3, right: 31, down: 59, left: 24 };
const AROUND = [-9, -8, -7, -1, 1, 7, 8, 9];
const CORNERS = [-9, -7, 7, 9];

const litIn = ({ matrix }) => [...matrix.join('')].flatMap((led, at) => (led === '.' ? [] : at));

/** A round trip through all 64 cells. */
function wayOn(at) {
  const [x, y] = [at % 8, at >> 3];
  if (x === 0) return y === 0 ? 'right' : 'up';
  if (y % 2 === 0) return x === 7 ? 'down' : 'right';
  return x === 1 && y < 7 ? 'down' : 'left';
}

function playSnake(player) {
  const body = [32, 33, 34];
  for (let heading = 'right'; !scoreOf(player); body.shift()) {
    const way = wayOn(body.at(-1));
    if (way !== heading) player.do(way);
    player.until(() => scoreOf(player) || !litIn(player.frame).includes(body[0]), 'wait 20');
    body.push(body.at(-1) + MOVES[(heading = way)]);
  }
}

/** Follows the LCD's arrows, and runs on once they are gone. */
function playJormungandr(player) {
  const arrows = { '↑': 'up', '↓': 'down', '←': 'left', '→': 'right' };
  for (let looks = 0; looks < 20 && player.sees('Best'); looks++) {
    for (const arrow in arrows) if (player.lcd[0].includes(arrow)) player.do(arrows[arrow]);
    player.do('wait 200');
  }
}

function playSimon(player) {
  const pads = Object.keys(PAD_EDGES);
  const litPad = (frame) => pads.find((pad) => litIn(frame).includes(PAD_EDGES[pad]));
  const watch = () => itemsOf(watchPlayback(player, litPad, 50));
  player.do('up');
  for (let round = 0; round < 2; round++) player.do(watch().join());
  const [first] = watch();
  player.do(pads.find((pad) => pad !== first));
}

function playColorMemory(player) {
  const ringed = (frame, steps) => {
    const lit = litIn(frame);
    return lit.find((at) => steps.every((step) => lit.includes(at + step)));
  };
  const watch = () => itemsOf(watchPlayback(player, (frame) => ringed(frame, AROUND), 100));
  const pick = (isWanted) =>
    player.until(() => isWanted(ringed(player.frame, CORNERS)), 'right', 6).do('press, wait 400');
  player.do('press');
  for (const tile of watch()) pick((cursor) => cursor === tile);
  const [first] = watch();
  pick((cursor) => cursor !== first);
}

const playSithJediEwok = (player) =>
  player.until(() => player.sees('Game over'), 'left, press, wait 700', 100);

export const GAMES = {
  Snake: playSnake,
  Jormungandr: playJormungandr,
  Simon: playSimon,
  'Color Memory': playColorMemory,
  'Sith Jedi Ewok': playSithJediEwok,
};

/** A chip's timing fault is thrown. Gives each game's score, what was saved and what was printed. */
export function playAllGames(chip, setup, files) {
  const memory = new FlashMemory();
  let text = '';
  const onText = (more) => (text += more);
  const device = new FirmwareConsole({ ...chip, wiring: setup, files, memory, seed: 1, onText });
  try {
    const player = new Player({ setup, memory, device }).toMenu();
    const scores = {};
    for (const [name, play] of Object.entries(GAMES)) {
      play(player.start(name));
      scores[name] = scoreOf(player.waitFor('Game over'));
      player.do('wait 600, press, press');
    }
    device.checkMemory();
    // The firmware greets whoever is on the cable, and prompts.
    const messages = text.replace(/[^]*G\.Williams|[>\s]/g, '');
    return { scores, saved: entriesOf(memory), messages };
  } finally {
    device.close();
  }
}
